#pragma once

// All that a character can do at the table, as one list. docs/command-line.md explains the ids.

#include "sheetwright/change/command.h"

namespace sheetwright {

/// In the order in which they are tried. `Cost` is what the feature or item names, such as ki or charges.
enum class Payment : std::uint8_t { AtWill, FreeUse, Cost, Slot, Ritual, Exhaustion };

/// How a spell is paid for, or which slot another action spends.
struct Way {
    std::optional<Payment> payment{};
    int slot = 0;
    std::string source{};  ///< The id of the class or feature that gives the spell.
    bool operator==(const Way&) const = default;
};

struct RiderUse {
    std::string id;
    int amount = 0;  ///< The slot's level or the points; by default the least.
    bool operator==(const RiderUse&) const = default;
};

/// Pays for an action, rolls it, and applies what it does to the character. What is left empty is done the usual way.
struct Perform {
    std::string action;
    Way way{};
    int amount = 0;
    std::vector<RiderUse> riders{};
    bool onSelf = false;
    bool onOthers = false;              ///< For a potion, which is otherwise drunk.
    RollMode asked = RollMode::Normal;  ///< On top of what the state gives.
    bool overrules = false;             ///< In place of it.
    bool miss = false;
    std::vector<int> missed{};  ///< Those of several attacks that miss, from 0.
    bool damageOnly = false;    ///< The attack roll was made at the table.
    std::string pick{};         ///< The weapon, the creature, or the highest slot to regain.
    std::string damageType{};   ///< Where there is a choice.
    bool operator==(const Perform&) const = default;
};
void run(Change& change, const Perform& command);
std::optional<Reason> refusalOf(const Evaluation& character, const Perform& command);

enum class ActionSort : std::uint8_t { Attack, Spell, Feature, Item, Standard, Roll };

struct WayRow {
    Way way;
    const Entry* source = nullptr;
    std::vector<Price> prices{};
};

struct RiderRow {
    std::string id;
    std::string name;
    std::string line;
    const Entry* entry = nullptr;
    Moment moment = Moment::Before;
    std::string group{};
    std::string beside{};
    std::vector<Price> prices{};
    std::vector<int> amounts{};  ///< The slot levels or points that can be paid, if there is a choice.
    bool taken = false;
    bool usedThisTurn = false;
    std::optional<Reason> refusal{};
};

struct PickRow {
    std::string id;
    std::string name;
    const Entry* creature = nullptr;
    int slot = 0;
};

/// An action as a request would do it.
struct ActionRow {
    Perform request;  ///< With the way, the amount and the pick filled in.
    std::string name;
    std::string line;
    std::string range;
    const Entry* entry = nullptr;
    ActionSort sort = ActionSort::Feature;
    Economy economy = Economy::Free;
    std::optional<Reason> refusal;
    std::optional<int> spellLevel;  ///< Of a spell that it casts.

    std::vector<Price> prices;
    std::vector<WayRow> ways;  ///< Those that can be paid now.
    int leastAmount = 0;       ///< Both are 0 unless the player says how many points to spend.
    int mostAmount = 0;
    std::vector<PickRow> picks;
    std::vector<std::string> damageTypes;
    std::vector<RiderRow> riders;

    std::optional<D20> d20;
    Number bonus;  ///< The terms of the d20's, where they are known.
    bool isAttack = false;
    int times = 1;
    int dc = 0;                             ///< Of the character's own roll.
    std::vector<DamageSum> damage;          ///< Of one ordinary hit, not yet rolled.
    std::vector<DamageSum> criticalDamage;  ///< Only from actionRowOf.
    std::vector<TargetSave> saves;
    RollTerms healing;
    RollTerms temporary;
    RollTerms dice;
    std::string diceFor;
    RollTerms reduction;
    RollTerms armor;
    bool turnsAside = false;  ///< It may make an attack on the character miss.
    std::vector<CastingCheck> castingChecks;

    std::optional<Target> target;  ///< If it does anything to one.
    Entries ends;                  ///< What it ends on that target.
    bool concentration = false;
    const Entry* wouldEnd = nullptr;  ///< What the character is concentrating on.
    std::string switchOn;             ///< Its switch, if that is on already.
    std::vector<AttackNote> notes;
    bool pinned = false;

    [[nodiscard]] const std::string& id() const { return request.action; }
};

/// How the player has set the list up.
struct ActionWishes {
    std::vector<Perform> requests{};    ///< One that can no longer be paid gives way to the usual.
    std::vector<std::string> riders{};  ///< Each is added to all that it goes with.
    RollMode asked = RollMode::Normal;
};

/// A spell that is not prepared, and has no other way to be cast, is not listed.
std::vector<ActionRow> actionsOf(const Evaluation& character, const ActionWishes& wishes = {});
/// The same for the creatures that fight beside the character, or for the one with this id.
std::vector<ActionRow> allyActionsOf(const Evaluation& character, std::string_view ally = {},
                                     const ActionWishes& wishes = {});
/// Nothing if the character has no such action.
std::optional<ActionRow> actionRowOf(const Evaluation& character, const Perform& request);

/// Keeps an action at the top of the list.
struct PinAction {
    std::string action;
    bool pinned = true;
};
void run(Change& change, const PinAction& command);

/// What a spell rolls for any caster, whose modifier is left out.
struct SpellDice {
    std::string attack;  ///< "melee", "ranged" or nothing.
    std::optional<Ability> save;
    // For one hit, by the slot's level or, for a cantrip, by the character level at which they change.
    std::map<int, std::string> damage;
    std::map<int, std::string> healing;
};
SpellDice spellDiceOf(const Entry& spell);

}  // namespace sheetwright
