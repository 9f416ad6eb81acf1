#pragma once

// What features and items do by themselves when something happens. Each goes by the character as last settled.

#include "change/change.h"
#include "packs/play_effects.h"
#include "sheetwright/play/harm.h"

namespace sheetwright {

/// For a rest, Hit Dice or initiative.
void triggerAfter(Change& change, Occasion occasion);
/// The entry was switched on, or is an item that was used up.
void triggerAfterStarting(Change& change, const Entry& entry);
void triggerAfterSpending(Change& change, const std::string& resource, int uses);
void triggerAfterDamage(Change& change, const TakeDamage& blow);

/// Ends a condition, a switch or the spell concentrated on, and says so. Any other entry is left alone.
void endEffect(Change& change, const Entry& entry);

}  // namespace sheetwright
