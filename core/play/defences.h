#pragma once

#include "packs/play_effects.h"
#include "sheetwright/play/harm.h"

namespace sheetwright {

/// A blow for each type of damage, with any halving for a save done.
std::vector<TakeDamage> partsOf(const TakeDamage& blow);
bool covers(const DamageFilter& filter, const TakeDamage& blow);
/// Reductions come first, then resistance, which rounds down, and then vulnerability.
/// It notes the features and items that made a difference.
int damageAfterDefences(const Evaluation& character, const TakeDamage& blow, Entries& changedBy);
/// By its stat block alone.
int damageToCreature(const Entry& creature, const TakeDamage& blow);

}  // namespace sheetwright
