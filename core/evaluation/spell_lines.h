#pragma once

#include "evaluation/numbers.h"

namespace sheetwright {

/// Fills in the sheet's slots, casters and spells, and a resource for each spell with free castings.
void addSpellcasting(Sheet& sheet, const BuildState& build, Numbers& numbers);

}  // namespace sheetwright
