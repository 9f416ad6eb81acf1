#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "evaluation/build_state.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

using OptionsByPath = std::map<std::string, std::vector<Option>, std::less<>>;

/// Asks a replay to list the options of one choice or, without a path, of all that have room.
struct OptionRequest {
    std::optional<std::string_view> path;
    const BuildState* finished = nullptr;  ///< From an earlier replay, to see what later levels have picked.
    OptionsByPath options;

    [[nodiscard]] bool asksFor(const ChoiceLine& line) const {
        if (path) return *path == line.path;
        return line.room > 0 && line.timing != ChoiceTiming::Copied;
    }

    /// Whether the rest of the replay could add nothing.
    [[nodiscard]] bool isAnswered() const { return path && !options.empty(); }
};

}  // namespace sheetwright
