#pragma once

#include "evaluation/numbers.h"
#include "evaluation/problem_log.h"

namespace sheetwright {

/// Reports attuned items whose requirement is not met. It must run before any item has had its effect.
void checkAttunementRequirements(const BuildState& build, ProblemLog& log);

/// Reports what is too much: for a container, for the attunements and infusions, or for the body.
void checkGearLimits(const BuildState& build, Numbers& numbers, ProblemLog& log);

}  // namespace sheetwright
