#pragma once

#include "sheetwright/change/command.h"

namespace sheetwright {

struct Rename {
    using NeedsNoRules = void;
    std::string name;
};
void run(Change& change, const Rename& command);

/// An empty text removes the detail.
struct SetDetail {
    using NeedsNoRules = void;
    std::string key;
    std::string text;
};
void run(Change& change, const SetDetail& command);

/// A PNG or JPEG image in base64, or nothing.
struct SetPortrait {
    using NeedsNoRules = void;
    std::string image{};
};
void run(Change& change, const SetPortrait& command);

}  // namespace sheetwright
