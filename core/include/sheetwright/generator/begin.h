#pragma once

#include <string>

#include "sheetwright/change/command.h"

namespace sheetwright {

/// Gives a character without levels the highest array in the suggested order, levels in a class, and an archetype,
/// which is planned if its level is not reached. All else stays open, so an archetype that asks for a race is a
/// problem until there is one.
struct BeginAs {
    std::string classId;
    std::string archetype;  ///< Empty leaves it open.
    int level = 1;
};
void run(Change& change, const BeginAs& command);

}  // namespace sheetwright
