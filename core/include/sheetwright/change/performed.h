#pragma once

// What an action of play did, for its card and for the command line.

#include "sheetwright/dice/d20.h"
#include "sheetwright/evaluation/sheet.h"

namespace sheetwright {

/// One thing that is spent.
struct Price {
    enum class What : std::uint8_t { Resource, Slot, PactSlot, HitDice, Exhaustion, Piece };
    What what = What::Resource;
    int amount = 1;    ///< For a slot, its level.
    std::string id{};  ///< Of the resource, or of the inventory entry.
    std::string name{};
    // Before it is paid.
    int left = 0;
    int maximum = 0;
};

struct TargetSave {
    Ability ability = Ability::Str;
    int dc = 0;
    bool half = false;
    const Entry* source = nullptr;
};

/// Damage of one type.
struct DamageSum {
    std::string type;
    RollTerms terms{};
    int total = 0;
};

/// One attack, beam or dart; or the one roll of a check, a save or an area.
struct Strike {
    std::optional<D20Result> roll{};
    bool hits = true;
    bool critical = false;
    std::vector<DamageSum> damage{};

    /// Whether its roll leaves a hit possible: a natural 1 does not.
    [[nodiscard]] bool couldHit() const { return roll && roll->natural != 1; }
};

/// A check without which a spell is wasted.
struct CastingCheck {
    const Entry* cause = nullptr;
    int dc = 0;
    D20 d20{};
    D20Result result{};
};

struct Performed {
    std::string action{};  ///< Its id, if it is one of the list.
    std::string name;
    const Entry* entry = nullptr;
    int slot = 0;  ///< The level that a spell was cast at.
    std::vector<Price> paid{};
    std::vector<std::string> riders{};  ///< The names of those that applied.

    std::vector<CastingCheck> castingChecks{};
    bool wasted = false;

    std::optional<D20> d20{};
    bool isAttack = false;
    std::vector<Strike> strikes{};
    int dc = 0;  ///< That of the character's own check or save, if it is known.
    std::optional<bool> succeeded{};

    std::vector<TargetSave> saves{};
    RollTerms healing{};
    RollTerms temporary{};
    bool onSelf = false;
    RollTerms dice{};
    std::string diceFor{};
    // Against a blow.
    RollTerms reduction{};
    std::optional<int> armorClass{};

    /// Of all its strikes, by type.
    [[nodiscard]] std::vector<DamageSum> damage() const;
};

}  // namespace sheetwright
