#pragma once

#include "evaluation/numbers.h"

namespace sheetwright {

/// A creature's stat block with all that the character's features change in it.
CompanionLine companionLine(const Grant& creature, Numbers& numbers);

}  // namespace sheetwright
