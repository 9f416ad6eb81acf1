#pragma once

#include <string_view>

#include "sheetwright/json/phrase.h"

namespace sheetwright {

/// Says in plain words why a text is not JSON, and where. It takes the number of bytes that the parser had read,
/// and the parser's own message.
Phrase syntaxErrorIn(std::string_view text, std::size_t bytesRead, std::string_view message);

}  // namespace sheetwright
