#pragma once

#include "sheetwright/json/one_slip.h"
#include "sheetwright/json/phrase.h"

namespace sheetwright {

/// Finds the word that a misspelt one most likely means.
class NearestWord {
public:
    explicit NearestWord(std::string_view misspelt) : m_misspelt(misspelt), m_distance((misspelt.size() / 3) + 1) {}

    /// Whether it is the nearest so far.
    bool consider(std::string_view word);
    /// Empty if none is close.
    [[nodiscard]] const std::string& best() const { return m_best; }

private:
    std::string_view m_misspelt;
    std::size_t m_distance;
    std::string m_best;
};

/// Says that there is no such thing, and what may have been meant.
Phrase noSuch(std::string_view kind, std::string_view id, std::string_view nearest);

/// The same for a key of an object.
Phrase unknownKey(std::string_view key, std::string_view nearest);

/// In lower case and without the spaces around it, or around the colon of "kind:id".
std::string asId(std::string word);

}  // namespace sheetwright
