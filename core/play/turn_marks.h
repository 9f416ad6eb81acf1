#pragma once

// The keys of PlayState::turn.

#include <string>
#include <string_view>

namespace sheetwright::turn_marks {

inline constexpr std::string_view action = "action";
inline constexpr std::string_view attack = "attack";
inline constexpr std::string_view bonus = "bonus";
inline constexpr std::string_view reaction = "reaction";
inline std::string ofRider(const std::string& id) { return "rider:" + id; }

}  // namespace sheetwright::turn_marks
