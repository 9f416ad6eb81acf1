#pragma once

// A fight as the DM keeps it. It is a plain value, so that any step can be undone.

#include <functional>

#include "sheetwright/evaluation/vitals.h"
#include "sheetwright/packs/monster.h"

namespace sheetwright {

/// A condition, or anything else that the DM wants to have counted down.
struct Lasting {
    std::string condition{};  ///< An id; or else it has a name.
    std::string name{};
    bool isConcentration = false;
    std::optional<int> rounds{};  ///< One goes as each of its bearer's turns ends.
    bool isNew = false;           ///< It began in its bearer's present turn, which so does not count.
    bool operator==(const Lasting&) const = default;
};

struct Combatant {
    int id = 0;
    std::string name{};
    std::optional<int> initiative{};
    /// The DM's own copy of a player's character. With it, the figures below are not used.
    std::optional<Evaluation> character{};
    std::string monster{};  ///< Empty for a foe that is only a name and numbers.
    int armorClass = 0;
    int maximum = 0;
    int damage = 0;
    int experience = 0;
    Tally spent{};  ///< Uses, by the power's name.
    int legendarySpent = 0;
    std::vector<Lasting> lasting{};
    std::vector<int> concentrationDcs{};  ///< Of the saves that are due, one for each blow.
};

struct Fight {
    std::string name{};
    int round = 0;                        ///< 0 until initiative is rolled.
    int current = 0;                      ///< The id of the one whose turn it is.
    std::vector<Combatant> combatants{};  ///< In the order of their turns.

    /// Null if there is none.
    [[nodiscard]] const Combatant* find(int id) const;
};

/// All that is kept for one table.
struct Fights {
    Fight current{};
    std::vector<Fight> encounters{};  ///< Foes only.
};

/// `evaluate` gives the copies of the characters their rules. Throws FormatError.
Fights readFights(std::string_view text, const std::function<Evaluation(Character)>& evaluate);
std::string writeFights(const Fights& fights);

// Views. The rulebook is the one that has the monsters.

struct Health {
    int hitPoints = 0;
    int maximum = 0;
    int temporary = 0;
    int armorClass = 0;
    Status status = Status::Conscious;  ///< A foe at 0 hit points is dead.
};
Health healthOf(const Combatant& combatant);
/// Null for a character, and for a foe that is no monster of the packs.
const MonsterFacts* monsterOf(const Combatant& combatant, const Rulebook& rulebook);
/// What is left of a power's uses; nothing if it has no limit.
std::optional<int> usesLeft(const Combatant& foe, const MonsterPower& power);
bool canBeRolled(const MonsterPower& power);
bool isConcentrating(const Combatant& combatant);

struct Difficulty {
    int experience = 0;  ///< Of all foes.
    int adjusted = 0;    ///< For their number, and the party's.
    /// Easy to deadly, each with the adjusted experience at which it begins for this party.
    std::vector<std::pair<const Entry*, int>> thresholds{};
    int reached = 0;  ///< How many of those.
};
Difficulty difficultyOf(const Fight& fight, const std::vector<int>& partyLevels, const Rulebook& rulebook);

/// The foes alone, unhurt and not yet in order.
Fight encounterOf(const Fight& fight, std::string name);
/// The characters who live, with their wounds, before the next fight.
Fight survivorsOf(const Fight& fight);
/// The experience of the defeated foes, to be shared by the characters who took part and live.
Award awardFor(const Fight& fight);

}  // namespace sheetwright
