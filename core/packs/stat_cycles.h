#pragma once

#include <vector>

#include "packs/definition.h"

namespace sheetwright {

/// Appends the stats that an effect::Modify reads, in its amount and in its condition.
void addStatsReadBy(const Effect& modifier, Words& names);

/// Throws a FormatError that names the members if stats depend on one another in a circle.
void refuseStatCycles(const Entries& entries);

}  // namespace sheetwright
