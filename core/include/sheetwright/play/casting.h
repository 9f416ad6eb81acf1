#pragma once

#include "sheetwright/change/command.h"

namespace sheetwright {

/// Casts a spell of which only the slot's level is known, a pact slot first. A cantrip is level 0.
struct CastUnnamed {
    int slotLevel = 0;
    bool channeled = false;  ///< A level of exhaustion pays in place of the slot.
};
void run(Change& change, const CastUnnamed& command);

}  // namespace sheetwright
