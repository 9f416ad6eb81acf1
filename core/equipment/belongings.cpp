#include "equipment/belongings.h"

#include <algorithm>

#include "sheetwright/inventory.h"

namespace sheetwright {
namespace {

struct Coin {
    std::string_view id;
    int copper;
    bool givenAsChange;
};

constexpr std::array<Coin, 5> coinsHighestFirst{
    {{"pp", 1000, false}, {"gp", 100, true}, {"ep", 50, false}, {"sp", 10, true}, {"cp", 1, true}}};
constexpr std::int64_t mostOfAnything = 1'000'000'000;

bool stacksWith(Possession held, const Possession& goods) {
    held.id = goods.id;
    held.quantity = goods.quantity;
    // Magic items and containers stay apart, each with its own attunement, charges or contents.
    return held == goods && goods.magic.empty() && !goods.unidentified;
}

}  // namespace

int bounded(std::int64_t value) { return static_cast<int>(std::clamp(value, -mostOfAnything, mostOfAnything)); }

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

void stock(Character& character, const Rulebook& rulebook, Possession goods) {
    const Entry* item = rulebook.find(Kind::Item, goods.item);
    const Entry* magic = rulebook.find(Kind::MagicItem, goods.item);
    const bool apart = (item != nullptr && item->item && item->item->capacity > 0) ||
                       (magic != nullptr && !magic->hasTag("consumable"));
    const auto pile =
        std::ranges::find_if(character.inventory, [&](const Possession& held) { return stacksWith(held, goods); });
    if (pile == character.inventory.end() || apart) {
        addPossession(character, std::move(goods));
    } else {
        pile->quantity = bounded(std::int64_t{pile->quantity} + goods.quantity);
    }
}

}  // namespace sheetwright
