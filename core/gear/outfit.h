#pragma once

#include "change/change.h"
#include "sheetwright/gear/starting_equipment.h"

namespace sheetwright {

/// Takes the kit with these picks, as TakeStartingKit does, but writes no journal. Throws Refused.
void takeKit(const Rulebook& rulebook, Character& character, const StartingKit& kit, const TakeStartingKit& picks);
/// After a change of first class or background, exchanges the untouched gear of the old one for that of the new.
void renewStartingGear(Change& change);

}  // namespace sheetwright
