#pragma once

#include "sheetwright/character/character.h"

namespace sheetwright {

/// After the last level. The effects are a JSON list.
void addImportedGift(Character& character, const std::string& label, const std::string& note, std::string effects);

}  // namespace sheetwright
