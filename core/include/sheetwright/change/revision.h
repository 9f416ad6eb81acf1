#pragma once

#include "sheetwright/character/character.h"

namespace sheetwright {

/// The way from one version of a character to another, for undo and redo. Of the parts that can be large, it holds
/// only what differs, so a long history costs little memory.
class Revision {
public:
    Revision(const Character& from, const Character& to);

    /// The second version, given the first.
    [[nodiscard]] Character appliedTo(const Character& from) const;

private:
    /// The entries of a list that come between those that stay at its two ends.
    template <typename List>
    struct Splice {
        Splice(const List& from, const List& to);
        [[nodiscard]] List appliedTo(const List& from) const;

        std::ptrdiff_t keptFront = 0;
        std::ptrdiff_t keptBack = 0;
        List middle;
    };

    Splice<std::vector<Level>> m_levels;
    Splice<std::vector<Level>> m_planned;
    Splice<std::vector<LastingChange>> m_changes;
    Splice<std::vector<Possession>> m_inventory;
    Splice<std::vector<JournalEntry>> m_journal;
    Splice<std::vector<Note>> m_notes;
    Splice<std::string> m_portrait;
    bool m_sameDetails;
    Character m_rest;
};

}  // namespace sheetwright
