#pragma once

#include <string>
#include <string_view>

namespace sheetwright::fuzz {

/// Imports the input, whichever program's it is, and saves and exports the result. Refusing it is fine; anything else
/// that goes wrong is a fault. Returns why the input was refused, which is empty if it was imported.
std::string runImport(std::string_view input);

}  // namespace sheetwright::fuzz
