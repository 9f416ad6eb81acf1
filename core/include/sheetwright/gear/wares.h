#pragma once

// Goods by name, and the trade in them that takes no downtime.

#include "sheetwright/gear/trade.h"

namespace sheetwright {

/// An item, a magic item, or magic on an item, by their ids.
struct Ware {
    std::string item{};
    std::string magic{};
    std::string spell{};  ///< On a scroll.
};

/// Reads "longsword", "bag-of-holding" or "plate-armor+armor-1". An unknown id is refused by whoever uses the ware.
Ware wareNamed(const Rulebook& rulebook, std::string_view name, std::string spell = {});
/// The spells that a scroll or the like can hold; none for any other item.
Entries spellsFor(const Rulebook& rulebook, const Entry& ware);

/// One piece at the market price, if it can be had without a search.
struct BuyInShop {
    Ware ware;
};
void run(Change& change, const BuyInShop& command);

/// One piece, if it sells without a search for a buyer. Of several that fit, it is the one that fetches the most.
struct SellInShop {
    Ware ware;
};
void run(Change& change, const SellInShop& command);

/// As Sell, but not of magic for which a buyer must be sought in downtime.
struct SellToShop {
    Sell sale;
};
void run(Change& change, const SellToShop& command);
std::optional<Reason> refusalOf(const Evaluation& character, const SellToShop& command);

}  // namespace sheetwright
