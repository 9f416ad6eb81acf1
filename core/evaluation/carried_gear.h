#pragma once

#include "evaluation/problem_log.h"

namespace sheetwright {

/// Of a weapon with numbers of its own, up or down.
inline constexpr int largestWeaponBonus = 100;

/// The heading of the rule that most problems with gear cite.
inline constexpr const char* equipmentRule = "Equipment";

/// Fills the build's gear from the inventory: what each entry is, where it is kept, and whether it is in use.
void resolveCarriedGear(BuildState& build, ProblemLog& log);

}  // namespace sheetwright
