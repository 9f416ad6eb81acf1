#pragma once

#include "evaluation/numbers.h"

namespace sheetwright {

/// Lays out what a finished walk amounts to.
Sheet sheetOf(const BuildState& build, Numbers& numbers);

}  // namespace sheetwright
