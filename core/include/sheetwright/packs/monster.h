#pragma once

#include "sheetwright/dice/dice.h"
#include "sheetwright/packs/ability.h"
#include "sheetwright/packs/entry.h"

namespace sheetwright {

struct MonsterDamage {
    DiceSum dice;
    std::string type;
    int average = 0;  ///< As published.
};

struct MonsterSave {
    Ability ability = Ability::Con;
    int dc = 0;
    std::vector<MonsterDamage> damage{};  ///< On a failure.
    bool half = false;
    std::string condition{};
    std::optional<int> rounds{};
    std::vector<std::string> spares{};  ///< The ids of races that need not make it.
};

struct MonsterPower {
    enum class Sort : std::uint8_t { Action, Trait, Bonus, Reaction, Legendary };

    std::string name;
    Sort sort = Sort::Action;
    std::string line{};
    int cost = 1;      ///< In legendary actions.
    int recharge = 0;  ///< The lowest face of a d6 that brings it back.
    int uses = 0;
    std::optional<int> toHit{};
    int reach = 0;
    std::string range{};
    bool isSpell = false;
    std::vector<MonsterDamage> damage{};
    std::string condition{};  ///< Of every hit.
    std::optional<MonsterSave> save{};
    std::vector<std::string> makes{};  ///< The names of attacks, one for each swing.
    int regenerates = 0;
};

/// Some of the damage that a monster takes.
struct MonsterDefence {
    enum class Unless : std::uint8_t { Nothing, Silvered, Adamantine };

    std::vector<std::string> types{};  ///< None means any.
    bool isNonmagical = false;
    bool isOfSpells = false;
    Unless unless = Unless::Nothing;
};

/// A foe for the DM's fights. Unlike a character's creatures, its figures are fixed.
struct MonsterFacts {
    std::string size;
    std::string type;
    std::string alignment;
    double challenge = 0;
    int experience = 0;
    int armorClass = 0;
    std::string armor;
    int hitPoints = 0;
    DiceSum hitDice;
    std::string speed;
    ByAbility<int> scores;
    ByAbility<int> saves;
    std::vector<std::pair<const Entry*, int>> skills;
    std::string senses;
    int passivePerception = 0;
    std::string languages;
    std::vector<MonsterDefence> resists;
    std::vector<MonsterDefence> immune;
    std::vector<MonsterDefence> vulnerable;
    std::vector<std::string> conditionImmunities;
    bool resistsMagic = false;
    bool hasMagicWeapons = false;
    int legendaryActions = 0;
    std::vector<MonsterPower> powers;
};

}  // namespace sheetwright
