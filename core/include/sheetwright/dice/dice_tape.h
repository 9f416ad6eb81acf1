#pragma once

#include "sheetwright/dice/dice_source.h"

namespace sheetwright {

/// Remembers faces by their kind of die and their purpose. So a command that is applied again, with a rider or
/// another Hit Die, keeps all that it has rolled.
class DiceTape {
public:
    /// Plays the tape from its start, and records what it has to take from `fresh`. The tape must outlive the source.
    [[nodiscard]] DiceSource replay(DiceSource fresh);
    /// The dice that `fresh` last failed to give.
    [[nodiscard]] const Pool& missing() const { return m_missing; }
    void add(const Pool& pool, const Faces& faces);

private:
    using Track = std::pair<int, const Entry*>;

    std::map<Track, Faces> m_faces;
    Pool m_missing;
};

}  // namespace sheetwright
