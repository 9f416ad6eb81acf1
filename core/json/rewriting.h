#pragma once

#include "json/node.h"

namespace sheetwright {

/// For people to read: what fits on a line stays on one. `indent` is that of the line on which it begins.
std::string laidOutJson(const Json& value, std::size_t indent = 0);

/// The text of `before`, changed as little as it takes to say `after`. Its layout and comments stay, but for those
/// inside a value that goes.
std::string rewrittenJson(std::string_view text, const Json& before, const Json& after);

}  // namespace sheetwright
