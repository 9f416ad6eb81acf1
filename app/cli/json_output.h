#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "files/checked.h"
#include "sheetwright/campaign/comparison.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::cli {

std::string checkAsJson(const Checked& checked);
std::string differencesAsJson(const std::vector<Difference>& found);
std::string entriesAsJson(const std::vector<const Entry*>& entries);

}  // namespace sheetwright::cli
