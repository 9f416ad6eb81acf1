#pragma once

#include "evaluation/numbers.h"

namespace sheetwright {

bool castsAsRitual(const Grant& spell, const Scope& scope);
/// The class, feature or item that a player would say the spell comes from.
const Entry& sourceOfSpell(const Grant& spell);
/// Fills in the sheet's slots, casters and spells, and a resource for each spell with free castings.
void addSpellcasting(Sheet& sheet, const BuildState& build, Numbers& numbers);

}  // namespace sheetwright
