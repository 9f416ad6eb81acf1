#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "exchange/importer.h"
#include "files/checked.h"
#include "sheetwright/campaign/audit.h"
#include "sheetwright/downtime/activities.h"
#include "sheetwright/evaluation/evaluation.h"
#include "sheetwright/play/actions.h"
#include "sheetwright/transfer/conversion.h"

namespace sheetwright::cli {

/// If it was judged by the house rules that the sheet itself names, each is among the warnings.
std::string checkAsJson(const Checked& checked, bool byOwnRules);
std::string findingsAsJson(const std::vector<Finding>& found, const Rulebook& rulebook);
std::string importAsJson(const exchange::Imported& imported);
std::string conversionAsJson(const Conversion& conversion);
std::string forecastAsJson(const Forecast& forecast);
std::string downtimeAsJson(const Applied& result);
std::string actionsAsJson(const std::vector<ActionRow>& rows);
std::string playAsJson(const Applied& result);
/// Mundane items are described as they are for the reader.
std::string entriesAsJson(const std::vector<const Entry*>& entries, const Evaluation& reader);

}  // namespace sheetwright::cli
