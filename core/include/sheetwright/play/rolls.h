#pragma once

#include "sheetwright/change/command.h"

namespace sheetwright {

// Rolls as the character's state makes them.
D20 abilityCheck(const Evaluation& character, Ability ability, const Entry* proficiency = nullptr);
D20 savingThrow(const Evaluation& character, Ability ability);
D20 initiativeRoll(const Evaluation& character);
D20 deathSave(const Evaluation& character);
D20 attackRoll(const Evaluation& character, const AttackLine& attack);
DiceSum damageRoll(const AttackLine& attack, bool critical);
/// The dice for a fall of so many feet.
Dice fallingDamage(const Evaluation& character, int feet);

// In these commands `asked` is what the table gives on top of the state.

struct RollCheck {
    Ability ability = Ability::Str;
    std::string skillOrTool{};
    RollMode asked = RollMode::Normal;
};
void run(Change& change, const RollCheck& command);

struct RollSave {
    Ability ability = Ability::Str;
    RollMode asked = RollMode::Normal;
};
void run(Change& change, const RollSave& command);

struct RollInitiative {
    RollMode asked = RollMode::Normal;
};
void run(Change& change, const RollInitiative& command);

/// Rolls to hit, unless the target saves instead, and then the damage.
struct RollAttack {
    std::string key;
    RollMode asked = RollMode::Normal;
};
void run(Change& change, const RollAttack& command);

struct RollDice {
    DiceSum sum;
};
void run(Change& change, const RollDice& command);

}  // namespace sheetwright
