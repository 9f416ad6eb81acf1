#include "character/tally.h"

#include <algorithm>

namespace sheetwright {

int bounded(std::int64_t value) {
    constexpr std::int64_t most = 1'000'000'000;
    return static_cast<int>(std::clamp(value, -most, most));
}

int countOf(const Tally& tally, std::string_view key) {
    const auto found = tally.find(key);
    return found == tally.end() ? 0 : found->second;
}

void setCount(Tally& tally, std::string_view key, std::int64_t count) {
    if (count > 0) {
        tally[std::string(key)] = bounded(count);
    } else {
        tally.erase(std::string(key));
    }
}

void addCount(Tally& tally, std::string_view key, std::int64_t count) {
    setCount(tally, key, countOf(tally, key) + count);
}

}  // namespace sheetwright
