#pragma once

#include "json/node.h"

// JSON as MessagePack, which is quicker to read.

namespace sheetwright {

std::string packJson(const Json& value);
/// Throws FormatError at the given place.
Json unpackJson(std::string_view bytes, const std::string& place);

}  // namespace sheetwright
