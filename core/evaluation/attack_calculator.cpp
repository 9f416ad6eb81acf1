#include "evaluation/attack_calculator.h"

#include <algorithm>

#include "evaluation/distances.h"
#include "evaluation/hands.h"
#include "evaluation/roll_rules.h"

namespace sheetwright {
namespace {

constexpr int usualReach = 5;
constexpr int mostExtraDice = 100;
constexpr int largestExtraDie = 100;

}  // namespace

std::int64_t doubledAverage(DiceSum sum) {
    return (sum.dice.count * (std::int64_t{sum.dice.sides} + 1)) + (std::int64_t{2} * sum.bonus);
}

AttackCalculator::AttackCalculator(Numbers& numbers, ItemUse use)
    : m_numbers(&numbers), m_use(std::move(use)), m_scope(numbers.scope()) {
    m_scope.item = &m_use;
    addTagsOfUse(m_use, m_scope);
    forEachApplying<effect::DamageType>(
        [&](const effect::DamageType& change, const Scope&) { m_use.damageType = change.type; });
}

Ability AttackCalculator::chooseAbility(Ability usual) {
    Ability best = usual;
    forEachApplying<effect::AttackAbility>([&](const effect::AttackAbility& allowed, const Scope& scope) {
        const Ability ability = allowed.ability ? *allowed.ability : scope.castingAbility().value_or(best);
        if (m_numbers->modifier(ability) > m_numbers->modifier(best)) best = ability;
    });
    m_use.ability = best;
    return best;
}

Dice AttackCalculator::enlarged(Dice dice) const {
    std::vector<int> limits;
    forEachApplying<effect::DieStep>([&](const effect::DieStep& step, const Scope&) { limits.push_back(step.upTo); });
    // The step with the lower limit goes first, or the other would use it up.
    std::ranges::sort(limits);
    for (const int limit : limits) {
        if (dice.sides > 1 && std::int64_t{dice.count} * dice.sides < limit) dice.sides += 2;
    }
    return dice;
}

Dice AttackCalculator::bestDice(Dice dice) const {
    forEachApplying<effect::DamageDie>([&](const effect::DamageDie& die, const Scope& scope) {
        const Dice other{.count = scope.value(die.count), .sides = scope.value(die.sides)};
        if (doubledAverage({.dice = other}) > doubledAverage({.dice = dice})) dice = other;
    });
    return dice;
}

std::string AttackCalculator::range(const std::string& usual) const { return changedRange(usual, m_scope); }

Number AttackCalculator::baseToHit(Ability ability, bool proficient) {
    Number number{{m_numbers->abilityTerm(ability)}};
    if (proficient) number.terms.push_back(m_numbers->proficiencyTerm(Training::Proficient));
    return number;
}

void AttackCalculator::finish(AttackLine& line, Ability ability, bool addsAbility) {
    line.ability = ability;
    line.source = m_use.entry;
    line.damageType = m_use.damageType;
    line.tags = m_use.tags;
    if (m_use.carried != nullptr) line.possession = m_use.carried->index;
    const Term term = m_numbers->abilityTerm(ability);
    // A weapon's damage takes a penalty even where it would not take a bonus.
    const bool isWeaponPenalty = term.amount < 0 && m_use.hasTag(tags::weapon);
    if (addsAbility || m_use.hasTag(tags::addsAbility) || isWeaponPenalty) line.damageBonus.terms.push_back(term);
    const std::string toHitStat(line.save ? stats::attackDc : stats::attack);
    line.toHit = m_numbers->combine(std::move(line.toHit), {toHitStat}, m_scope);
    line.damageBonus = m_numbers->combine(std::move(line.damageBonus),
                                          {std::string(stats::damage), std::string(stats::damageOnce)}, m_scope);
    line.rangeFeet = feetOf(line.range);
    if (line.range.empty()) line.reach = modified(usualReach, stats::reach);
    line.criticalFrom = modified(line.criticalFrom, stats::criticalFrom);
    line.criticalDice = std::clamp(modified(0, stats::criticalDice), 0, mostExtraDice);
    line.rerollsUpTo = modified(0, stats::damageReroll);
    forEachApplying<effect::AttackNote>([&](const effect::AttackNote& note, const Scope& scope) {
        line.notes.push_back({.text = scope.render(note.text), .source = scope.grant->entry});
    });
    addExtraDamage(line);
    if (!line.save) addRollRules(line);
}

int AttackCalculator::modified(int usual, std::string_view stat) {
    if (!m_numbers->isModified(stat)) return usual;
    Number number{.terms = {Term{.amount = usual}}};
    return m_numbers->combine(std::move(number), {std::string(stat)}, m_scope).total();
}

void AttackCalculator::addExtraDamage(AttackLine& line) const {
    forEachApplying<effect::ExtraDamage>([&](const effect::ExtraDamage& extra, const Scope& scope) {
        DiceSum sum{.dice = {.count = std::clamp(scope.value(extra.die.count), -mostExtraDice, mostExtraDice),
                             .sides = std::clamp(scope.value(extra.die.sides), 0, largestExtraDie)},
                    .bonus = scope.value(extra.bonus)};
        if (sum.dice.count == 0 || sum.dice.sides == 0) sum.dice = {};
        if (sum == DiceSum{}) return;
        line.extraDamage.push_back({.sum = sum,
                                    .damageType = extra.type.empty() ? line.damageType : extra.type,
                                    .on = extra.on,
                                    .source = scope.grant->entry,
                                    .once = extra.once});
    });
}

void AttackCalculator::addRollRules(AttackLine& line) const {
    const std::string withAbility = std::string(stats::attack) + "." + std::string(idOf(line.ability));
    for (RollRule& rule : rollRulesOf(m_scope, {std::string(stats::attack), withAbility}))
        line.rollRules.push_back(std::move(rule));
}

}  // namespace sheetwright
