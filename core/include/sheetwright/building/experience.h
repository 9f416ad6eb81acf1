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

}  // namespace sheetwright
