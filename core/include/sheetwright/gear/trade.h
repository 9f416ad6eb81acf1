#pragma once

// Getting and losing things and coins.

#include "sheetwright/change/command.h"

namespace sheetwright {

struct Buy {
    Possession goods;
    int copper = 0;
    bool use = false;  ///< It is equipped at once, and attuned if that is needed and allowed.
};
void run(Change& change, const Buy& command);
std::optional<Reason> refusalOf(const Evaluation& character, const Buy& command);

struct Find {
    Possession goods;
    bool use = false;  ///< As for Buy.
};
void run(Change& change, const Find& command);

struct Sell {
    std::string possession;
    int quantity = 1;
    int copper = 0;
};
void run(Change& change, const Sell& command);

struct GiveUp {
    std::string possession;
    int quantity = 1;
};
void run(Change& change, const GiveUp& command);

/// Says what the purse holds after coins were found or given away.
struct CountCoins {
    Purse purse;
};
void run(Change& change, const CountCoins& command);

/// Coins that come or, below 0, go. Where a pile is too small, other coins are changed.
struct ChangeCoins {
    Purse by;
    std::string note{};
};
void run(Change& change, const ChangeCoins& command);

/// The market price of a quantity, rounded up to a copper piece: the base item's plus the magic's.
std::int64_t marketPrice(const Entry* item, const Entry* magic, int quantity);
/// What so many of an inventory entry fetch, whoever made them: half the price of mundane goods, and the base price
/// of magic.
std::int64_t resalePrice(const ItemLine& line, int quantity);
/// Whether shops buy and sell this magic item without downtime.
bool isEveryday(const Entry& magic);

/// All that the shop has: mundane goods, then magic.
Entries waresOf(const Evaluation& character);
/// Buying so many of a ware at the market price. Magic that sits on a weapon or the like needs one of its bases.
/// A scroll may be given one of its spells.
Buy purchaseOf(const Entry& ware, const Entry* base, int quantity, const Entry* spell = nullptr);
/// Selling so many of an inventory entry at what a merchant pays, which is more for one's own work.
Sell saleOf(const Evaluation& character, std::size_t index, int quantity);

}  // namespace sheetwright
