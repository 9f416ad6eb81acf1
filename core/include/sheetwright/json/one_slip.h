#pragma once

#include <string_view>

namespace sheetwright {

/// Whether one letter added, dropped or changed, or two that are swapped, make the one word the other.
bool isOneSlipFrom(std::string_view word, std::string_view known);

}  // namespace sheetwright
