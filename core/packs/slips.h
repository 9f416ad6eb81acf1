#pragma once

#include <map>
#include <string>
#include <vector>

#include "json/node.h"
#include "sheetwright/json/format_error.h"
#include "sheetwright/packs/vocabulary.h"

namespace sheetwright {

/// Some keys take any word, such as a school or a damage type, so a misspelt one loads and then matches nothing.
/// This finds the new words that are one slip from a word of the program's or of an earlier pack's.
class SlipSearch {
public:
    SlipSearch();

    void startPack() { ++m_pack; }
    void noteEntry(Kind kind, const std::string& id);
    /// The value has the field's type.
    void noteValue(const Node& value, const vocabulary::Field& field);
    [[nodiscard]] std::vector<FormatError> warnings() const;

private:
    struct Use {
        std::string_view glossary;
        std::string word;
        int pack = 0;
        std::string place;
    };

    void define(std::string_view glossary, std::string_view word);

    int m_pack = 0;
    /// By glossary and word, the pack that first used it; 0 for a word that is defined, and so is no slip.
    std::map<std::string_view, std::map<std::string, int>> m_firstUses;
    std::vector<Use> m_newUses;
};

}  // namespace sheetwright
