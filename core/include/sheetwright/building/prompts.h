#pragma once

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// Questions that help to write one of the details, such as "bonds": the background's, then those for anybody.
std::vector<std::string> promptsFor(const Evaluation& character, std::string_view detail);

}  // namespace sheetwright
