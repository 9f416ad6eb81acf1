#pragma once

#include "sheetwright/character/character.h"
#include "sheetwright/evaluation/problem.h"

namespace sheetwright {

/// Warnings for the unknown keys that are close to a known one. Those that are not are taken as meant.
std::vector<Problem> misspeltKeys(const Character& character);

}  // namespace sheetwright
