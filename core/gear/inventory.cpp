#include "sheetwright/gear/inventory.h"

#include <algorithm>

#include "gear/belongings.h"
#include "gear/wearing.h"
#include "packs/definition.h"
#include "sheetwright/gear/shop.h"

namespace sheetwright {
namespace {

Possession& possessionNamed(Change& change, const std::string& id) {
    return change.next().inventory[indexOfPossession(change.next(), id)];
}

PossessionView viewOf(const Change& change, const std::string& id) {
    return possessionViewOf(change.now(), indexOfPossession(change.now().character(), id));
}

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

void applyDescription(Possession& possession, const DescribeItem& description, bool isAWeaponAlready) {
    possession.name = description.name;
    possession.description = description.description;
    possession.pounds = description.pounds;
    possession.unidentified = description.unidentified;
    possession.weapon = description.weapon;
    if (possession.weapon) classify(*possession.weapon);
    if (description.powers && *description.powers != powersOf(possession))
        setPowers(possession, *description.powers, isAWeaponAlready || possession.weapon.has_value());
}

/// Throws Refused if the entry, as it now stands, is no thing that the rules know.
void refuseIfUnreadable(Change& change, std::size_t index) {
    const Evaluation draft = change.draft();
    const std::string path = "/inventory/" + std::to_string(index) + "/";
    for (const Problem& problem : draft.sheet().problems) {
        const Cause cause = problem.reason.cause;
        const bool isOfItsNature = cause == Cause::BadGift || cause == Cause::WrongBase || cause == Cause::UnknownId;
        const bool isNew = std::ranges::count(change.sheet().problems, problem.reason, &Problem::reason) == 0;
        if (isOfItsNature && isNew && (problem.path + "/").starts_with(path))
            throw Refused(concerning(problem.subject, problem.reason));
    }
}

}  // namespace

Possession possessionFrom(const DescribeItem& description) {
    Possession possession;
    applyDescription(possession, description, false);
    return possession;
}

PossessionView possessionViewOf(const Evaluation& character, std::size_t index) {
    const std::vector<Possession>& inventory = character.character().inventory;
    const std::vector<std::string> ids = inventoryIds(character.character());
    const Sheet& sheet = character.sheet();
    const ItemLine& line = sheet.items.at(index);
    PossessionView view{.id = ids[index],
                        .canAttune = mayBeAttuned(inventory[index], line),
                        .canInfuse = line.magic != nullptr && sheet.stat(stats::infusedItems) > 0,
                        .canUnpack = canBeUnpacked(inventory[index], line)};
    for (std::size_t other = 0; other < inventory.size(); ++other) {
        const bool holdsThings = capacityOf(sheet.items[other]) > 0;
        if (holdsThings && !liesWithin(character.character(), inventory[other], inventory[index]))
            view.containers.push_back({.possession = ids[other], .name = sheet.items[other].name});
    }
    return view;
}

void run(Change& change, const Equip& command) {
    if (command.on) {
        putOn(change, indexOfPossession(change.next(), command.possession));
    } else {
        setEquipped(possessionNamed(change, command.possession), false);
    }
}

void run(Change& change, const Attune& command) {
    if (command.on && !viewOf(change, command.possession).canAttune) throw Refused({.cause = Cause::NotOnOffer});
    Possession& possession = possessionNamed(change, command.possession);
    possession.attuned = command.on;
    if (command.on) run(change, Equip{command.possession});
}

void run(Change& change, const Infuse& command) {
    if (command.on && !viewOf(change, command.possession).canInfuse) throw Refused({.cause = Cause::NotOnOffer});
    possessionNamed(change, command.possession).infused = command.on;
}

void run(Change& change, const Hold& command) {
    Possession& possession = possessionNamed(change, command.possession);
    possession.hand = command.hand;
    if (command.hand != Hand::Unstated) run(change, Equip{command.possession});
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
    const std::size_t index = indexOfPossession(change.next(), command.possession);
    Possession& possession = change.next().inventory[index];
    const Entry* base = change.rulebook().find(Kind::Item, possession.item);
    applyDescription(possession, command, base != nullptr && base->hasTag(tags::weapon));
    const bool needsName = possession.item.empty() || !possession.effects.empty() || possession.needsAttunement;
    if (needsName && command.name.empty()) throw Refused({.cause = Cause::NoName});
    possession.source.clear();
    refuseIfUnreadable(change, index);
}

void run(Change& change, const Unpack& command) {
    if (!viewOf(change, command.possession).canUnpack) throw Refused({.cause = Cause::NotOnOffer});
    const std::size_t index = indexOfPossession(change.next(), command.possession);
    const ItemLine& pack = change.sheet().items[index];
    const Possession packed = change.next().inventory[index];
    unstock(change.next(), index, 1);
    std::string container;
    double room = 0;
    for (const KitPart& part : pack.item->definition().contents) {
        Possession goods;
        goods.item = part.item != nullptr ? part.item->id : "";
        goods.name = part.name;
        goods.quantity = part.quantity;
        goods.source = packed.source;
        goods.inside = packed.inside;
        goods.stored = packed.stored;
        const ItemFacts facts = part.item != nullptr ? part.item->item().value_or(ItemFacts{}) : ItemFacts{};
        const double pounds = facts.pounds * part.quantity;
        if (!container.empty() && pounds <= room) {
            room -= pounds;
            goods.inside = container;
            goods.stored = false;
        }
        const std::size_t place = stock(change.next(), change.rulebook(), std::move(goods));
        if (container.empty() && facts.capacity > 0) {
            container = change.next().inventory[place].id;
            room = facts.capacity;
        }
    }
    change.journal("unpack", 1, pack.name);
}

void run(Change& change, const Identify& command) {
    const std::size_t index = indexOfPossession(change.next(), command.possession);
    Possession& placeholder = change.next().inventory[index];
    if (!placeholder.unidentified) throw Refused({.cause = Cause::NotOnOffer});
    placeholder.unidentified = false;
    if (!command.item.empty()) {
        const Entry* base = evidentBaseOf(change.now(), index);
        if (base != nullptr && base->id != command.item)
            throw Refused({.cause = Cause::WrongBase, .subject = base->name});
        if (placeholder.item != command.item || placeholder.magic != command.magic) placeholder.choices.clear();
        placeholder.item = command.item;
        placeholder.magic = command.magic;
        placeholder.pounds.reset();
        placeholder.weapon.reset();
        setPowers(placeholder, {}, false);
    }
    if (!placeholder.item.empty() && powersOf(placeholder) == ItemPowers{}) placeholder.name.clear();
    refuseIfUnreadable(change, index);
    const Evaluation identified = change.draft();
    change.journal("identify", 1, identified.sheet().items[index].name);
}

}  // namespace sheetwright
