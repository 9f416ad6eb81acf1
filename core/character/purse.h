#pragma once

#include "sheetwright/character/character.h"

namespace sheetwright {

void receive(Purse& purse, int copper);
/// Pays with the coins at hand and takes change. The purse must hold enough.
void pay(Purse& purse, int copper);

}  // namespace sheetwright
