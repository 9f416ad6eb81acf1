#pragma once

#include <deque>

#include "packs/vocabulary.h"

namespace sheetwright {

/// Throws a FormatError that names the members if stats depend on one another in a circle.
void refuseStatCycles(const std::deque<Definition>& definitions);

}  // namespace sheetwright
