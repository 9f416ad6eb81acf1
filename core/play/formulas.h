#pragma once

#include "evaluation/numbers.h"
#include "packs/action_rules.h"
#include "sheetwright/dice/roll_terms.h"

namespace sheetwright {

/// The dice of a formula as they stand for this scope. Its plain numbers go with the first dice.
inline RollTerms termsOf(const DiceFormula& formula, const Scope& scope, const Entry* source) {
    constexpr int mostDice = 1000;
    constexpr int largestBonus = 1'000'000;
    RollTerms terms;
    int bonus = 0;
    for (const DiceFormula::Part& part : formula.parts) {
        const int sign = part.takenOff ? -1 : 1;
        const int count = scope.value(part.count);
        if (!part.sides) {
            bonus = std::clamp(bonus + (sign * std::clamp(count, -largestBonus, largestBonus)), -largestBonus,
                               largestBonus);
        } else if (const int sides = std::min(scope.value(*part.sides), mostDice); count > 0 && sides > 0) {
            terms.push_back({.source = source, .dice = {.count = sign * std::min(count, mostDice), .sides = sides}});
        }
    }
    if (terms.empty() && bonus != 0) terms.push_back({.source = source});
    if (!terms.empty()) terms.front().bonus = bonus;
    return terms;
}

inline void append(RollTerms& terms, const RollTerms& more) { terms.insert(terms.end(), more.begin(), more.end()); }

}  // namespace sheetwright
