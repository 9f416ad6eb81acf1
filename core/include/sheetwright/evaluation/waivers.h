#pragma once

#include "sheetwright/evaluation/sheet.h"

namespace sheetwright {

/// Names a problem in every language. Another mistake in the same place has another key, and an item keeps its key
/// when those before it go.
std::string waiverKeyOf(const Character& character, const Problem& problem);
/// Without its pack a sheet's numbers are wrong, whatever the DM says.
bool canBeWaived(const Problem& problem);
/// Moves the problems that the character's campaign waives.
void setWaivedApart(Sheet& sheet, const Character& character);

}  // namespace sheetwright
