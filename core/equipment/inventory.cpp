#include "sheetwright/inventory.h"

#include <algorithm>

#include "packs/vocabulary.h"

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

bool stacksWith(Possession held, const Possession& goods) {
    held.id = goods.id;
    held.quantity = goods.quantity;
    // Magic items and containers stay apart, each with its own attunement, charges or contents.
    return held == goods && goods.magic.empty() && !goods.unidentified;
}

void add(Character& character, const Rulebook& rulebook, Possession goods) {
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

/// What was inside it takes its place.
void take(Character& character, std::size_t index, int quantity) {
    Possession& held = character.inventory.at(index);
    held.source.clear();
    held.quantity -= quantity;
    if (held.quantity > 0) return;
    const Possession gone = held;
    character.inventory.erase(character.inventory.begin() + static_cast<std::ptrdiff_t>(index));
    for (Possession& other : character.inventory) {
        if (gone.id.empty() || other.inside != gone.id) continue;
        other.inside = gone.inside;
        other.stored = other.stored || gone.stored;
    }
}

Character afterGaining(const Evaluation& owner, Possession goods, std::string type, int copper) {
    Character probe;
    probe.inventory = {goods};
    const Evaluation alone(owner.rulebook(), std::move(probe));
    const ItemLine& line = alone.sheet().items.front();
    if (line.item != nullptr && line.item->hasTag("transport")) goods.stored = true;
    Character character = owner.character();
    character.journal.push_back({.type = std::move(type),
                                 .level = owner.sheet().level,
                                 .what = line.name,
                                 .quantity = goods.quantity,
                                 .copper = -copper});
    if (copper > 0) pay(character.purse, copper);
    add(character, owner.rulebook(), std::move(goods));
    return character;
}

Character afterLosing(const Evaluation& owner, std::size_t index, int quantity, std::string type, int copper) {
    Character character = owner.character();
    quantity = std::clamp(quantity, 0, std::max(0, character.inventory.at(index).quantity));
    character.journal.push_back({.type = std::move(type),
                                 .level = owner.sheet().level,
                                 .what = owner.sheet().items.at(index).name,
                                 .quantity = quantity,
                                 .copper = copper});
    receive(character.purse, std::max(0, copper));
    take(character, index, quantity);
    return character;
}

std::int64_t priceOf(const Entry* entry, int ItemFacts::* price, int quantity) {
    if (entry == nullptr || !entry->item) return 0;
    const ItemFacts& facts = *entry->item;
    return ((std::int64_t{facts.*price} * quantity) + facts.bundle - 1) / facts.bundle;
}

}  // namespace

std::int64_t copperIn(const Purse& purse) {
    std::int64_t total = 0;
    for (const Coin& coin : coinsHighestFirst) {
        if (const auto pile = purse.find(coin.id); pile != purse.end())
            total += std::int64_t{std::max(0, pile->second)} * coin.copper;
    }
    return total;
}

std::int64_t marketPrice(const Entry* item, const Entry* magic, int quantity) {
    return priceOf(item, &ItemFacts::copper, quantity) + priceOf(magic, &ItemFacts::copper, quantity);
}

std::int64_t resalePrice(const Entry* item, const Entry* magic, int quantity) {
    return (priceOf(item, &ItemFacts::copper, quantity) / 2) + priceOf(magic, &ItemFacts::baseCopper, quantity);
}

std::optional<Character> afterBuying(const Evaluation& owner, Possession goods, int copper) {
    if (copper < 0 || copper > copperIn(owner.character().purse)) return std::nullopt;
    return afterGaining(owner, std::move(goods), "buy", copper);
}

Character afterFinding(const Evaluation& owner, Possession goods) {
    return afterGaining(owner, std::move(goods), "find", 0);
}

Character afterSelling(const Evaluation& owner, std::size_t index, int quantity, int copper) {
    return afterLosing(owner, index, quantity, "sell", copper);
}

Character afterGiving(const Evaluation& owner, std::size_t index, int quantity) {
    return afterLosing(owner, index, quantity, "give", 0);
}

Character withPurse(const Evaluation& owner, Purse purse) {
    Character character = owner.character();
    std::erase_if(purse, [](const auto& pile) { return pile.second == 0; });
    const int gained = bounded(copperIn(purse) - copperIn(character.purse));
    character.purse = std::move(purse);
    if (gained != 0)
        character.journal.push_back({.type = gained > 0 ? "find" : "give",
                                     .level = owner.sheet().level,
                                     .what = "",
                                     .quantity = 1,
                                     .copper = gained});
    return character;
}

Character afterUnpacking(const Evaluation& owner, std::size_t index) {
    Character character = owner.character();
    const Entry* pack = owner.sheet().items.at(index).item;
    if (pack == nullptr || definitionOf(*pack).contents.empty()) return character;
    const Possession packed = character.inventory.at(index);
    take(character, index, 1);
    for (const KitPart& part : definitionOf(*pack).contents) {
        Possession goods;
        goods.item = part.item != nullptr ? part.item->id : "";
        goods.name = part.name;
        goods.quantity = part.quantity;
        goods.source = packed.source;
        goods.inside = packed.inside;
        goods.stored = packed.stored;
        add(character, owner.rulebook(), std::move(goods));
    }
    return character;
}

Character afterIdentifying(const Evaluation& owner, std::size_t index, const Possession& real) {
    Character character = owner.character();
    Possession& placeholder = character.inventory.at(index);
    placeholder.item = real.item;
    placeholder.magic = real.magic;
    placeholder.name.clear();
    placeholder.pounds.reset();
    placeholder.weapon.reset();
    placeholder.unidentified = false;
    return character;
}

}  // namespace sheetwright
