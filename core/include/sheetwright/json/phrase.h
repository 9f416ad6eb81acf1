#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sheetwright {

/// An English sentence with %1, %2 and so on, kept apart from their values so that the application can translate it.
struct Phrase {
    const char* context = "";
    const char* pattern = "%1";
    std::vector<std::string> values{};

    [[nodiscard]] Phrase with(std::string_view value) const;
    [[nodiscard]] Phrase with(std::size_t value) const { return with(std::to_string(value)); }
    /// The values put into this wording of the pattern.
    [[nodiscard]] std::string filledInto(std::string_view wording) const;
    [[nodiscard]] std::string english() const { return filledInto(pattern); }
};

/// Qt Linguist collects the patterns from the calls of this function.
inline Phrase phrase(const char* context, const char* pattern) { return {.context = context, .pattern = pattern}; }

}  // namespace sheetwright
