#pragma once

#include "sheetwright/change/command.h"

namespace sheetwright {

/// At a table that has used milestones, the count starts from what the level needs.
struct GainExperience {
    int amount = 0;
};
void run(Change& change, const GainExperience& command);

struct SetExperience {
    int total = 0;
};
void run(Change& change, const SetExperience& command);

/// Switches between experience and milestones. Switching back brings back the total.
struct CountExperience {
    bool on = true;
};
void run(Change& change, const CountExperience& command);

/// The least experience that a level needs.
int experienceFor(const Rulebook& rulebook, int level);
/// Counts experience or not, as the character's campaign has it.
void followAdvancement(Change& change);

}  // namespace sheetwright
