#include "evaluation/roll_rules.h"

#include <algorithm>

namespace sheetwright {

std::vector<RollRule> rollRulesOf(const Scope& scope, const Words& wanted) {
    const auto isWanted = [&](const std::string& roll) {
        return wanted.empty() || std::ranges::count(wanted, roll) > 0;
    };
    std::vector<RollRule> rules;
    const auto add = [&](const LiveEffect& live, const Words& rolls, TraitKind kind, Dice dice) {
        const bool isGearOfForm = scope.form != nullptr && live.grant->possession;
        if (isGearOfForm || std::ranges::none_of(rolls, isWanted) || !scope.applies(live)) return;
        for (const std::string& roll : rolls) {
            if (isWanted(roll))
                rules.push_back({.kind = kind, .roll = roll, .source = live.grant->entry, .dice = dice});
        }
    };
    scope.build->forEach<effect::Trait>(
        [&](const effect::Trait& trait, const LiveEffect& live) { add(live, trait.rolls, trait.kind, {}); });
    scope.build->forEach<effect::RollDie>([&](const effect::RollDie& die, const LiveEffect& live) {
        add(live, die.rolls, TraitKind::AddedDice, die.dice);
    });
    return rules;
}

std::optional<Term> passiveTerm(const Entry& skill, const Scope& scope) {
    constexpr int step = 5;
    Words names{std::string(stats::check), std::string(stats::skillPrefix) + skill.id};
    if (const auto ability = skill.definition().ability)
        names.push_back(std::string(stats::checkPrefix).append(idOf(*ability)));

    const Entry* helping = nullptr;
    const Entry* hindering = nullptr;
    for (const RollRule& rule : rollRulesOf(scope, names)) {
        if (rule.kind == TraitKind::Advantage) helping = rule.source;
        if (rule.kind == TraitKind::Disadvantage) hindering = rule.source;
    }
    if (helping != nullptr && hindering == nullptr) return Term{.source = helping, .amount = step};
    if (hindering != nullptr && helping == nullptr) return Term{.source = hindering, .amount = -step};
    return std::nullopt;
}

}  // namespace sheetwright
