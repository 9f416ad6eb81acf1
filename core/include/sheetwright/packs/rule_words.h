#pragma once

// Words of the packs that a sheet repeats.

#include <cstdint>

namespace sheetwright {

enum class TermRole : std::uint8_t { Base, Bonus, Scale, Floor, Cap };
enum class Recharge : std::uint8_t { LongRest, ShortRest, Dawn, Never };
enum class SpellAccess : std::uint8_t { Known, Spellbook, Prepared, AlwaysPrepared, Innate, Ritual };
enum class TraitKind : std::uint8_t {
    Resistance,
    Immunity,
    Advantage,
    Disadvantage,
    Failure,
    Vulnerability,
    AddedDice
};
enum class HitKind : std::uint8_t { Any, Critical, NaturalTwenty };
/// What something takes of a turn. An `Attack` is one of the attacks of the Attack action.
enum class Economy : std::uint8_t { Action, Bonus, Reaction, Free, Longer, Attack };
/// Whom an action heals, or lays its effect on.
enum class Target : std::uint8_t { Self, Others, Any };
/// When the player decides on a rider. One for a hit is paid only if an attack hits.
enum class Moment : std::uint8_t { Before, After, Hit, Miss };
enum class ChoiceTiming : std::uint8_t { Level, Prepared, Copied };

}  // namespace sheetwright
