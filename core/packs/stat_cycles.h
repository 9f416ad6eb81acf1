#pragma once

#include <vector>

#include "packs/definition.h"

namespace sheetwright {

/// Throws a FormatError that names the members if stats depend on one another in a circle.
void refuseStatCycles(const std::vector<Entry>& entries);

}  // namespace sheetwright
