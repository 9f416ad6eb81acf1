#include "character/purse.h"

#include <algorithm>

#include "character/tally.h"

namespace sheetwright {
namespace {

struct Coin {
    std::string_view id;
    int copper;
    bool givenAsChange;
};

constexpr std::array<Coin, 5> coinsHighestFirst{
    {{"pp", 1000, false}, {"gp", 100, true}, {"ep", 50, false}, {"sp", 10, true}, {"cp", 1, true}}};

}  // namespace

void receive(Purse& purse, int copper) {
    for (const Coin& coin : coinsHighestFirst) {
        if (!coin.givenAsChange) continue;
        int& count = purse[std::string(coin.id)];
        count = bounded(std::int64_t{count} + (copper / coin.copper));
        copper %= coin.copper;
    }
    std::erase_if(purse, [](const auto& pile) { return pile.second == 0; });
}

void pay(Purse& purse, int copper) {
    for (const Coin& coin : coinsHighestFirst) {
        int& count = purse[std::string(coin.id)];
        const int spent = std::clamp(count, 0, copper / coin.copper);
        count -= spent;
        copper -= spent * coin.copper;
    }
    // Every coin that is left is worth more than the rest of the price, so the smallest is broken.
    for (auto coin = coinsHighestFirst.rbegin(); copper > 0 && coin != coinsHighestFirst.rend(); ++coin) {
        int& count = purse[std::string(coin->id)];
        if (count <= 0) continue;
        --count;
        copper -= coin->copper;
    }
    receive(purse, -copper);
}

std::int64_t copperIn(const Purse& purse) {
    std::int64_t total = 0;
    for (const Coin& coin : coinsHighestFirst) {
        if (const auto pile = purse.find(coin.id); pile != purse.end())
            total += std::int64_t{std::max(0, pile->second)} * coin.copper;
    }
    return total;
}

}  // namespace sheetwright
