#pragma once

#include "evaluation/build_state.h"

namespace sheetwright {

/// Makes warnings of the problems in the prepared and copied lists that only a training has caused.
void excuseListsOutdatedByTraining(BuildState& build);

}  // namespace sheetwright
