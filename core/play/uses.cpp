#include "sheetwright/play/uses.h"

#include <algorithm>

#include "change/running.h"
#include "evaluation/spent_uses.h"
#include "gear/belongings.h"
#include "play/action_plan.h"
#include "play/fitness.h"
#include "play/triggers.h"
#include "sheetwright/character/journal.h"

namespace sheetwright {
namespace {

const SwitchLine* findSwitch(const Sheet& sheet, const std::string& key) {
    const auto line = std::ranges::find(sheet.switches, key, [](const SwitchLine& any) { return any.entry->key; });
    return line == sheet.switches.end() ? nullptr : &*line;
}

/// Of the actions that start a switch, the first that can be done; else the first.
std::optional<Perform> actionStarting(const Evaluation& character, const std::string& key) {
    const Repertoire repertoire(character);
    std::optional<Perform> first;
    for (const Act& act : repertoire.acts()) {
        if (switchStartedBy(act) != key) continue;
        Perform request{.action = act.id, .onSelf = true};
        if (!planOf(repertoire, act, request).row.refusal) return request;
        if (!first) first = std::move(request);
    }
    return first;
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
    const Entry& source = *resource.source;
    const bool isEmptied =
        spent + command.count == resource.maximum.total() && resource.id.substr(0, resource.id.find('#')) == source.key;
    if (command.count > 0) triggerAfterSpending(change, resource.id, command.count);
    if (command.count > 0 && isEmptied) triggerAfterEmptying(change, source);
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
    Possession& pile = change.next().inventory[index];
    pile.quantity = bounded(std::int64_t{pile.quantity} - command.count);
    pile.source.clear();
    if (command.count < 0) change.continueJournal(entry_types::regain);
}

std::optional<Reason> refusalOf(const Evaluation& character, const SetSwitch& command) {
    if (isSwitchedOn(character.character().state, command.key)) return std::nullopt;
    if (const auto action = actionStarting(character, command.key))
        return command.on ? refusalOf(character, *action) : std::nullopt;
    if (findSwitch(character.sheet(), command.key) != nullptr) return std::nullopt;
    return Reason{.cause = Cause::NotThere, .subject = command.key};
}

void run(Change& change, const SetSwitch& command) {
    refuseIf(refusalOf(change.now(), command));
    if (!command.on) {
        stopRunning(change, [&](const Running& running) { return running.on == command.key; });
        std::erase(change.state().switchedOn, command.key);
        return;
    }
    if (isSwitchedOn(change.state(), command.key)) return;
    if (const auto action = actionStarting(change.now(), command.key)) {
        run(change, *action);
        return;
    }
    const Entry& entry = *findSwitch(change.sheet(), command.key)->entry;
    startRunning(change, {.source = referenceTo(entry), .on = entry.key, .rounds = entry.definition().lastsRounds});
    change.settle();
    triggerAfterStarting(change, entry);
}

UsesView usesViewOf(const Evaluation& character) {
    const Sheet& sheet = character.sheet();
    UsesView view;
    for (const ResourceLine& line : sheet.resources) {
        if (line.unlimited) continue;
        view.resources.push_back({.line = &line,
                                  .left = usesLeft(character, line),
                                  .use = propose(character, UseResource{line.id, 1}),
                                  .regain = propose(character, UseResource{line.id, -1})});
    }
    const std::vector<std::string> ids = inventoryIds(character.character());
    for (std::size_t index = 0; index < sheet.items.size(); ++index) {
        const Entry* item = sheet.items[index].item;
        if (item == nullptr || !item->hasTag(tags::shot)) continue;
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
