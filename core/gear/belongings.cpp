#include "gear/belongings.h"

#include <algorithm>
#include <utility>

#include "character/edits.h"
#include "character/purse.h"
#include "character/tally.h"
#include "evaluation/scope.h"
#include "packs/definition.h"

namespace sheetwright {
namespace {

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

std::size_t indexOfPossession(const Character& character, const std::string& id) {
    const std::vector<std::string> ids = inventoryIds(character);
    const auto found = std::ranges::find(ids, id);
    if (found == ids.end()) throw Refused({.cause = Cause::NotThere, .subject = id});
    return static_cast<std::size_t>(found - ids.begin());
}

std::size_t stock(Character& character, const Rulebook& rulebook, Possession goods) {
    const std::size_t firstNew = character.inventory.size();
    if (isOneOfAKind(rulebook.find(Kind::MagicItem, goods.magic.empty() ? goods.item : goods.magic))) {
        const int count = goods.quantity;
        goods.quantity = 1;
        for (int made = 0; made < count; ++made) addPossession(character, goods);
        return firstNew;
    }
    const Entry* item = rulebook.find(Kind::Item, goods.item);
    const bool isContainer = item != nullptr && item->item() && item->item()->capacity > 0;
    const auto pile =
        std::ranges::find_if(character.inventory, [&](const Possession& held) { return stacksWith(held, goods); });
    if (pile == character.inventory.end() || isContainer) {
        addPossession(character, std::move(goods));
        return firstNew;
    }
    pile->quantity = bounded(std::int64_t{pile->quantity} + goods.quantity);
    return static_cast<std::size_t>(pile - character.inventory.begin());
}

void unstock(Character& character, std::size_t index, int quantity) {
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

std::optional<Reason> refusalToPay(const Character& character, std::int64_t copper) {
    const std::int64_t held = copperIn(character.purse);
    if (copper <= held) return std::nullopt;
    return Reason{.cause = Cause::TooPoor, .needed = bounded(copper), .actual = bounded(held)};
}

void spendCopper(Character& character, std::int64_t copper) {
    refuseIf(refusalToPay(character, copper));
    if (copper > 0) pay(character.purse, bounded(copper));
}

Evaluation evaluatedAlone(const Rulebook& rulebook, const Possession& goods) {
    Character bearer;
    bearer.inventory = {goods};
    return {rulebook, std::move(bearer)};
}

std::optional<Reason> refusalOfGoods(const Evaluation& alone) {
    for (const Problem& problem : alone.sheet().problems) {
        if (problem.path.starts_with("/inventory") && problem.reason.cause != Cause::NoContainer)
            return concerning(problem.subject, problem.reason);
    }
    return std::nullopt;
}

void classify(CustomWeapon& weapon) {
    std::erase(weapon.properties, tags::simpleWeapons);
    if (std::ranges::find(weapon.properties, tags::martialWeapons) == weapon.properties.end())
        weapon.properties.emplace_back(tags::simpleWeapons);
}

int capacityOf(const ItemLine& line) {
    const Entry* entry = line.magic != nullptr ? line.magic : line.item;
    return entry != nullptr && entry->item() ? entry->item()->capacity : 0;
}

bool mayBeAttuned(const Possession& possession, const ItemLine& line) {
    const Entry* entry = line.magic != nullptr ? line.magic : line.item;
    return possession.unidentified || (entry != nullptr && entry->needsAttunement());
}

bool canBeUnpacked(const Possession& possession, const ItemLine& line) {
    return line.item != nullptr && !line.item->definition().contents.empty() && possession.quantity > 0;
}

bool isForbidden(const Entry& item, const BuildState& build) {
    const ItemUse use{.entry = &item};
    bool found = false;
    build.forEach<effect::Forbid>([&](const effect::Forbid&, const LiveEffect& live) {
        found = found || Scope{.build = &build, .item = &use}.applies(live);
    });
    return found;
}

}  // namespace sheetwright
