#pragma once

#include <vector>

#include "json/node.h"
#include "sheetwright/json/format_error.h"
#include "sheetwright/packs/vocabulary.h"

namespace sheetwright {

/// Appends a warning for each number in one value that loads but cannot be meant, such as -3 uses, level 99 or a
/// division by zero. The value has the field's type.
void findSenselessNumbers(const Node& value, const vocabulary::Field& field, std::vector<FormatError>& warnings);
/// The same for what only a whole object shows.
void findSenselessNumbers(const Node& object, const vocabulary::Shape& shape, std::vector<FormatError>& warnings);

}  // namespace sheetwright
