#pragma once

#include "packs/read_context.h"

namespace sheetwright::reading {

/// Packs give prices in gold pieces, and the program counts in copper.
std::int64_t copperOf(double gold);

/// What a mundane or magic item's entry says without naming another entry.
ItemFacts readItemFacts(const Fields& entry);

/// Reads what only a magic item has, and works out its prices from its rarity.
void readMagicItem(Context& context, const Fields& entry, ItemFacts& facts);

/// Reads the contents of a pack, and the starting equipment of a class or a background.
/// The limited uses among an item's effects, which have been read.
std::vector<ItemUses> usesOf(const Entry& item);
void readGoods(Context& context, const Fields& entry);

}  // namespace sheetwright::reading
