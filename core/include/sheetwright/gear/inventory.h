#pragma once

#include <cstdint>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// What the coins are worth.
std::int64_t copperIn(const Purse& purse);

/// The market price of a quantity, rounded up to a copper piece: the base item's plus the magic's.
std::int64_t marketPrice(const Entry* item, const Entry* magic, int quantity);
/// What a merchant pays: half the price of mundane goods, and the base price of magic.
std::int64_t resalePrice(const Entry* item, const Entry* magic, int quantity);

// Each of these writes an entry in the journal. An index is a position in the inventory.

/// Pays with the coins at hand and takes change. Gives nothing if the purse is too light.
std::optional<Character> afterBuying(const Evaluation& owner, Possession goods, int copper);
Character afterFinding(const Evaluation& owner, Possession goods);
Character afterSelling(const Evaluation& owner, std::size_t index, int quantity, int copper);
Character afterGiving(const Evaluation& owner, std::size_t index, int quantity);
/// The purse after coins were found or given away.
Character withPurse(const Evaluation& owner, Purse purse);

/// Replaces one pack, such as an explorer's, by its contents.
Character afterUnpacking(const Evaluation& owner, std::size_t index);
/// Replaces a placeholder by the real item, in the same place and quantity.
Character afterIdentifying(const Evaluation& owner, std::size_t index, const Possession& real);

}  // namespace sheetwright
