#pragma once

#include "packs/read_context.h"

namespace sheetwright::reading {

/// Reads the part of a creature's block that needs no other entry.
void readCreatureFacts(const Fields& block, Entry& target);

/// Reads the rest, whose numbers may be formulas.
StatBlock readStatBlock(Context& context, const Fields& block);

}  // namespace sheetwright::reading
