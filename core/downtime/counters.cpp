#include "downtime/counters.h"

#include "character/tally.h"
#include "gear/belongings.h"
#include "packs/definition.h"
#include "sheetwright/downtime/holdings.h"

namespace sheetwright {
namespace {

using stats::counterPrefix;

std::string keyOf(const Entry& counter) { return counter.id.substr(counterPrefix.size()); }

}  // namespace

std::vector<const Entry*> countersOf(const Rulebook& rulebook) {
    std::vector<const Entry*> counters = rulebook.list(Kind::Stat);
    std::erase_if(counters, [](const Entry* stat) { return !stat->id.starts_with(counterPrefix); });
    return counters;
}

int counterValue(const Character& character, const Entry& counter) {
    return countOf(character.state.counters, keyOf(counter));
}

void setCounter(Character& character, const Entry& counter, std::int64_t value) {
    setCount(character.state.counters, keyOf(counter), value);
}

bool isActivityOfKind(const Rulebook& rulebook, std::string_view activityId, ActivityKind kind) {
    const Entry* activity = rulebook.find(Kind::Activity, activityId);
    return activity != nullptr && activity->activity() && activity->activity()->work == kind;
}

void endPassingEffects(PlayState& state, const Rulebook& rulebook) {
    state.concentration.clear();
    state.switchedOn.clear();
    state.running.clear();
    state.round = 0;
    state.turn.clear();
    std::erase_if(state.conditions, [&](const std::string& id) {
        const Entry* condition = rulebook.find(Kind::Condition, id);
        return condition != nullptr && (condition->definition().lastsRounds || condition->hasTag(tags::untilStanding));
    });
}

void advanceCalendar(Character& character, const Rulebook& rulebook, int days) {
    PlayState& state = character.state;
    state.day = bounded(std::int64_t{state.day} + days);
    if (days > 0) {
        state.deals.clear();
        endPassingEffects(state, rulebook);
    }
    for (const Entry* counter : countersOf(rulebook)) {
        if (counter->hasTag(tags::days)) setCounter(character, *counter, counterValue(character, *counter) - days);
    }
    const auto isBuilding = [&](const Project& project) {
        return isActivityOfKind(rulebook, project.activity, ActivityKind::Build);
    };
    for (Project& project : state.projects) {
        if (!isBuilding(project)) continue;
        project.done = bounded(std::int64_t{project.done} + days);
        if (project.done >= project.needed) state.homes.push_back(project.option);
    }
    std::erase_if(state.projects,
                  [&](const Project& project) { return isBuilding(project) && project.done >= project.needed; });
}

std::optional<Reason> refusalOf(const Evaluation& character, const SettleCounter& command) {
    const std::string id = std::string(counterPrefix) + command.counter;
    const Entry* counter = character.rulebook().find(Kind::Stat, id);
    if (counter == nullptr) return concerning(command.counter, {.cause = Cause::UnknownId});
    if (counterValue(character.character(), *counter) == 0)
        return Reason{.cause = Cause::NoUses, .subject = counter->name, .needed = 1};
    return id == stats::counterDebt ? refusalToPay(character.character(), copperPerGold) : std::nullopt;
}

void run(Change& change, const SettleCounter& command) {
    refuseIf(refusalOf(change.now(), command));
    Character& character = change.next();
    const Entry& counter = entryOf(change.rulebook(), Kind::Stat, std::string(counterPrefix) + command.counter);
    const int value = counterValue(character, counter);
    int settled = 1;
    if (counter.id == stats::counterDebt) {
        settled = std::min(value, bounded(copperIn(character.purse)) / copperPerGold);
        spendCopper(character, std::int64_t{settled} * copperPerGold);
    } else if (counter.hasTag(tags::days)) {
        settled = value;
        advanceCalendar(character, change.rulebook(), settled);
    }
    setCounter(character, counter, value - settled);
    change.journal("settle", settled, command.counter);
}

std::vector<CounterRow> counterRowsOf(const Evaluation& character) {
    using enum CounterRow::Settling;
    std::vector<CounterRow> rows;
    for (const Entry* counter : countersOf(character.rulebook())) {
        CounterRow row{.entry = counter,
                       .key = keyOf(*counter),
                       .value = counterValue(character.character(), *counter),
                       .cap = character.sheet().stat(counter->id),
                       .settling = counter->hasTag(tags::spendable) ? SpendOne : PayOff,
                       .settle = propose(character, SettleCounter{keyOf(*counter)})};
        if (counter->hasTag(tags::days)) row.settling = WaitOut;
        rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace sheetwright
