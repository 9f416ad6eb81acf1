#pragma once

#include "evaluation/numbers.h"

namespace sheetwright {

/// A creature's stat block with all that its bond to the character changes.
CompanionLine companionLine(const Grant& creature, Numbers& numbers);

}  // namespace sheetwright
