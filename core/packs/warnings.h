#pragma once

#include <vector>

#include "sheetwright/packs/rulebook.h"

namespace sheetwright {

/// Walks the packs' files as they are written, for what loads but is unlikely to be meant. Loading never calls it.
/// A key or value that does not fit its table is named only if the packs load, since it may otherwise be their fault.
std::vector<FormatError> warningsAbout(const std::vector<Pack>& packs, bool packsLoad);
/// Only those that need no other pack to be seen, so none about spelling.
std::vector<FormatError> warningsAboutValues(const Pack& pack);

}  // namespace sheetwright
