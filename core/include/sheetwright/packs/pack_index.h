#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sheetwright/packs/rulebook.h"

// An index holds stacks of packs that have been laid and checked, so that a rulebook need read only the entries that
// are used. The build makes it, and only programs of the same build read it.

namespace sheetwright {

/// The stacks by any names. Throws FormatError for a mistake in a pack.
std::string writePackIndex(const std::map<std::string, std::vector<Pack>>& stacks);

/// Nothing if the index has no stack of this name. The bytes must outlive the rulebook. Throws FormatError.
std::optional<Rulebook> rulebookInIndex(std::string_view index, std::string_view name);

}  // namespace sheetwright
