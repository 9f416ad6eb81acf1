#pragma once

#include <string>
#include <vector>

#include "sheetwright/format_error.h"

namespace sheetwright {

/// Runs one step of loading. With a list, a mistake is noted there and loading goes on; without, it is thrown.
template <typename Step>
bool attempt(std::vector<std::string>* faults, Step step) {
    try {
        step();
        return true;
    } catch (const FormatError& error) {
        if (faults == nullptr) throw;
        faults->emplace_back(error.what());
        return false;
    }
}

}  // namespace sheetwright
