#pragma once

#include <stdexcept>
#include <string>

namespace sheetwright {

/// A sheet or pack that cannot be read. what() is "place: cause", where the place is a JSON Pointer or a line.
class FormatError : public std::runtime_error {
public:
    FormatError(const std::string& place, const std::string& cause)
        : std::runtime_error(place.empty() ? cause : place + ": " + cause) {}
};

}  // namespace sheetwright
