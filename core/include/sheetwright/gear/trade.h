#pragma once

// Getting and losing things and coins.

#include "sheetwright/change/command.h"

namespace sheetwright {

struct Buy {
    Possession goods;
    int copper = 0;
};
void run(Change& change, const Buy& command);
std::optional<Reason> refusalOf(const Evaluation& character, const Buy& command);

struct Find {
    Possession goods;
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

/// The market price of a quantity, rounded up to a copper piece: the base item's plus the magic's.
std::int64_t marketPrice(const Entry* item, const Entry* magic, int quantity);
/// What a merchant pays: half the price of mundane goods, and the base price of magic.
std::int64_t resalePrice(const Entry* item, const Entry* magic, int quantity);

/// All that the shop has: mundane goods, then magic.
Entries waresOf(const Evaluation& character);
/// Buying so many of a ware at the market price. Magic that sits on a weapon or the like needs one of its bases.
Buy purchaseOf(const Entry& ware, const Entry* base, int quantity);
/// Selling so many of an inventory entry at what a merchant pays.
Sell saleOf(const Evaluation& character, std::size_t index, int quantity);

}  // namespace sheetwright
