#include "change/running.h"

#include <algorithm>

#include "packs/catalog.h"

namespace sheetwright {

const Entry* sourceOf(const Rulebook& rulebook, const Running& running) {
    return rulebook.catalog().findReference(running.source);
}

const Entry* concentratedOn(const Rulebook& rulebook, const PlayState& state) {
    if (state.concentration.empty()) return nullptr;
    for (const Running& running : state.running) {
        const Entry* entry = running.concentration ? sourceOf(rulebook, running) : nullptr;
        if (entry != nullptr && entry->key == state.concentration) return entry;
    }
    return rulebook.find(Kind::Spell, state.concentration);
}

const Entry* findSwitchEntry(const Rulebook& rulebook, std::string_view key, const Entry* owner) {
    const Entry* found = nullptr;
    for (const Entry* entry : rulebook.catalog().withKey(key)) {
        const bool isOwn = owner != nullptr && (entry == owner || entry->parent == owner);
        if (entry->definition().isSwitch && (found == nullptr || isOwn)) found = entry;
    }
    return found;
}

std::vector<Running> allRunning(const Evaluation& character, const PlayState& state) {
    std::vector<Running> all = state.running;
    const Entry* held = concentratedOn(character.rulebook(), state);
    const bool isHeldAlone = held != nullptr && std::ranges::none_of(all, &Running::concentration);
    if (isHeldAlone)
        all.push_back({.source = referenceTo(*held), .concentration = true, .rounds = held->definition().lastsRounds});
    const std::size_t heldIndex = all.size() - 1;
    for (const std::string& key : state.switchedOn) {
        const auto& switches = character.sheet().switches;
        const auto line = std::ranges::find(switches, key, [](const SwitchLine& any) { return any.entry->key; });
        // A spell that a file has switched on is running, even if its rules need no switch.
        const Entry* spell = character.rulebook().find(Kind::Spell, key);
        const Entry* known = spell != nullptr && !spell->definition().isSwitch ? spell : nullptr;
        if (line != switches.end()) known = line->entry;
        if (known == nullptr || std::ranges::count(all, key, &Running::on) > 0) continue;
        const Entry& entry = *known;
        if (isHeldAlone && (held == &entry || held == entry.parent)) {
            all[heldIndex].on = entry.key;
        } else {
            all.push_back({.source = referenceTo(entry), .on = entry.key, .rounds = entry.definition().lastsRounds});
        }
    }
    for (const std::string& id : state.conditions) {
        const Entry* condition = character.rulebook().find(Kind::Condition, id);
        if (condition == nullptr || !condition->definition().lastsRounds) continue;
        if (std::ranges::count(all, referenceTo(*condition), &Running::source) == 0)
            all.push_back({.source = referenceTo(*condition), .rounds = condition->definition().lastsRounds});
    }
    return all;
}

void startRunning(Change& change, Running running) {
    PlayState& state = change.state();
    std::erase_if(state.running, [&](const Running& other) {
        const bool isSame = other.source == running.source && other.given == running.given && other.on == running.on;
        return isSame && !other.concentration;
    });
    if (!running.on.empty() && !isSwitchedOn(state, running.on)) state.switchedOn.push_back(running.on);
    state.running.push_back(std::move(running));
}

void stopRunning(Change& change, const std::function<bool(const Running&)>& isMeant) {
    PlayState& state = change.state();
    std::vector<Running> all = allRunning(change.now(), state);
    if (std::ranges::none_of(all, isMeant)) return;
    const auto stopped = std::ranges::stable_partition(all, std::not_fn(isMeant));
    state.running.assign(all.begin(), stopped.begin());
    for (const Running& running : stopped) {
        if (std::ranges::count(state.running, running.on, &Running::on) == 0) std::erase(state.switchedOn, running.on);
        const Entry* entry = sourceOf(change.rulebook(), running);
        if (entry != nullptr && entry->kind == Kind::Condition) std::erase(state.conditions, entry->id);
        // Settling tells of the end of concentration.
        if (running.concentration) {
            state.concentration.clear();
        } else if (entry != nullptr) {
            change.tell(EffectEnded{entry});
        }
    }
}

void endEffect(Change& change, const Entry& entry) {
    const std::string reference = referenceTo(entry);
    const bool isSwitch = entry.definition().isSwitch;
    stopRunning(change, [&](const Running& running) {
        // What ends a spell on the character leaves alone a casting on others.
        return isSwitch ? running.on == entry.key : running.source == reference;
    });
    if (entry.kind == Kind::Condition && std::erase(change.state().conditions, entry.id) > 0)
        change.tell(EffectEnded{&entry});
}

void passRounds(Change& change, std::int64_t rounds) {
    PlayState& state = change.state();
    state.running = allRunning(change.now(), state);
    for (Running& running : state.running) {
        if (running.rounds) running.rounds = static_cast<int>(std::max<std::int64_t>(0, *running.rounds - rounds));
    }
    stopRunning(change, [](const Running& running) { return running.rounds == 0; });
}

}  // namespace sheetwright
