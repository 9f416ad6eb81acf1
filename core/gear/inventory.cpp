#include "sheetwright/gear/inventory.h"

#include <algorithm>

#include "gear/belongings.h"
#include "packs/definition.h"
#include "play/bookkeeping.h"

namespace sheetwright {
namespace {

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

void recordTrade(Character& character, std::string type, std::string what, int quantity, int copper) {
    JournalEntry& entry = addToJournal(character, std::move(type), quantity);
    entry.what = std::move(what);
    entry.copper = copper;
}

Character afterGaining(const Evaluation& owner, Possession goods, std::string type, int copper) {
    Character probe;
    probe.inventory = {goods};
    const Evaluation alone(owner.rulebook(), std::move(probe));
    const ItemLine& line = alone.sheet().items.front();
    if (line.item != nullptr && line.item->hasTag(tags::transport)) goods.stored = true;
    Character character = owner.character();
    recordTrade(character, std::move(type), line.name, goods.quantity, -copper);
    if (copper > 0) pay(character.purse, copper);
    stock(character, owner.rulebook(), std::move(goods));
    return character;
}

Character afterLosing(const Evaluation& owner, std::size_t index, int quantity, std::string type, int copper) {
    Character character = owner.character();
    quantity = std::clamp(quantity, 0, std::max(0, character.inventory.at(index).quantity));
    recordTrade(character, std::move(type), owner.sheet().items.at(index).name, quantity, copper);
    receive(character.purse, std::max(0, copper));
    take(character, index, quantity);
    return character;
}

std::int64_t priceOf(const Entry* entry, int ItemFacts::* price, int quantity) {
    if (entry == nullptr || !entry->item()) return 0;
    const ItemFacts& facts = *entry->item();
    return ((std::int64_t{facts.*price} * quantity) + facts.bundle - 1) / facts.bundle;
}

}  // namespace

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
    if (gained != 0) recordTrade(character, gained > 0 ? "find" : "give", "", 1, gained);
    return character;
}

Character afterUnpacking(const Evaluation& owner, std::size_t index) {
    Character character = owner.character();
    const Entry* pack = owner.sheet().items.at(index).item;
    if (pack == nullptr || pack->definition().contents.empty()) return character;
    const Possession packed = character.inventory.at(index);
    take(character, index, 1);
    for (const KitPart& part : pack->definition().contents) {
        Possession goods;
        goods.item = part.item != nullptr ? part.item->id : "";
        goods.name = part.name;
        goods.quantity = part.quantity;
        goods.source = packed.source;
        goods.inside = packed.inside;
        goods.stored = packed.stored;
        stock(character, owner.rulebook(), std::move(goods));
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
