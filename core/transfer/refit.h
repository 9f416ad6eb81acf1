#pragma once

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// Makes a character in conversion legal and complete. Picks that have become problems go, and a class that may not be
/// entered gives way to the first. Then come the old one's picks, their substitutes, and what the packs advise.
Character refitted(Character character, const Evaluation& old, const Rulebook& rulebook);

/// The old one's gear. What the new rules lack is exchanged or becomes an item of one's own, and what they forbid is
/// put away.
void carryGearOver(Character& character, const Evaluation& old, const Rulebook& rulebook);

}  // namespace sheetwright
