#include "sheetwright/dice/roll_terms.h"

#include <algorithm>
#include <numeric>

namespace sheetwright {

int RollTerm::total() const {
    const int shown = std::accumulate(faces.begin(), faces.end(), 0);
    return (dice.count < 0 ? -shown : shown) + bonus;
}

int totalOf(const RollTerms& terms) {
    int total = 0;
    for (const RollTerm& term : terms) total += term.total();
    return total;
}

std::string formulaOf(const RollTerms& terms) {
    std::vector<Dice> kinds;
    int bonus = 0;
    for (const RollTerm& term : terms) {
        bonus += term.bonus;
        // A flat amount, such as a blowgun's, is written as dice with one side.
        if (term.dice.sides == 1) bonus += term.dice.count;
        if (term.dice.sides <= 1 || term.dice.count == 0) continue;
        const auto same = std::ranges::find_if(kinds, [&](Dice dice) {
            return dice.sides == term.dice.sides && (dice.count < 0) == (term.dice.count < 0);
        });
        if (same == kinds.end()) {
            kinds.push_back(term.dice);
        } else {
            same->count += term.dice.count;
        }
    }
    std::string formula;
    const auto append = [&](int number) {
        formula += (number >= 0 && !formula.empty() ? "+" : "") + std::to_string(number);
    };
    for (const Dice dice : kinds) {
        append(dice.count);
        formula += "d" + std::to_string(dice.sides);
    }
    if (bonus != 0 || formula.empty()) append(bonus);
    return formula;
}

}  // namespace sheetwright
