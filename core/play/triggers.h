#pragma once

// What features and items do by themselves when something happens. Each goes by the character as last settled.

#include "change/change.h"
#include "packs/play_effects.h"
#include "sheetwright/play/harm.h"

namespace sheetwright {

/// For a rest, Hit Dice, initiative, a turn, an attack or a casting.
void triggerAfter(Change& change, Occasion occasion);
/// The entry was switched on, or is an item that was used up.
void triggerAfterStarting(Change& change, const Entry& entry);
void triggerAfterSpending(Change& change, const std::string& resource, int uses);
void triggerAfterEmptying(Change& change, const Entry& entry);
void triggerAfterDamage(Change& change, const TakeDamage& blow);

bool hasTriggerAfter(const Evaluation& character, Occasion occasion);

}  // namespace sheetwright
