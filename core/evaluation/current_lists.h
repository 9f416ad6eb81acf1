#pragma once

#include "evaluation/choice_resolver.h"

namespace sheetwright {

/// Resolves the choices that belong to no level: the spells copied, and all that is prepared for the day.
void resolveCurrentLists(BuildState& build, ReplayQueue& queue, Granter& granter, ChoiceResolver& resolver);

}  // namespace sheetwright
