#pragma once

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// A counter's stat is its cap, if above 0.
Entries countersOf(const Rulebook& rulebook);
int counterValue(const Character& character, const Entry& counter);
void setCounter(Character& character, const Entry& counter, std::int64_t value);
/// False for an activity that the packs lack.
bool isActivityOfKind(const Rulebook& rulebook, std::string_view activityId, ActivityKind kind);
/// Ends what does not last a day: spells, switches, and conditions that pass by themselves.
void endPassingEffects(PlayState& state, const Rulebook& rulebook);
/// Lets days go by: sentences run down, and builders build.
void advanceCalendar(Character& character, const Rulebook& rulebook, int days);

}  // namespace sheetwright
