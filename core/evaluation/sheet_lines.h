#pragma once

#include "evaluation/numbers.h"

namespace sheetwright {

/// Lays out what a finished replay amounts to.
Sheet sheetOf(const BuildState& build, Numbers& numbers);

}  // namespace sheetwright
