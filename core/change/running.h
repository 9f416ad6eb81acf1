#pragma once

// Starting, timing and ending spells, switches and conditions.

#include "change/change.h"

namespace sheetwright {

inline bool isSwitchedOn(const PlayState& state, std::string_view key) {
    return std::ranges::find(state.switchedOn, key) != state.switchedOn.end();
}

/// Null if the packs no longer have it.
const Entry* sourceOf(const Rulebook& rulebook, const Running& running);
/// The spell or feature that the character concentrates on, or null.
const Entry* concentratedOn(const Rulebook& rulebook, const PlayState& state);
/// The entry of a switch, preferring one that belongs to `owner`. Null if there is none.
const Entry* findSwitchEntry(const Rulebook& rulebook, std::string_view key, const Entry* owner = nullptr);

/// All that is under way. A file may name a switch, a condition or concentration alone, and that counts as just begun.
std::vector<Running> allRunning(const Evaluation& character, const PlayState& state);

/// It takes the place of an earlier start of the same.
void startRunning(Change& change, Running running);
/// Ends those for which the test holds, with their switches, and says so.
void stopRunning(Change& change, const std::function<bool(const Running&)>& isMeant);
/// Ends a condition, a switch or a spell. Any other entry is left alone.
void endEffect(Change& change, const Entry& entry);
/// Counts down, and ends what is over.
void passRounds(Change& change, std::int64_t rounds);

}  // namespace sheetwright
