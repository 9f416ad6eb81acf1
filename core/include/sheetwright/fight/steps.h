#pragma once

// All that can happen in a fight. Combatants go by their ids.

#include "sheetwright/fight/fight.h"
#include "sheetwright/play/harm.h"

namespace sheetwright::step {

using Ids = std::vector<int>;

/// One who is there already takes what the file says now.
struct AddCharacter {
    Evaluation character;
};
struct AddMonsters {
    std::string monster;
    int count = 1;
    bool rollsHitPoints = false;
};
struct AddFoes {
    std::string name;
    int armorClass = 0;
    int hitPoints = 1;
    int experience = 0;
    int count = 1;
};
struct AddEncounter {
    Fight encounter;
};
struct Remove {
    Ids ids;
};
struct SetInitiative {
    Ids ids;
    int initiative = 0;
};
/// At first it rolls initiative for all who have none, once for monsters of a kind. Defeated foes are passed over.
struct NextTurn {};
struct Hurt {
    Ids ids;
    TakeDamage blow;
};
struct Mend {
    Ids ids;
    int amount = 0;
};
/// For when the table knows better, as with a file that is stale. It also brings back the dead.
struct SetHitPoints {
    Ids ids;
    int hitPoints = 0;
};
struct Afflict {
    Ids ids;
    Lasting lasting;
};
struct Relieve {
    Ids ids;
    Lasting lasting;
};
struct DeathSave {
    int id = 0;
    int face = 0;  ///< The player's own d20; with 0, it is rolled.
};
struct Steady {
    int id = 0;
};
/// Uses a feature that leaves one who has just dropped with a hit point.
struct Endure {
    int id = 0;
};
/// Settles the save that damage has called for.
struct KeepConcentration {
    int id = 0;
    std::optional<bool> isKept{};  ///< By default it is rolled.
};
/// Without targets, it only rolls.
struct UsePower {
    int id = 0;
    std::size_t power = 0;
    Ids targets{};
    RollMode mode = RollMode::Normal;
};
/// Each of them saves; with a DC, against one roll of damage and a condition.
struct Save {
    Ids ids;
    Ability ability = Ability::Dex;
    int dc = 0;
    std::optional<TakeDamage> blow{};
    bool half = true;
    bool isMagical = true;
    std::optional<Lasting> lasting{};
    RollMode mode = RollMode::Normal;
};

}  // namespace sheetwright::step

namespace sheetwright {

using FightStep = std::variant<step::AddCharacter, step::AddMonsters, step::AddFoes, step::AddEncounter, step::Remove,
                               step::SetInitiative, step::NextTurn, step::Hurt, step::Mend, step::SetHitPoints,
                               step::Afflict, step::Relieve, step::DeathSave, step::Steady, step::Endure,
                               step::KeepConcentration, step::UsePower, step::Save>;

/// Something that a step did, for the application to put into words.
struct FightEvent {
    enum class Type : std::uint8_t {
        Turn,
        Attack,  ///< `succeeded` is a hit, if there was a target.
        Save,    ///< The same for a DC.
        Demand,  ///< A save that nobody has rolled: its DC and what a failure deals.
        Damage,  ///< Rolled, but dealt to nobody.
        Taken,   ///< `amount` of the `against` that were dealt.
        Regained,
        Dropped,
        Died,
        Afflicted,
        Immune,
        Ended,
        Recharge,
        Concentration,  ///< A save is due.
        OfCharacter,    ///< `event`
    };

    Type type = Type::Turn;
    std::string who{};
    std::string what{};  ///< A power's, a condition's or a save's name.
    std::string whom{};
    int amount = 0;
    int against = 0;
    std::optional<bool> succeeded{};
    bool isCritical = false;
    std::optional<std::pair<D20, D20Result>> roll{};
    std::vector<DamageSum> damage{};
    std::optional<Event> event{};
};

struct Fought {
    Fight next;
    std::vector<FightEvent> events;
};

/// The dice must be the program's own. A Reason is a refusal.
std::variant<Fought, Reason> apply(const Fight& fight, const FightStep& step, const Rulebook& rulebook,
                                   const DiceSource& dice);

}  // namespace sheetwright
