#pragma once

#include <cstdint>

#include "sheetwright/character/character.h"
#include "sheetwright/packs/rulebook.h"

namespace sheetwright {

/// Within what a sheet file can hold.
int bounded(std::int64_t value);
void receive(Purse& purse, int copper);
/// Pays with the coins at hand and takes change. The purse must hold enough.
void pay(Purse& purse, int copper);
/// Adds to a pile of the same goods, or as a new entry.
void stock(Character& character, const Rulebook& rulebook, Possession goods);

}  // namespace sheetwright
