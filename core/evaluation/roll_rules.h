#pragma once

#include "evaluation/scope.h"

namespace sheetwright {

/// Every advantage, disadvantage, added die and sure failure that holds from this standpoint: for the named rolls
/// or, if none is named, for all.
std::vector<RollRule> rollRulesOf(const Scope& scope, const Words& wanted = {});

/// What advantage or disadvantage on a skill's checks does to its passive score; nothing if they cancel.
std::optional<Term> passiveTerm(const Entry& skill, const Scope& scope);

}  // namespace sheetwright
