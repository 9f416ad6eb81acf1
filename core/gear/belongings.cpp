#include "gear/belongings.h"

#include <algorithm>
#include <utility>

#include "packs/definition.h"
#include "sheetwright/gear/inventory.h"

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
    return held == goods && !goods.unidentified;
}

/// Each of these has its own attunement or charges.
bool isOneOfAKind(const Entry* magic) {
    const auto hasUses = [](const Effect& effect) { return std::holds_alternative<effect::Resource>(effect.action); };
    return magic != nullptr &&
           (!magic->hasTag(tags::consumable) || std::ranges::any_of(magic->definition().effects, hasUses));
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
    if (isOneOfAKind(rulebook.find(Kind::MagicItem, goods.magic.empty() ? goods.item : goods.magic))) {
        for (int left = std::exchange(goods.quantity, 1); left > 0; --left) addPossession(character, goods);
        return;
    }
    const Entry* item = rulebook.find(Kind::Item, goods.item);
    const bool isContainer = item != nullptr && item->item() && item->item()->capacity > 0;
    const auto pile =
        std::ranges::find_if(character.inventory, [&](const Possession& held) { return stacksWith(held, goods); });
    if (pile == character.inventory.end() || isContainer) {
        addPossession(character, std::move(goods));
    } else {
        pile->quantity = bounded(std::int64_t{pile->quantity} + goods.quantity);
    }
}

}  // namespace sheetwright
