#include "json/spelling.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sheetwright {
namespace {

bool isBlank(char letter) { return letter == ' ' || letter == '\t'; }

std::size_t editDistance(std::string_view one, std::string_view other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : one) {
        std::size_t diagonal = row.front()++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == other[at - 1] ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({replaced, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

bool NearestWord::consider(std::string_view word) {
    const auto [shorter, longer] = std::minmax({word.size(), m_misspelt.size()});
    if (longer - shorter >= m_distance) return false;
    const std::size_t distance = editDistance(m_misspelt, word);
    if (distance >= m_distance) return false;
    m_distance = distance;
    m_best = word;
    return true;
}

Phrase noSuch(std::string_view kind, std::string_view id, std::string_view nearest) {
    const Phrase pattern =
        nearest.empty() ? phrase("Core", "no %1 \"%2\"") : phrase("Core", R"(no %1 "%2"; did you mean "%3"?)");
    return pattern.with(kind).with(id).with(nearest);
}

Phrase unknownKey(std::string_view key, std::string_view nearest) {
    if (nearest.empty()) return phrase("Core", "the key \"%1\" has no meaning here").with(key);
    return phrase("Core", R"(the key "%1" has no meaning here; did you mean "%2"?)").with(key).with(nearest);
}

std::string asId(std::string word) {
    if (const std::size_t colon = word.find(':');
        colon != std::string::npos && word.find(':', colon + 1) == std::string::npos)
        return asId(word.substr(0, colon)) + ":" + asId(word.substr(colon + 1));
    while (!word.empty() && isBlank(word.back())) word.pop_back();
    if (!word.empty() && isBlank(word.front())) word.erase(word.begin(), std::ranges::find_if_not(word, isBlank));
    for (char& letter : word) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return word;
}

}  // namespace sheetwright
