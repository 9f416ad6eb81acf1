#pragma once

#include <vector>

#include "packs/vocabulary.h"

namespace sheetwright {

/// Throws a FormatError that names the members if stats depend on one another in a circle.
void refuseStatCycles(const std::vector<Definition>& definitions);

}  // namespace sheetwright
