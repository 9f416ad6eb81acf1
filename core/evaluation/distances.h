#pragma once

// Ranges and speeds are text, as in "20/60 ft" or "40 ft, climb 30 ft". Effects change the figures in it.

#include "evaluation/numbers.h"

namespace sheetwright {

/// The first figure of a range, or 0 unless it starts with one in feet.
int feetOf(std::string_view range);

/// The range of the scope's attack or spell. One that is not in feet, such as "touch", stays as it is.
std::string changedRange(const std::string& range, const Scope& scope);

/// The speeds of the scope's form.
std::string changedSpeeds(std::string_view speeds, const Scope& scope);

}  // namespace sheetwright
