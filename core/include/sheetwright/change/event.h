#pragma once

#include <variant>

#include "sheetwright/dice/d20.h"
#include "sheetwright/evaluation/sheet.h"

namespace sheetwright {

/// A check, a save or an attack roll.
struct D20Rolled {
    D20 d20;
    D20Result result;
};

/// Damage, or any other sum of dice.
struct DiceRolled {
    int total = 0;
    std::string damageType{};
    bool critical = false;
};

struct DamageTaken {
    int amount = 0;           ///< After resistance and immunity.
    int concentrationDc = 0;  ///< Of the save that it calls for, or 0.
};

/// A feature has kept the character from dropping to 0 hit points, or could have.
struct StayingUp {
    const Entry* source = nullptr;
    int hitPoints = 0;
    bool taken = false;
};

/// What a feature or an item gave by itself, as after a rest.
struct Restored {
    enum class What : std::uint8_t { HitPoints, TemporaryHitPoints, Uses, Exhaustion };
    const Entry* source = nullptr;
    What what = What::HitPoints;
    int amount = 0;  ///< For uses, how many are now left.
    std::string resource{};
};

struct CastResult {
    const Entry* spell = nullptr;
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
using Event = std::variant<D20Rolled, DiceRolled, DamageTaken, StayingUp, Restored, CastResult, EffectEnded, SwapUndone,
                           PicksDropped, GearRenewed, Journaled, Stopped, DowntimeEvent>;

}  // namespace sheetwright
