#pragma once

#include <variant>

#include "sheetwright/change/performed.h"

namespace sheetwright {

struct DeathSaveRolled {
    int total = 0;
    int natural = 0;
    int dc = 0;
    bool succeeded = false;
};

struct TableRolled {
    const Entry* table = nullptr;
    int total = 0;
    std::string text{};
};

struct DamageTaken {
    int amount = 0;           ///< After resistance and immunity.
    int concentrationDc = 0;  ///< Of the save that it calls for, or 0.
    int dealt = 0;            ///< Before them.
    std::string type{};
    Entries changedBy{};
};

struct HitDiceRolled {
    RollTerms healing;
};

struct TurnBegun {
    int round = 0;
};

/// A spell or a switch now lies on the character.
struct EffectBegun {
    const Entry* entry = nullptr;
};

/// The character's form has dropped to 0 hit points, or an ally has.
struct CreatureFell {
    const Entry* creature = nullptr;
    int excess = 0;  ///< The damage that carries over.
};

/// A feature has kept the character from dropping to 0 hit points, or could have.
struct StayingUp {
    const Entry* source = nullptr;
    int hitPoints = 0;
    bool taken = false;
};

/// What a feature or an item gave by itself, as after a rest.
struct Restored {
    enum class What : std::uint8_t { HitPoints, TemporaryHitPoints, Uses, Exhaustion, Slot };
    const Entry* source = nullptr;
    What what = What::HitPoints;
    int amount = 0;  ///< For uses, how many are now left; for a slot, its level.
    std::string resource{};
};

/// The d20 after a wild mage's spell.
struct SurgeChecked {
    int face = 0;
    bool surged = false;
};

/// A spell or a switch that lost its cause.
struct EffectEnded {
    const Entry* entry = nullptr;
};

/// A swap made on a rest went with the level that it followed.
struct SwapUndone {
    int level = 0;
};

/// They belonged to a pick that was replaced.
struct PicksDropped {
    std::string names;
};

/// Untouched starting gear now matches a new class or background.
struct GearRenewed {};

struct Journaled {
    JournalEntry entry;
};

/// Why a command of several steps ended before the last.
struct Stopped {
    Reason reason;
};

/// One thing that happened in a week of downtime.
struct DowntimeEvent {
    enum class Type : std::uint8_t {
        Check,
        Row,
        Complication,
        Avoided,
        Counter,
        Made,
        Spoiled,
        Lost,
        Progress,
        Trained
    };
    Type type = Type::Row;
    const Entry* entry = nullptr;
    std::string text{};
    int amount = 0;  ///< A check's total, a counter's change, work done.
    int target = 0;  ///< A check's DC, or 0; work needed.
};

/// Something that a command did, for the application to put into words.
using Event = std::variant<Performed, DeathSaveRolled, TableRolled, DamageTaken, HitDiceRolled, TurnBegun, EffectBegun,
                           CreatureFell, StayingUp, Restored, SurgeChecked, EffectEnded, SwapUndone, PicksDropped,
                           GearRenewed, Journaled, Stopped, DowntimeEvent>;

}  // namespace sheetwright
