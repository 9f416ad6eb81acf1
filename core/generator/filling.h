#pragma once

#include "dice/seeded_dice.h"
#include "packs/catalog.h"
#include "sheetwright/character/character.h"

namespace sheetwright {

/// Fills what is required, the bonus feat, and if asked the prepared lists. The leaning, which may be null, is an
/// archetype: its advice counts from the start, and it is taken where it can be.
void fillChoices(const Catalog& catalog, Character& character, SeededDice& dice, bool prepare, const Entry* leaning);

}  // namespace sheetwright
