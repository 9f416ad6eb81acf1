#pragma once

#include "packs/read_context.h"

namespace sheetwright::reading {

std::vector<Effect> readEffects(Context& context, const std::vector<Node>& nodes);

// The keys that effects and choices have in common.
SpellUse readSpellUse(Context& context, const Fields& fields);
ScoreRaise readScoreRaise(const Fields& fields);

}  // namespace sheetwright::reading
