#pragma once

#include "evaluation/scope.h"

namespace sheetwright {

/// Whether the query takes in the entry, apart from its highest spell level.
bool covers(const Query& query, const Entry& entry, const Scope& scope);
/// Nothing if the entry is among the choice's candidates.
std::optional<Reason> whyNotOnOffer(const Choice& choice, const Entry& entry, const Scope& scope);

}  // namespace sheetwright
