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
enum class ChoiceTiming : std::uint8_t { Level, Prepared, Copied };

}  // namespace sheetwright
