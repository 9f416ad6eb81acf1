#pragma once

#include "sheetwright/change/command.h"

namespace sheetwright {

// Rolls as the character's state makes them.
D20 abilityCheck(const Evaluation& character, Ability ability, const Entry* proficiency = nullptr);
D20 savingThrow(const Evaluation& character, Ability ability);
D20 initiativeRoll(const Evaluation& character);
D20 concentrationSave(const Evaluation& character);
D20 deathSave(const Evaluation& character);
D20 attackRoll(const Evaluation& character, const AttackLine& attack);
/// The dice for a fall of so many feet.
Dice fallingDamage(const Evaluation& character, int feet);

/// Any dice, for no reason that the rules know.
struct RollDice {
    RollTerms terms;
    std::string name{};
    RollMode mode = RollMode::Normal;  ///< For a lone d20 among them.
};
void run(Change& change, const RollDice& command);

struct RollOnTable {
    std::string table;
};
void run(Change& change, const RollOnTable& command);

}  // namespace sheetwright
