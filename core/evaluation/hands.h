#pragma once

#include "evaluation/problem_log.h"
#include "evaluation/scope.h"

namespace sheetwright {

/// Adds the tags that follow from how a weapon is gripped, and those that effects give it.
void addTagsOfUse(ItemUse& use, Scope scope);

/// Decides what is held in which hand, and reports what there is no hand for.
/// It takes the gear that is `inUse`, and leaves out of that what would have to be held and is not.
void fillHands(BuildState& build, ProblemLog& log);

}  // namespace sheetwright
