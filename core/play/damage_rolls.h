#pragma once

#include "play/action_plan.h"

namespace sheetwright {

/// The dice of the first hit, not yet rolled.
std::vector<DamageSum> damageOfAHit(const ActionPlan& plan, bool critical);
/// Rolls the damage of each strike that hits.
void rollDamage(Change& change, const ActionPlan& plan, std::vector<Strike>& strikes);
/// With the dice that a rider has rolled again, or at their highest.
RollTerms rollHealing(Change& change, RollTerms healing, DiceHandling handling);
/// Without a roll.
RollTerms withHighestFaces(RollTerms terms);

}  // namespace sheetwright
