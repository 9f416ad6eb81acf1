#pragma once

#include "sheetwright/change/command.h"

namespace sheetwright {

/// Without a class: the first planned level or, with none, a level in the last class.
struct LevelUp {
    std::string classId{};
};
void run(Change& change, const LevelUp& command);

/// With a plan, the level goes back into it, or all that follows would move down.
struct LevelDown {};
void run(Change& change, const LevelDown& command);

/// Plans levels in the last class, up to this one.
struct PlanUpTo {
    int level = 0;
};
void run(Change& change, const PlanUpTo& command);

struct DropPlanFrom {
    int level = 0;
};
void run(Change& change, const DropPlanFrom& command);

/// Without a roll, the level has the fixed value.
struct SetHitDie {
    int level = 0;
    std::optional<int> roll{};
};
void run(Change& change, const SetHitDie& command);

/// The sides of the die that may be rolled for a level's hit points; 0 where the value is fixed.
int hitDieToRoll(const Evaluation& character, int level);

struct Timeline {
    struct Row {
        int level = 0;
        std::string className;
        int classLevel = 0;
        bool planned = false;
        std::optional<Problem> problem{};
    };

    std::vector<Row> rows;  ///< The levels reached, then the plan.
    /// The highest level that can still be planned; 0 if none can.
    int plannableUpTo = 0;
};

Timeline timelineOf(const Evaluation& character);

}  // namespace sheetwright
