#pragma once

#include "packs/read_context.h"

namespace sheetwright::reading {

/// Reads what needs no other entry. All entries get this before any gets readMechanics.
void readFacts(const Node& node, Entry& target);

/// Reads the rest, checking every id, tag and formula against the catalog.
void readMechanics(Context& context, const Node& node);

}  // namespace sheetwright::reading
