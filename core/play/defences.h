#pragma once

#include "packs/play_effects.h"
#include "sheetwright/play/harm.h"

namespace sheetwright {

bool covers(const DamageFilter& filter, const TakeDamage& blow);
/// Reductions come first, then resistance, which rounds down, and then vulnerability.
int damageAfterDefences(const Evaluation& character, const TakeDamage& blow);

}  // namespace sheetwright
