#include "sheetwright/play/uses.h"

#include <algorithm>

#include "evaluation/spent_uses.h"
#include "gear/belongings.h"
#include "play/fitness.h"
#include "play/triggers.h"
#include "sheetwright/character/journal.h"

namespace sheetwright {
namespace {

bool runsOut(const ItemLine& line) {
    return (line.item != nullptr && line.item->hasTag(tags::shot)) ||
           (line.magic != nullptr && line.magic->hasTag(tags::consumable));
}

bool isSwitchedOn(const Character& character, const std::string& key) {
    return std::ranges::count(character.state.switchedOn, key) > 0;
}

const SwitchLine* findSwitch(const Sheet& sheet, const std::string& key) {
    const auto line = std::ranges::find(sheet.switches, key, [](const SwitchLine& any) { return any.entry->key; });
    return line == sheet.switches.end() ? nullptr : &*line;
}

std::vector<UseResource> costsOfSwitch(const Evaluation& character, const Entry& entry) {
    std::vector<UseResource> costs;
    // An item's charges may be for its other powers, so a cost that is named replaces the single use.
    forEachInForce<effect::SwitchCost>(character, [&](const effect::SwitchCost& cost, const Scope& scope) {
        const bool isListed = std::ranges::count(costs, cost.resource, &UseResource::resource) > 0;
        if (scope.grant->entry == &entry && !isListed)
            costs.push_back({.resource = cost.resource, .count = std::max(0, scope.value(cost.amount))});
    });
    if (costs.empty() && findResource(character.sheet(), entry.key) != nullptr)
        costs.push_back({.resource = entry.key});
    return costs;
}

void start(Change& change, const Entry& entry) {
    if (entry.definition().isSwitch && !isSwitchedOn(change.next(), entry.key))
        change.state().switchedOn.push_back(entry.key);
    change.settle();
    triggerAfterStarting(change, entry);
}

/// The inventory entry that the next dose of this potion comes from.
std::optional<Consume> nextDoseOf(const Evaluation& character, const Entry& magic) {
    const std::vector<std::string> ids = inventoryIds(character.character());
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (character.sheet().items[index].magic == &magic && character.character().inventory[index].quantity > 0)
            return Consume{.possession = ids[index], .count = 1, .onSelf = true};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Reason> refusalOf(const Evaluation& character, const UseResource& command) {
    const ResourceLine* resource = findResource(character.sheet(), command.resource);
    if (resource == nullptr) return Reason{.cause = Cause::NotThere, .subject = command.resource};
    if (resource->unlimited) return std::nullopt;
    const int left = usesLeft(character, *resource);
    if (command.count < 0 && left >= resource->maximum.total()) return Reason{.cause = Cause::NothingSpent};
    if (command.count <= left) return std::nullopt;
    return Reason{.cause = Cause::NoUses, .subject = resource->name, .needed = command.count, .actual = left};
}

void run(Change& change, const UseResource& command) {
    refuseIf(refusalOf(change.now(), command));
    const ResourceLine& resource = *findResource(change.sheet(), command.resource);
    if (resource.unlimited || command.count == 0) return;
    const int spent = resource.maximum.total() - usesLeft(change.now(), resource);
    setSpent(change.next(), resource, std::int64_t{spent} + command.count);
    if (command.count > 0) triggerAfterSpending(change, resource.id, command.count);
    if (command.count < 0) change.continueJournal(entry_types::regain);
}

std::optional<Reason> refusalOf(const Evaluation& character, const Consume& command) {
    const std::vector<std::string> ids = inventoryIds(character.character());
    const auto index = static_cast<std::size_t>(std::ranges::find(ids, command.possession) - ids.begin());
    if (index == ids.size()) return Reason{.cause = Cause::NotThere, .subject = command.possession};
    const int left = character.character().inventory[index].quantity;
    if (command.count <= std::max(0, left)) return std::nullopt;
    return Reason{.cause = Cause::NoUses,
                  .subject = character.sheet().items[index].name,
                  .needed = command.count,
                  .actual = left};
}

void run(Change& change, const Consume& command) {
    refuseIf(refusalOf(change.now(), command));
    const std::size_t index = indexOfPossession(change.next(), command.possession);
    const Entry* magic = change.sheet().items[index].magic;
    Possession& pile = change.next().inventory[index];
    pile.quantity = bounded(std::int64_t{pile.quantity} - command.count);
    pile.source.clear();
    if (command.count < 0) change.continueJournal(entry_types::regain);
    if (!command.onSelf || command.count <= 0 || magic == nullptr) return;
    start(change, *magic);
    change.continueJournal(entry_types::play);
}

std::optional<Reason> refusalOf(const Evaluation& character, const SetSwitch& command) {
    if (isSwitchedOn(character.character(), command.key)) return std::nullopt;
    const SwitchLine* line = findSwitch(character.sheet(), command.key);
    if (line == nullptr) return Reason{.cause = Cause::NotThere, .subject = command.key};
    if (!command.on) return std::nullopt;
    for (const UseResource& cost : costsOfSwitch(character, *line->entry)) {
        if (auto refusal = refusalOf(character, cost)) return refusal;
    }
    return std::nullopt;
}

void run(Change& change, const SetSwitch& command) {
    refuseIf(refusalOf(change.now(), command));
    if (!command.on) std::erase(change.state().switchedOn, command.key);
    if (!command.on || isSwitchedOn(change.next(), command.key)) return;
    const Entry& entry = *findSwitch(change.sheet(), command.key)->entry;
    if (const auto dose = entry.hasTag(tags::consumable) ? nextDoseOf(change.now(), entry) : std::nullopt) {
        run(change, *dose);
        return;
    }
    for (const UseResource& cost : costsOfSwitch(change.now(), entry)) run(change, cost);
    start(change, entry);
}

UsesView usesViewOf(const Evaluation& character) {
    const Sheet& sheet = character.sheet();
    UsesView view;
    for (const SwitchLine& line : sheet.switches)
        view.switches.push_back({.line = &line, .toggle = propose(character, SetSwitch{line.entry->key, !line.on})});
    for (const ResourceLine& line : sheet.resources) {
        if (line.unlimited) continue;
        view.resources.push_back({.line = &line,
                                  .left = usesLeft(character, line),
                                  .use = propose(character, UseResource{line.id, 1}),
                                  .regain = propose(character, UseResource{line.id, -1})});
    }
    const std::vector<std::string> ids = inventoryIds(character.character());
    for (std::size_t index = 0; index < sheet.items.size(); ++index) {
        if (!runsOut(sheet.items[index])) continue;
        const bool isTaken = sheet.items[index].magic != nullptr && sheet.items[index].item == nullptr;
        view.supplies.push_back({.line = &sheet.items[index],
                                 .left = character.character().inventory[index].quantity,
                                 .use = propose(character, Consume{ids[index], 1, isTaken}),
                                 .recover = {.command = Consume{ids[index], -1}}});
        if (isTaken) view.supplies.back().useOnAnother = propose(character, Consume{ids[index], 1});
    }
    const auto surges = [](const FeatureLine& feature) { return feature.entry->hasTag(tags::surges); };
    if (std::ranges::any_of(sheet.features, surges)) view.surgesUpTo = character.character().state.castsSinceSurge + 1;
    return view;
}

}  // namespace sheetwright
