#pragma once

// Scores, race and background for a character that has its first class. A leaning is an archetype to suit, or null.

#include "dice/seeded_dice.h"
#include "sheetwright/character/character.h"
#include "sheetwright/packs/rulebook.h"

namespace sheetwright {

/// What the campaign leaves of a kind. Throws ImpossibleWish if nothing.
Entries allowed(const Rulebook& rulebook, const Campaign& campaign, Kind kind);
/// One of the classes whose main ability is best served by the scores and the race, as far as there are any.
const Entry& drawClassFor(Entries classes, const std::optional<ByAbility<int>>& scores, const Entry* race,
                          SeededDice& dice);
/// An archetype of the class that earns no warning; null if there is none.
const Entry* drawLeaning(const Rulebook& rulebook, const Campaign& campaign, const Entry* ofClass, SeededDice& dice);
/// The array with the highest scores, in this order. There must be an array.
ByAbility<int> highestArrayIn(const std::vector<Ability>& order, const Rulebook& rulebook);

/// Fills those of the three that are open. A second class, which may be null, gets the score that it needs.
/// Throws ImpossibleWish.
void fillOrigin(const Rulebook& rulebook, Character& character, SeededDice& dice, const Entry* leaning,
                const Entry* secondClass);

}  // namespace sheetwright
