#pragma once

// Edits that ask no rule, for commands to build on.

#include "sheetwright/character/character.h"

namespace sheetwright {

/// The list at a choice's JSON Pointer; empty if there is none.
Picks picksAt(Character character, std::string_view path);
/// Replaces the list at a choice's JSON Pointer; an empty list removes it. Throws std::out_of_range.
void setPicks(Character& character, std::string_view path, Picks picks);

/// Appends to the inventory under an id that no other entry has.
void addPossession(Character& character, Possession possession);

/// Counts all planned levels as reached.
void takePlannedLevels(Character& character);
/// The reverse: the levels past `reached` go back into the plan.
void returnLevelsToPlan(Character& character, std::size_t reached);

}  // namespace sheetwright
