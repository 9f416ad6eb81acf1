#pragma once

#include "files/pack_library.h"
#include "sheetwright/generator/begin.h"

namespace sheetwright::gui {

/// What a player has said of a new character.
struct Beginning {
    Character blank;  ///< In its campaign, if it has one.
    BeginAs wish;     ///< It may name no class.
};

// Each gives the reason instead, if the rules refuse the wish.

/// With all else left open.
std::variant<Character, Reason> begunCharacter(PackLibrary& packs, const Beginning& beginning);
/// Complete and named. Without a class, it is of any that the campaign allows.
std::variant<Character, Reason> builtCharacter(PackLibrary& packs, Beginning beginning, std::uint32_t seed);

}  // namespace sheetwright::gui
