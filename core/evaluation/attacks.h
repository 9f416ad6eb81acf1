#pragma once

#include "evaluation/numbers.h"

namespace sheetwright {

/// A line for each way to use each equipped weapon, then for each attack that a feature or cantrip gives.
std::vector<AttackLine> attackLines(const BuildState& build, Numbers& numbers);

/// The name that the player gave, or the item's own with its magic.
std::string displayName(const Carried& carried);

}  // namespace sheetwright
