#pragma once

// What an action or a rider does to the character, once it is rolled.

#include "play/action_plan.h"

namespace sheetwright {

void healSelf(Change& change, const Entry& source, int hitPoints);
void gainTemporary(Change& change, const Entry& source, int hitPoints);
/// Ends conditions and relieves exhaustion, where the character is the target.
void relieve(Change& change, const Yield& yield);
/// What happens to the character whoever the target is: draining, regaining, a table, harm and exhaustion.
/// `highestSlot` is the level from which slots are regained, or 0.
void takeConsequences(Change& change, const Yield& yield, const Scope& scope, int damageDealt, int highestSlot);

}  // namespace sheetwright
