#pragma once

#include "sheetwright/play/harm.h"

namespace sheetwright {

/// For a blow that leaves 0 hit points and does not kill. Returns whether a feature has kept the character up; one
/// that was not asked for is only told of.
bool staysUp(Change& change, const TakeDamage& blow);

}  // namespace sheetwright
