#pragma once

#include "evaluation/problem_log.h"
#include "evaluation/replay_queue.h"

namespace sheetwright {

/// Reports what shows only once the build is finished, such as too much gear, or picks that no choice asked for.
void runFinalChecks(BuildState& build, const ReplayQueue& queue, ProblemLog& log);

}  // namespace sheetwright
