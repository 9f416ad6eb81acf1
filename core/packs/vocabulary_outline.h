#pragma once

#include "sheetwright/packs/vocabulary.h"

namespace sheetwright::vocabulary {

/// The shapes that kinds, effects and conditions have as their bases, each once, the most general first.
std::vector<const Shape*> basesOf(std::span<const Shape> shapes);

/// Every shape that stands under some key, and the bases of those, each once, in the order of first mention.
std::vector<const Shape*> nestedShapes();

/// The name with hyphens for its spaces, as in a link.
std::string slugOf(std::string_view name);

}  // namespace sheetwright::vocabulary
