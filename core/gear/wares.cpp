#include "sheetwright/gear/wares.h"

#include <algorithm>

#include "evaluation/item_details.h"
#include "gear/belongings.h"
#include "gear/resolved_ware.h"
#include "packs/catalog.h"

namespace sheetwright {
namespace {

const Entry* partOfWare(const Rulebook& rulebook, Kind kind, const std::string& id) {
    return id.empty() ? nullptr : &entryOf(rulebook, kind, id);
}

std::string idOfPart(const Entry* entry) { return entry != nullptr ? entry->id : ""; }

/// The magic item or, without one, the item. Throws Refused.
const Entry& mainPartOf(const ResolvedWare& ware) {
    if (ware.magic == nullptr && ware.item == nullptr) throw Refused({.cause = Cause::NothingChosen});
    return ware.magic != nullptr ? *ware.magic : *ware.item;
}

/// For what is traded only by an activity of this kind.
std::optional<Reason> needForDowntime(const Rulebook& rulebook, const Entry& ware, ActivityKind search) {
    if (ware.kind != Kind::MagicItem || isEveryday(ware)) return std::nullopt;
    for (const Entry* activity : rulebook.list(Kind::Activity)) {
        if (activity->activity().value_or(ActivityFacts{}).work == search)
            return concerning(ware.name, {.cause = Cause::TakesDowntime, .subject = activity->name});
    }
    return std::nullopt;
}

/// Throws Refused for such a thing, and for what has no price.
void requireShop(const Rulebook& rulebook, const Entry& ware, ActivityKind search) {
    if (marketPrice(&ware, nullptr, 1) == 0) throw Refused({.cause = Cause::NoPrice, .subject = ware.name});
    refuseIf(needForDowntime(rulebook, ware, search));
}

}  // namespace

Ware wareNamed(const Rulebook& rulebook, std::string_view name, std::string spell) {
    Ware ware{.spell = std::move(spell)};
    if (const std::size_t plus = name.find('+'); plus != std::string_view::npos) {
        ware.item = name.substr(0, plus);
        ware.magic = name.substr(plus + 1);
        return ware;
    }
    // A misspelt id goes to the kind that has one like it, so that the refusal can suggest that.
    const bool isItem =
        rulebook.find(Kind::Item, name) != nullptr ||
        (rulebook.find(Kind::MagicItem, name) == nullptr && !rulebook.catalog().nearest(Kind::Item, name).empty());
    (isItem ? ware.item : ware.magic) = name;
    return ware;
}

Entries spellsFor(const Rulebook& rulebook, const Entry& ware) {
    const Choice* choice = spellChoiceOf(ware);
    if (choice == nullptr) return {};
    const Evaluation alone = evaluatedAlone(rulebook, purchaseOf(ware, nullptr, 1).goods);
    Entries spells;
    for (const Option& option : alone.options("/inventory/0/choices/" + choice->key)) {
        if (!option.refusal) spells.push_back(option.entry);
    }
    return spells;
}

ResolvedWare ResolvedWare::of(const Rulebook& rulebook, const Ware& ids) {
    return {.item = partOfWare(rulebook, Kind::Item, ids.item),
            .magic = partOfWare(rulebook, Kind::MagicItem, ids.magic),
            .spell = partOfWare(rulebook, Kind::Spell, ids.spell)};
}

Ware ResolvedWare::ids() const { return {.item = idOfPart(item), .magic = idOfPart(magic), .spell = idOfPart(spell)}; }

Buy ResolvedWare::purchase(int quantity) const {
    return purchaseOf(mainPartOf(*this), magic != nullptr ? item : nullptr, quantity, spell);
}

ResolvedWare completed(const Evaluation& character, ResolvedWare ware) {
    const Entry& main = mainPartOf(ware);
    if (ware.spell != nullptr && spellChoiceOf(main) == nullptr)
        throw Refused(concerning(ware.spell->name, {.cause = Cause::NotOnOffer}));
    if (ware.item == nullptr && needsBaseItem(main)) {
        if (const Entries bases = character.basesOf(main); bases.size() == 1) ware.item = bases.front();
    }
    const Possession goods = ware.purchase(1).goods;
    refuseIf(refusalOfGoods(evaluatedAlone(character.rulebook(), goods)));
    refuseIf(refusalOf(character, Buy{.goods = goods, .copper = 0}));
    return ware;
}

void requireBase(const Evaluation& character, const ResolvedWare& ware) {
    if (ware.item != nullptr || ware.magic == nullptr || !needsBaseItem(*ware.magic)) return;
    std::string names;
    for (const Entry* base : character.basesOf(*ware.magic)) names += (names.empty() ? "" : ", ") + base->id;
    throw Refused(concerning(ware.magic->name, {.cause = Cause::WhichOne, .subject = names}));
}

bool canBeSold(const Possession& possession) {
    return possession.quantity > 0 && !possession.infused && !possession.unidentified;
}

std::vector<std::size_t> placesOf(const Evaluation& owner, const ResolvedWare& ware) {
    const Entry& main = mainPartOf(ware);
    const std::vector<Possession>& inventory = owner.character().inventory;
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < inventory.size(); ++index) {
        const ItemLine& line = owner.sheet().items.at(index);
        const bool fits = line.magic == ware.magic && (ware.item == nullptr || line.item == ware.item) &&
                          (ware.spell == nullptr || line.spell == ware.spell);
        if (fits && canBeSold(inventory[index])) places.push_back(index);
    }
    if (places.empty()) {
        const bool hasBase = ware.magic != nullptr && ware.item != nullptr;
        throw Refused({.cause = Cause::NotThere, .subject = main.name + (hasBase ? " (" + ware.item->name + ")" : "")});
    }
    // Of two alike, the one that is not in use goes.
    std::ranges::stable_sort(places, {}, [&](std::size_t index) {
        return std::pair(-saleOf(owner, index, 1).copper, inventory[index].equipped);
    });
    return places;
}

void run(Change& change, const BuyInShop& command) {
    const ResolvedWare ware = completed(change.now(), ResolvedWare::of(change.rulebook(), command.ware));
    requireShop(change.rulebook(), mainPartOf(ware), ActivityKind::Buy);
    requireBase(change.now(), ware);
    run(change, ware.purchase(1));
}

void run(Change& change, const SellInShop& command) {
    const ResolvedWare ware = ResolvedWare::of(change.rulebook(), command.ware);
    const std::size_t place = placesOf(change.now(), ware).front();
    requireShop(change.rulebook(), mainPartOf(ware), ActivityKind::Sell);
    run(change, saleOf(change.now(), place, 1));
}

std::optional<Reason> refusalOf(const Evaluation& character, const SellToShop& command) {
    const std::vector<std::string> ids = inventoryIds(character.character());
    const auto id = std::ranges::find(ids, command.sale.possession);
    if (id == ids.end()) return Reason{.cause = Cause::NotThere, .subject = command.sale.possession};
    const Entry* magic = character.sheet().items.at(static_cast<std::size_t>(id - ids.begin())).magic;
    return magic != nullptr ? needForDowntime(character.rulebook(), *magic, ActivityKind::Sell) : std::nullopt;
}

void run(Change& change, const SellToShop& command) {
    refuseIf(refusalOf(change.now(), command));
    run(change, command.sale);
}

}  // namespace sheetwright
