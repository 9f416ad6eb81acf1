#pragma once

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// One line of the shop.
struct ShelfItem {
    const Entry* entry = nullptr;
    std::string name{};
    Entries bases{};         ///< What its magic can sit on; none if it stands alone.
    bool isVariant = false;  ///< A plain bonus on one base, such as "Dagger +1". The bonus has its own line too.
};

/// Mundane goods, then magic. They depend on the rulebook alone.
std::vector<ShelfItem> shelvesOf(const Evaluation& character);
/// Any other magic is bought and sold in downtime.
bool isSoldInShops(const Entry& ware);
/// The character is trained with it or with one of its bases, may wield that, and may attune to it.
bool canUse(const Evaluation& character, const ShelfItem& ware);

/// The weapon, armor or ammunition that an unidentified entry of the inventory plainly is, and stays; else null.
const Entry* evidentBaseOf(const Evaluation& character, std::size_t index);

}  // namespace sheetwright
