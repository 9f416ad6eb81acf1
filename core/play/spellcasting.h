#pragma once

// What every casting has to get past, and what may follow it.

#include "change/change.h"
#include "evaluation/numbers.h"

namespace sheetwright {

std::optional<Reason> refusalToCast(const Evaluation& character);
/// Whether exhaustion can ever pay for a spell of this level. It takes slots of that level, spent or not.
bool canChannel(const Sheet& sheet, int level);
std::optional<Reason> refusalToChannel(const Evaluation& character, int level);
/// Rolls for wild magic, if a levelled spell of this class risks it.
void checkForSurge(Change& change, const Entry& spell, const Entry* casterClass);

}  // namespace sheetwright
