#pragma once

#include <cstdint>
#include <vector>

#include "sheetwright/dice/dice.h"
#include "sheetwright/dice/dice_source.h"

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
    std::vector<Dice> added{};            ///< A negative count is taken off the total.

    [[nodiscard]] RollMode mode() const {
        if (advantage == disadvantage) return RollMode::Normal;
        return advantage ? RollMode::Advantage : RollMode::Disadvantage;
    }
};

struct D20Result {
    Faces dice;
    int natural = 0;
    int total = 0;
};

}  // namespace sheetwright
