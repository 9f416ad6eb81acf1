#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheetwright/dice/dice.h"
#include "sheetwright/dice/dice_source.h"

namespace sheetwright {

/// One addend of a roll, with where it comes from.
struct RollTerm {
    const Entry* source = nullptr;
    Dice dice{};  ///< A negative count is taken off.
    int bonus = 0;
    int keeps = 0;  ///< If not all count: so many of the highest dice or, if negative, of the lowest.
    // Once it is rolled.
    Faces faces{};
    Faces discarded{};

    [[nodiscard]] int total() const;
};

using RollTerms = std::vector<RollTerm>;

int totalOf(const RollTerms& terms);
/// "1d8+2d6+3", with dice of one kind added up. The same in every language.
std::string formulaOf(const RollTerms& terms);
/// What a player types: "d20+5", "2d6 + 1d4 - 1", "4d6kh3". Nothing if it is not that, or has too many dice.
std::optional<RollTerms> readRoll(std::string_view text);

}  // namespace sheetwright
