#pragma once

#include <nlohmann/json.hpp>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::test {

/// Takes one step of a case's "play", checks what it "gives", and returns the character after it.
Evaluation playStep(const Evaluation& character, const nlohmann::json& step);

}  // namespace sheetwright::test
