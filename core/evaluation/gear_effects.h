#pragma once

#include "evaluation/choice_resolver.h"

namespace sheetwright {

/// Grants what the carried gear gives, and then the proficiencies and expertise whose conditions may depend on it.
void applyGearEffects(BuildState& build, ReplayQueue& queue, Granter& granter, ChoiceResolver& resolver);
/// Grants the conditions and proficiencies that a switch brings, once the prepared spells are known too.
void applySwitchedGrants(const BuildState& build, Granter& granter);

}  // namespace sheetwright
