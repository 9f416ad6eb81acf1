#include "sheetwright/gear/trade.h"

#include <algorithm>

#include "character/purse.h"
#include "character/tally.h"
#include "evaluation/item_details.h"
#include "gear/belongings.h"
#include "gear/wearing.h"
#include "packs/downtime_definition.h"

namespace sheetwright {
namespace {

/// Far above real use. One-of-a-kind goods each get an entry, and an inventory has only so many.
constexpr int mostAtOnce = 9999;

/// Of so many pieces, rounded up, where the price is for one of the entry's bundles.
std::int64_t priceOfPieces(const Entry* entry, std::optional<int> bundlePrice, int quantity) {
    if (entry == nullptr || !entry->item()) return 0;
    const ItemFacts& facts = *entry->item();
    return ((std::int64_t{bundlePrice.value_or(facts.copper)} * quantity) + facts.bundle - 1) / facts.bundle;
}

/// Nothing unless the character made it, and shops pay a maker's price for such a thing.
std::optional<std::int64_t> makersPrice(const Evaluation& character, std::size_t index, int quantity) {
    constexpr int wholePrice = 100;
    const Entry* activity = character.rulebook().find(Kind::Activity, character.character().inventory.at(index).madeBy);
    if (activity == nullptr) return std::nullopt;
    const std::optional<int> percent = activity->definition().procedure->resalePercent;
    const ItemLine& line = character.sheet().items.at(index);
    if (!percent || (line.magic != nullptr && !isEveryday(*line.magic))) return std::nullopt;
    const std::int64_t mundane = marketPrice(line.item, nullptr, quantity);
    // A magic item cost its maker the base price and the other half of what it sits on.
    const std::int64_t worth =
        line.magic == nullptr ? mundane : resalePrice(line, quantity) + (mundane - (mundane / 2));
    return std::int64_t{bounded(worth)} * *percent / wholePrice;
}

std::optional<Reason> refusalOfQuantity(int quantity, int most) {
    if (quantity >= 1 && quantity <= most) return std::nullopt;
    return Reason{.cause = Cause::BadQuantity, .actual = quantity};
}

void gain(Change& change, Possession goods, std::string_view type, bool use) {
    refuseIf(refusalOfQuantity(goods.quantity, mostAtOnce));
    if (goods.item.empty() && goods.name.empty()) throw Refused({.cause = Cause::NoName});
    if (goods.weapon) classify(*goods.weapon);
    const Evaluation alone = evaluatedAlone(change.rulebook(), goods);
    refuseIf(refusalOfGoods(alone));
    const ItemLine& line = alone.sheet().items.front();
    if (line.item != nullptr && line.item->hasTag(tags::transport)) goods.stored = true;
    const int quantity = goods.quantity;
    const std::size_t index = stock(change.next(), change.rulebook(), std::move(goods));
    if (use) putToUse(change, index);
    change.journal(type, quantity, line.name);
}

void lose(Change& change, const std::string& possession, int quantity, std::string_view type) {
    const std::size_t index = indexOfPossession(change.next(), possession);
    // An empty quiver can still be thrown away.
    const int held = std::max(0, change.next().inventory[index].quantity);
    refuseIf(refusalOfQuantity(quantity, std::max(1, held)));
    unstock(change.next(), index, quantity);
    change.journal(type, std::min(quantity, held), change.sheet().items.at(index).name);
}

}  // namespace

std::int64_t marketPrice(const Entry* item, const Entry* magic, int quantity) {
    return priceOfPieces(item, std::nullopt, quantity) + priceOfPieces(magic, std::nullopt, quantity);
}

std::int64_t resalePrice(const ItemLine& line, int quantity) {
    if (line.magic == nullptr) return marketPrice(line.item, nullptr, quantity) / 2;
    return priceOfPieces(line.magic, line.baseCopper, quantity);
}

bool isEveryday(const Entry& magic) {
    const Entry* rarity = magic.item().value_or(ItemFacts{}).rarity;
    return magic.hasTag(tags::everyday) || (rarity != nullptr && rarity->hasTag(tags::everyday));
}

std::optional<Reason> refusalOf(const Evaluation& character, const Buy& command) {
    if (command.copper < 0) return Reason{.cause = Cause::BadQuantity, .actual = command.copper};
    const Rulebook& rulebook = character.rulebook();
    const Possession& goods = command.goods;
    for (const Entry* entry : {rulebook.find(Kind::Item, goods.item), rulebook.find(Kind::MagicItem, goods.item),
                               rulebook.find(Kind::MagicItem, goods.magic)}) {
        if (entry != nullptr && character.character().campaign.bans(*entry))
            return concerning(entry->name, {.cause = Cause::BannedByCampaign});
    }
    return refusalToPay(character.character(), command.copper);
}

void run(Change& change, const Buy& command) {
    refuseIf(refusalOf(change.now(), command));
    spendCopper(change.next(), command.copper);
    gain(change, command.goods, "buy", command.use);
}

void run(Change& change, const Find& command) { gain(change, command.goods, "find", command.use); }

void run(Change& change, const Sell& command) {
    receive(change.next().purse, std::max(0, command.copper));
    lose(change, command.possession, command.quantity, "sell");
}

void run(Change& change, const GiveUp& command) { lose(change, command.possession, command.quantity, "give"); }

void run(Change& change, const CountCoins& command) {
    Purse& purse = change.next().purse;
    const std::int64_t gained = copperIn(command.purse) - copperIn(purse);
    purse.clear();
    for (const auto& [coin, count] : command.purse) {
        if (count < 0) throw Refused({.cause = Cause::BadQuantity, .actual = count});
        setCount(purse, coin, count);
    }
    if (gained != 0) change.journal(gained > 0 ? "find" : "give");
}

void run(Change& change, const ChangeCoins& command) {
    Purse& purse = change.next().purse;
    const std::int64_t before = copperIn(purse);
    std::int64_t toChange = 0;
    for (const auto& [coin, by] : command.by) {
        const std::int64_t worth = copperIn({{coin, 1}});
        if (worth == 0) throw Refused(concerning(coin, {.cause = Cause::UnknownId}));
        const std::int64_t left = std::int64_t{std::max(0, purse[coin])} + by;
        setCount(purse, coin, bounded(std::max<std::int64_t>(0, left)));
        if (left < 0) toChange -= left * worth;
    }
    if (const std::int64_t missing = toChange - copperIn(purse); missing > 0)
        throw Refused({.cause = Cause::TooPoor, .needed = bounded(before + missing), .actual = bounded(before)});
    spendCopper(change.next(), toChange);
    const std::int64_t gained = copperIn(purse) - before;
    if (gained != 0) change.journal(gained > 0 ? "find" : "give", 1, {}, command.note);
}

Entries waresOf(const Evaluation& character) {
    Entries wares = character.rulebook().list(Kind::Item);
    std::ranges::copy(character.rulebook().list(Kind::MagicItem), std::back_inserter(wares));
    return wares;
}

Buy purchaseOf(const Entry& ware, const Entry* base, int quantity, const Entry* spell) {
    Possession goods;
    goods.item = base != nullptr ? base->id : ware.id;
    goods.magic = base != nullptr ? ware.id : "";
    goods.quantity = quantity;
    std::int64_t copper = marketPrice(base, &ware, quantity);
    if (const Choice* choice = spellChoiceOf(ware); choice != nullptr && spell != nullptr) {
        goods.choices[choice->key] = {spell->id};
        copper += componentCopper(spell) * quantity;
    }
    return {.goods = std::move(goods), .copper = bounded(copper)};
}

Sell saleOf(const Evaluation& character, std::size_t index, int quantity) {
    const ItemLine& line = character.sheet().items.at(index);
    return {.possession = inventoryIds(character.character()).at(index),
            .quantity = quantity,
            .copper = bounded(makersPrice(character, index, quantity).value_or(resalePrice(line, quantity)))};
}

}  // namespace sheetwright
