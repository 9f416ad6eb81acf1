#pragma once

#include <stdexcept>

#include "sheetwright/json/phrase.h"

namespace sheetwright {

/// A sheet or pack that cannot be read. what() is "place: cause", where the place is a JSON Pointer or a line.
struct FormatError : std::runtime_error {
    FormatError(std::string where, Phrase why)
        : std::runtime_error((where.empty() ? "" : where + ": ") + why.english()),
          place(std::move(where)),
          cause(std::move(why)) {}

    std::string place;
    Phrase cause;
};

}  // namespace sheetwright
