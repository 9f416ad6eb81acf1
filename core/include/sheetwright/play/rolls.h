#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// Gives the natural roll of one die. The entry, which may be null, is what the roll is for.
using DieSource = std::function<int(int sides, const Entry* purpose)>;

/// The same seed gives the same rolls on every platform.
DieSource seededDice(std::uint64_t seed);

/// Every die shows its average, rounded up.
int averageDie(int sides, const Entry* purpose);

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
    std::vector<const Entry*> reasons{};  ///< For the advantage, disadvantage or failure.

    [[nodiscard]] RollMode mode() const;
};

struct D20Result {
    std::vector<int> dice;
    int natural = 0;
    int total = 0;
};

D20 abilityCheck(const Evaluation& character, Ability ability, const Entry* skillOrTool = nullptr);
D20 savingThrow(const Evaluation& character, Ability ability);
D20 initiativeRoll(const Evaluation& character);
D20 deathSave(const Evaluation& character);
D20 attackRoll(const Evaluation& character, const AttackLine& attack);
DiceSum damageRoll(const AttackLine& attack, bool critical);

// Both throw Refused if the source gives a number that the die does not have.
D20Result roll(const D20& d20, const DieSource& source);
int roll(DiceSum sum, const Entry* purpose, const DieSource& source);

/// The dice for a fall of so many feet.
Dice fallingDamage(const Evaluation& character, int feet);

}  // namespace sheetwright
