#pragma once

#include "evaluation/numbers.h"

namespace sheetwright {

/// A line for each way to use each weapon that is equipped or conjured.
std::vector<AttackLine> weaponLines(const BuildState& build, Numbers& numbers);

}  // namespace sheetwright
