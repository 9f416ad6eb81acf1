#pragma once

#include <string_view>

namespace sheetwright {

inline constexpr std::string_view sheetFormatName = "sheetwright-sheet";
inline constexpr std::string_view campaignFormatName = "sheetwright-campaign";
inline constexpr int sheetFormatVersion = 1;

}  // namespace sheetwright
