#include "downtime/counters.h"

#include "gear/belongings.h"
#include "play/bookkeeping.h"
#include "sheetwright/gear/inventory.h"

namespace sheetwright {
namespace {

constexpr std::string_view counterPrefix = "counter.";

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

bool isWork(const Rulebook& rulebook, std::string_view activityId, ActivityKind work) {
    const Entry* activity = rulebook.find(Kind::Activity, activityId);
    return activity != nullptr && activity->activity() && activity->activity()->work == work;
}

void advanceCalendar(Character& character, const Rulebook& rulebook, int days) {
    PlayState& state = character.state;
    state.day = bounded(std::int64_t{state.day} + days);
    if (days > 0) state.deals.clear();
    for (const Entry* counter : countersOf(rulebook)) {
        if (counter->hasTag(tags::days)) setCounter(character, *counter, counterValue(character, *counter) - days);
    }
    const auto isBuilding = [&](const Project& project) {
        return isWork(rulebook, project.activity, ActivityKind::Build);
    };
    for (Project& project : state.projects) {
        if (!isBuilding(project)) continue;
        project.done = bounded(std::int64_t{project.done} + days);
        if (project.done >= project.needed) state.homes.push_back(project.option);
    }
    std::erase_if(state.projects,
                  [&](const Project& project) { return isBuilding(project) && project.done >= project.needed; });
}

Character afterSettling(const Evaluation& character, const Entry& counter) {
    Character next = character.character();
    const int value = counterValue(next, counter);
    if (value == 0) throw Refused(Bar::NoUses, {.subject = counter.name, .needed = 1});
    const bool isDebt = counter.id == stats::counterDebt;
    int settled = counter.hasTag(tags::days) ? value : 1;
    if (isDebt) settled = std::min(value, bounded(copperIn(next.purse)) / copperPerGold);
    if (settled == 0) throw Refused(Bar::TooPoor, {.needed = copperPerGold, .actual = bounded(copperIn(next.purse))});
    JournalEntry& entry = addToJournal(next, "settle", settled);
    entry.what = keyOf(counter);
    entry.copper = isDebt ? -settled * copperPerGold : 0;
    if (isDebt) pay(next.purse, settled * copperPerGold);
    if (counter.hasTag(tags::days)) advanceCalendar(next, character.rulebook(), settled);
    setCounter(next, counter, value - settled);
    return next;
}

}  // namespace sheetwright
