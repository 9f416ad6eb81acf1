#pragma once

#include "sheetwright/play/harm.h"

namespace sheetwright {

/// For a blow that leaves 0 hit points. Returns whether a feature has kept the character up; one that was not asked
/// for is only told of. Against a blow that kills outright, only one that works unasked helps.
bool staysUp(Change& change, const TakeDamage& blow, int taken, bool kills);

}  // namespace sheetwright
