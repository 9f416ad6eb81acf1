#include "sheetwright/evaluation/sheet.h"

#include <algorithm>

namespace sheetwright {

int Number::total() const {
    constexpr std::int64_t most = 10'000'000;
    std::int64_t sum = 0;
    for (const Term& term : terms) sum += term.counted ? term.amount : 0;
    return static_cast<int>(std::clamp(sum, -most, most));
}

SpellFacts SpellLine::facts() const {
    SpellFacts own = entry->spell().value_or(SpellFacts{});
    own.range = range;
    return own;
}

bool AttackLine::hasDisadvantage() const {
    const auto has = [&](TraitKind kind) { return std::ranges::count(rollRules, kind, &RollRule::kind) > 0; };
    return has(TraitKind::Disadvantage) && !has(TraitKind::Advantage);
}

int Sheet::stat(std::string_view id) const {
    const auto found = stats.find(id);
    return found == stats.end() ? 0 : found->second.value.total();
}

std::string_view idOf(ProblemCode code) {
    constexpr std::array ids{"ability-array", "unknown", "unavailable", "multiclass", "choice",
                             "hit-die",       "level",   "equipment",   "change",     "caution"};
    return ids.at(static_cast<std::size_t>(code));
}

}  // namespace sheetwright
