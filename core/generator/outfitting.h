#pragma once

#include "dice/seeded_dice.h"
#include "sheetwright/character/character.h"
#include "sheetwright/packs/rulebook.h"

namespace sheetwright {

/// Takes the starting kit that suits best, and leaves at camp what would slow the character. The leaning, an
/// archetype to suit, may be null.
void equipAtRandom(const Rulebook& rulebook, Character& character, SeededDice& dice, const Entry* leaning);

}  // namespace sheetwright
