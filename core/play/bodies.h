#pragma once

// Forms and allies, as the rest of play needs them.

#include "change/change.h"
#include "evaluation/numbers.h"
#include "packs/action_rules.h"
#include "sheetwright/play/creatures.h"

namespace sheetwright {

/// What holds the character in another shape; null if nothing does.
template <typename State>
auto* runningForm(State& state) {
    const auto found =
        std::ranges::find_if(state.running, [](const Running& running) { return !running.form.empty(); });
    return found == state.running.end() ? nullptr : &*found;
}

/// The active grant of an entry, or null.
const Grant* findGrant(const BuildState& build, const Entry& entry);
/// A creature as it stands under what brought it. That grant must outlive the result.
Grant creatureUnder(const Grant& source, const Entry& creature);
/// The creatures that an action offers, the strongest first.
Entries candidatesOf(const CreatureRule& rule, const Scope& scope, const Sheet& sheet);
void callAllies(Change& change, const Entry& source, const Entry& creature, int count, bool adds, bool bound);

}  // namespace sheetwright
