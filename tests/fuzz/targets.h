#pragma once

#include <string_view>

namespace sheetwright::fuzz {

/// Reads the input as a "sheet", "campaign", "pack", "expression" or "dice", and evaluates with it.
/// Refusing it is fine; anything else that goes wrong is a fault.
void run(std::string_view target, std::string_view input);

}  // namespace sheetwright::fuzz
