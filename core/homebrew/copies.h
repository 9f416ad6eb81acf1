#pragma once

#include "json/node.h"
#include "sheetwright/homebrew/pack_draft.h"

namespace sheetwright::homebrew {

/// An entry with its features, to stand under another reference. What names the original, such as its switch, its
/// charges or its class's level, names the copy. So it does for the owner of a feature that goes to another.
Json copyOf(const PackDraft& draft, const Subject& original, const std::string& reference, const std::string& owner);

}  // namespace sheetwright::homebrew
