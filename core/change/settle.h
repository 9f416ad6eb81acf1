#pragma once

#include "change/change.h"

namespace sheetwright {

/// Ends, in a fixed order, what has lost its cause between now() and next(). It refunds nothing, and leaves alone
/// whatever was odd before.
void endWhatLostItsCause(Change& change);

}  // namespace sheetwright
