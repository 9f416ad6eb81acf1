#pragma once

#include <string>
#include <vector>

#include "sheetwright/json/format_error.h"

namespace sheetwright {

/// Runs one step of loading. With a list, a mistake is noted there and loading goes on; without, it is thrown.
template <typename Step>
bool attempt(std::vector<FormatError>* faults, Step step) {
    try {
        step();
        return true;
    } catch (const FormatError& error) {
        if (faults == nullptr) throw;
        faults->push_back(error);
        return false;
    }
}

}  // namespace sheetwright
