#pragma once

// JSON Pointers into the sheet file, by which choices and problems say where they stand.

#include <string>
#include <string_view>

#include "evaluation/build_state.h"

namespace sheetwright {

inline std::string elementPath(std::string_view listPath, std::size_t index) {
    return std::string(listPath) + "/" + std::to_string(index);
}

inline std::string inventoryPath(const Carried& carried) { return elementPath("/inventory", carried.index); }

/// The path of the nearest choice that led to the grant; empty if there was none.
inline std::string choicePathOf(const Grant& grant, const BuildState& build) {
    if (grant.choice != nullptr) return build.choices[grant.line].path;
    if (grant.parent == nullptr) return "";
    return choicePathOf(*grant.parent, build);
}

}  // namespace sheetwright
