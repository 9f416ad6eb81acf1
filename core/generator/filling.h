#pragma once

#include "dice/seeded_dice.h"
#include "packs/catalog.h"
#include "sheetwright/character/character.h"

namespace sheetwright {

/// The first class's abilities, best first, followed by the rest.
std::vector<Ability> abilityOrder(const Catalog& catalog, const Character& character);

/// Fills what is required, the bonus feat, and if asked the prepared lists. Takes the wanted archetype where it can.
void fillChoices(const Catalog& catalog, Character& character, SeededDice& dice, bool prepare,
                 const std::string& archetype = {});

}  // namespace sheetwright
