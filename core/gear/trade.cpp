#include "sheetwright/gear/trade.h"

#include <algorithm>

#include "character/purse.h"
#include "character/tally.h"
#include "gear/belongings.h"

namespace sheetwright {
namespace {

/// Far above real use. One-of-a-kind goods each get an entry, and an inventory has only so many.
constexpr int mostAtOnce = 9999;

std::int64_t priceOf(const Entry* entry, int ItemFacts::* price, int quantity) {
    if (entry == nullptr || !entry->item()) return 0;
    const ItemFacts& facts = *entry->item();
    return ((std::int64_t{facts.*price} * quantity) + facts.bundle - 1) / facts.bundle;
}

Evaluation evaluatedAlone(const Rulebook& rulebook, const Possession& goods) {
    Character bearer;
    bearer.inventory = {goods};
    return {rulebook, std::move(bearer)};
}

std::optional<Reason> refusalOfQuantity(int quantity, int most) {
    if (quantity >= 1 && quantity <= most) return std::nullopt;
    return Reason{.cause = Cause::BadQuantity, .actual = quantity};
}

void gain(Change& change, Possession goods, std::string_view type) {
    refuseIf(refusalOfQuantity(goods.quantity, mostAtOnce));
    if (goods.item.empty() && goods.name.empty()) throw Refused({.cause = Cause::NoName});
    if (goods.weapon) classify(*goods.weapon);
    const Evaluation alone = evaluatedAlone(change.rulebook(), goods);
    for (const Problem& problem : alone.sheet().problems) {
        if (problem.path.starts_with("/inventory") && problem.reason.cause != Cause::NoContainer)
            throw Refused(concerning(problem.subject, problem.reason));
    }
    const ItemLine& line = alone.sheet().items.front();
    if (line.item != nullptr && line.item->hasTag(tags::transport)) goods.stored = true;
    const int quantity = goods.quantity;
    stock(change.next(), change.rulebook(), std::move(goods));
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
    return priceOf(item, &ItemFacts::copper, quantity) + priceOf(magic, &ItemFacts::copper, quantity);
}

std::int64_t resalePrice(const Entry* item, const Entry* magic, int quantity) {
    return (priceOf(item, &ItemFacts::copper, quantity) / 2) + priceOf(magic, &ItemFacts::baseCopper, quantity);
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
    gain(change, command.goods, "buy");
}

void run(Change& change, const Find& command) { gain(change, command.goods, "find"); }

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

Entries waresOf(const Evaluation& character) {
    Entries wares = character.rulebook().list(Kind::Item);
    std::ranges::copy(character.rulebook().list(Kind::MagicItem), std::back_inserter(wares));
    return wares;
}

Buy purchaseOf(const Entry& ware, const Entry* base, int quantity) {
    Possession goods;
    goods.item = base != nullptr ? base->id : ware.id;
    goods.magic = base != nullptr ? ware.id : "";
    goods.quantity = quantity;
    return {.goods = std::move(goods), .copper = bounded(marketPrice(base, &ware, quantity))};
}

Sell saleOf(const Evaluation& character, std::size_t index, int quantity) {
    const ItemLine& line = character.sheet().items.at(index);
    return {.possession = inventoryIds(character.character()).at(index),
            .quantity = quantity,
            .copper = bounded(resalePrice(line.item, line.magic, quantity))};
}

}  // namespace sheetwright
