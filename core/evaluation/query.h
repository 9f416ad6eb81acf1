#pragma once

#include "evaluation/scope.h"

namespace sheetwright {

/// Whether the query takes in the entry, apart from its highest spell level.
bool covers(const Query& query, const Entry& entry, const Scope& scope);

}  // namespace sheetwright
