#include "sheetwright/gear/inventory.h"

#include <algorithm>

#include "gear/belongings.h"
#include "packs/definition.h"

namespace sheetwright {
namespace {

Possession& possessionNamed(Change& change, const std::string& id) {
    return change.next().inventory[indexOfPossession(change.next(), id)];
}

PossessionView viewOf(const Change& change, const std::string& id) {
    return possessionViewOf(change.now(), indexOfPossession(change.now().character(), id));
}

void setEquipped(Possession& possession, bool on) {
    possession.equipped = on;
    if (on) {
        possession.inside.clear();
        possession.stored = false;
    } else {
        possession.hand = Hand::Unstated;
    }
}

const Entry* describingEntry(const ItemLine& line) { return line.magic != nullptr ? line.magic : line.item; }

/// Also by way of other containers.
bool liesWithin(const Character& character, const Possession& inner, const Possession& outer) {
    const Possession* holder = &inner;
    // A file may have a circle of containers, so the search is bounded.
    for (std::size_t step = 0; step < character.inventory.size() && holder != &outer; ++step) {
        const auto next = std::ranges::find(character.inventory, holder->inside, &Possession::id);
        if (holder->inside.empty() || next == character.inventory.end()) return false;
        holder = &*next;
    }
    return holder == &outer;
}

void applyDescription(Possession& possession, const DescribeItem& description) {
    possession.name = description.name;
    possession.description = description.description;
    possession.pounds = description.pounds;
    possession.unidentified = description.unidentified;
    possession.weapon = description.weapon;
    if (possession.weapon) classify(*possession.weapon);
}

}  // namespace

Possession possessionFrom(const DescribeItem& description) {
    Possession possession;
    applyDescription(possession, description);
    return possession;
}

PossessionView possessionViewOf(const Evaluation& character, std::size_t index) {
    const std::vector<Possession>& inventory = character.character().inventory;
    const std::vector<std::string> ids = inventoryIds(character.character());
    const Sheet& sheet = character.sheet();
    const ItemLine& line = sheet.items.at(index);
    const Entry* entry = describingEntry(line);
    PossessionView view{.id = ids[index],
                        .canAttune = inventory[index].unidentified || (entry != nullptr && entry->needsAttunement()),
                        .canInfuse = line.magic != nullptr && sheet.stat(stats::infusedItems) > 0,
                        .canUnpack = line.item != nullptr && !line.item->definition().contents.empty() &&
                                     inventory[index].quantity > 0};
    for (std::size_t other = 0; other < inventory.size(); ++other) {
        const Entry* container = describingEntry(sheet.items[other]);
        const bool holdsThings = container != nullptr && container->item().value_or(ItemFacts{}).capacity > 0;
        if (holdsThings && !liesWithin(character.character(), inventory[other], inventory[index]))
            view.containers.push_back({.possession = ids[other], .name = sheet.items[other].name});
    }
    return view;
}

void run(Change& change, const Equip& command) { setEquipped(possessionNamed(change, command.possession), command.on); }

void run(Change& change, const Attune& command) {
    if (command.on && !viewOf(change, command.possession).canAttune) throw Refused({.cause = Cause::NotOnOffer});
    Possession& possession = possessionNamed(change, command.possession);
    possession.attuned = command.on;
    if (command.on) setEquipped(possession, true);
}

void run(Change& change, const Infuse& command) {
    if (command.on && !viewOf(change, command.possession).canInfuse) throw Refused({.cause = Cause::NotOnOffer});
    possessionNamed(change, command.possession).infused = command.on;
}

void run(Change& change, const Hold& command) {
    Possession& possession = possessionNamed(change, command.possession);
    possession.hand = command.hand;
    if (command.hand != Hand::Unstated) setEquipped(possession, true);
}

void run(Change& change, const MoveItem& command) {
    Possession& possession = possessionNamed(change, command.possession);
    if (!command.container.empty()) {
        const auto containers = viewOf(change, command.possession).containers;
        if (std::ranges::find(containers, command.container, &PossessionView::Container::possession) ==
            containers.end())
            throw Refused({.cause = Cause::NoContainer, .subject = command.container});
        // The file now refers to the container, so it must have its id there too.
        possessionNamed(change, command.container).id = command.container;
    }
    if (command.stored || !command.container.empty()) setEquipped(possession, false);
    possession.inside = command.container;
    possession.stored = command.stored;
}

void run(Change& change, const DescribeItem& command) {
    Possession& possession = possessionNamed(change, command.possession);
    if (possession.item.empty() && command.name.empty()) throw Refused({.cause = Cause::NoName});
    applyDescription(possession, command);
    possession.source.clear();
}

void run(Change& change, const Unpack& command) {
    if (!viewOf(change, command.possession).canUnpack) throw Refused({.cause = Cause::NotOnOffer});
    const std::size_t index = indexOfPossession(change.next(), command.possession);
    const ItemLine& pack = change.sheet().items[index];
    const Possession packed = change.next().inventory[index];
    unstock(change.next(), index, 1);
    for (const KitPart& part : pack.item->definition().contents) {
        Possession goods;
        goods.item = part.item != nullptr ? part.item->id : "";
        goods.name = part.name;
        goods.quantity = part.quantity;
        goods.source = packed.source;
        goods.inside = packed.inside;
        goods.stored = packed.stored;
        stock(change.next(), change.rulebook(), std::move(goods));
    }
    change.journal("unpack", 1, pack.name);
}

void run(Change& change, const Identify& command) {
    const std::size_t index = indexOfPossession(change.next(), command.possession);
    Possession& placeholder = change.next().inventory[index];
    placeholder.item = command.item;
    placeholder.magic = command.magic;
    placeholder.name.clear();
    placeholder.pounds.reset();
    placeholder.weapon.reset();
    placeholder.unidentified = false;
    const Evaluation identified = change.draft();
    change.journal("identify", 1, identified.sheet().items[index].name);
}

}  // namespace sheetwright
