#pragma once

#include "change/change.h"

namespace sheetwright {

/// Off, it leaves the hand. On, it leaves its container or store.
void setEquipped(Possession& possession, bool on);
/// Equips an entry of the inventory, and puts away what was in its place on the body or in its hand.
void putOn(Change& change, std::size_t index);
/// The same, and attunes to it if it needs that and the rules allow it.
void putToUse(Change& change, std::size_t index);

}  // namespace sheetwright
