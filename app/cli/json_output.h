#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "files/checked.h"
#include "sheetwright/campaign/comparison.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::cli {

/// If it was judged by the house rules that the sheet itself names, each is among the warnings.
std::string checkAsJson(const Checked& checked, bool byOwnRules);
std::string differencesAsJson(const std::vector<Difference>& found);
std::string entriesAsJson(const std::vector<const Entry*>& entries);

}  // namespace sheetwright::cli
