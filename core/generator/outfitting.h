#pragma once

#include "dice/seeded_dice.h"
#include "sheetwright/character/character.h"
#include "sheetwright/packs/rulebook.h"

namespace sheetwright {

/// What the campaign leaves of a kind. Throws ImpossibleWish if nothing.
std::vector<const Entry*> allowed(const Rulebook& rulebook, const Campaign& campaign, Kind kind);
/// Arranges one of the arrays for the first class, with the best score where a second class needs it.
void assignScores(const Rulebook& rulebook, Character& character, SeededDice& dice, const Entry* secondClass);
void equipAtRandom(const Rulebook& rulebook, Character& character, SeededDice& dice);

}  // namespace sheetwright
