#include "json/spelling.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sheetwright {
namespace {

bool isBlank(char letter) { return letter == ' ' || letter == '\t'; }

/// The fewest slips that turn one word into the other: a letter added, lost or changed, or two exchanged.
std::size_t editDistance(std::string_view one, std::string_view other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> last(row.size());
    std::vector<std::size_t> beforeLast(row.size());
    for (std::size_t down = 1; down <= one.size(); ++down) {
        std::swap(beforeLast, last);
        std::swap(last, row);
        row.front() = down;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = last[at - 1] + (one[down - 1] == other[at - 1] ? 0 : 1);
            row[at] = std::min({replaced, last[at] + 1, row[at - 1] + 1});
            const bool exchanged =
                down > 1 && at > 1 && one[down - 1] == other[at - 2] && one[down - 2] == other[at - 1];
            if (exchanged) row[at] = std::min(row[at], beforeLast[at - 2] + 1);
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

bool isOneSlipFrom(std::string_view word, std::string_view known) {
    const bool nearInLength = word.size() <= known.size() + 1 && known.size() <= word.size() + 1;
    return nearInLength && editDistance(word, known) == 1;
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
