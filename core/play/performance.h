#pragma once

#include "play/action_plan.h"

namespace sheetwright {

/// Carries out a plan that has no refusal, tells of it, and returns what it did.
Performed carryOut(Change& change, const ActionPlan& plan);

}  // namespace sheetwright
