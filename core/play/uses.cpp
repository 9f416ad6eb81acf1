#include "sheetwright/play/uses.h"

#include <algorithm>

#include "evaluation/spent_uses.h"
#include "gear/belongings.h"
#include "sheetwright/character/journal.h"

namespace sheetwright {
namespace {

const ResourceLine* findResource(const Sheet& sheet, const std::string& id) {
    const auto found = std::ranges::find(sheet.resources, id, &ResourceLine::id);
    return found == sheet.resources.end() ? nullptr : &*found;
}

bool runsOut(const ItemLine& line) {
    return (line.item != nullptr && line.item->hasTag(tags::shot)) ||
           (line.magic != nullptr && line.magic->hasTag(tags::consumable));
}

bool isSwitchedOn(const Character& character, const std::string& key) {
    return std::ranges::count(character.state.switchedOn, key) > 0;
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
    Possession& pile = change.next().inventory[indexOfPossession(change.next(), command.possession)];
    pile.quantity = bounded(std::int64_t{pile.quantity} - command.count);
    pile.source.clear();
    if (command.count < 0) change.continueJournal(entry_types::regain);
}

std::optional<Reason> refusalOf(const Evaluation& character, const SetSwitch& command) {
    if (isSwitchedOn(character.character(), command.key)) return std::nullopt;
    const Sheet& sheet = character.sheet();
    const auto line =
        std::ranges::find(sheet.switches, command.key, [](const SwitchLine& any) { return any.entry->key; });
    if (line == sheet.switches.end()) return Reason{.cause = Cause::NotThere, .subject = command.key};
    if (!command.on || findResource(sheet, command.key) == nullptr) return std::nullopt;
    return refusalOf(character, UseResource{.resource = command.key});
}

void run(Change& change, const SetSwitch& command) {
    refuseIf(refusalOf(change.now(), command));
    if (!command.on) {
        std::erase(change.state().switchedOn, command.key);
    } else if (!isSwitchedOn(change.next(), command.key)) {
        if (findResource(change.sheet(), command.key) != nullptr) run(change, UseResource{.resource = command.key});
        change.state().switchedOn.push_back(command.key);
    }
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
        view.supplies.push_back({.line = &sheet.items[index],
                                 .left = character.character().inventory[index].quantity,
                                 .use = propose(character, Consume{ids[index], 1}),
                                 .recover = {.command = Consume{ids[index], -1}}});
    }
    const auto surges = [](const FeatureLine& feature) { return feature.entry->hasTag(tags::surges); };
    if (std::ranges::any_of(sheet.features, surges)) view.surgesUpTo = character.character().state.castsSinceSurge + 1;
    return view;
}

}  // namespace sheetwright
