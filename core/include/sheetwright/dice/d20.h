#pragma once

#include <cstdint>
#include <vector>

#include "sheetwright/dice/roll_terms.h"

namespace sheetwright {

inline constexpr int d20Sides = 20;

enum class RollMode : std::uint8_t { Normal, Advantage, Disadvantage };

/// A d20 roll as the character's state makes it.
struct D20 {
    const Entry* purpose = nullptr;
    int bonus = 0;
    bool advantage = false;
    bool disadvantage = false;
    bool fails = false;
    bool rerollsOne = false;
    int taken = 0;                        ///< If set, stands in for the die.
    int least = 1;                        ///< A lower die counts as this.
    std::vector<const Entry*> reasons{};  ///< For the advantage, disadvantage, added dice or failure.
    RollTerms added{};
    // What riders do.
    bool again = false;  ///< The first roll is discarded.
    int extraDice = 0;   ///< With any, the best of all the dice counts.
    int face = 0;        ///< If set, the die is rolled but counts as this.
    int leastTotal = 0;

    [[nodiscard]] RollMode mode() const {
        if (advantage == disadvantage) return RollMode::Normal;
        return advantage ? RollMode::Advantage : RollMode::Disadvantage;
    }
};

struct D20Result {
    Faces dice;
    int natural = 0;
    int total = 0;
    RollTerms added{};
};

}  // namespace sheetwright
