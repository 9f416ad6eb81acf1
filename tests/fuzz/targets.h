#pragma once

#include <string>
#include <string_view>

namespace sheetwright::fuzz {

/// Reads the input as a "sheet", "campaign", "pack", "expression" or "dice", and evaluates with it.
/// Refusing it is fine; anything else that goes wrong is a fault.
/// Returns why the input was refused, which is empty if it loaded.
std::string run(std::string_view target, std::string_view input);

}  // namespace sheetwright::fuzz
