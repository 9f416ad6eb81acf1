#pragma once

// Several weeks of downtime in a row, of one activity or of many.

#include "sheetwright/downtime/activities.h"

namespace sheetwright {

using Schedule = std::vector<SpendDowntime>;

/// Work that is finished early gives way to what follows. It stops at the first week that is refused.
struct FollowSchedule {
    Schedule schedule;
};
void run(Change& change, const FollowSchedule& command);

/// What is still to do after the command: nothing, unless it stopped.
Schedule remainderOf(Schedule schedule, const Applied& result);

/// Days at the slowest and costs at the dearest, without wagers, fines, complications or earnings.
struct ScheduleBill {
    struct Line {
        int days = 0;
        std::int64_t copper = 0;
        std::optional<Reason> refusal{};  ///< Never for want of money, which an earlier week may bring.
        bool offersLapse = false;         ///< Later days pass before its offers can be taken.
    };

    std::vector<Line> lines;
    int days = 0;
    std::int64_t copper = 0;
    bool exceedsPurse = false;
};

ScheduleBill billOf(const Evaluation& character, const Schedule& schedule);

}  // namespace sheetwright
