#include "sheetwright/dice/dice_tape.h"

#include <memory>

namespace sheetwright {

void DiceTape::add(const Pool& pool, const Faces& faces) {
    Faces& track = m_faces[{pool.sides, pool.purpose}];
    track.insert(track.end(), faces.begin(), faces.end());
}

DiceSource DiceTape::replay(DiceSource fresh) {
    const auto played = std::make_shared<std::map<Track, int>>();
    return [this, played, fresh = std::move(fresh)](const Pool& pool) -> std::optional<Faces> {
        const Track track(pool.sides, pool.purpose);
        int& position = (*played)[track];
        const int lacking = position + pool.count - static_cast<int>(m_faces[track].size());
        if (lacking > 0) {
            m_missing = {.count = lacking, .sides = pool.sides, .purpose = pool.purpose};
            const std::optional<Faces> more = fresh(m_missing);
            if (!more) return std::nullopt;
            add(pool, *more);
        }
        const auto first = m_faces[track].begin() + position;
        position += pool.count;
        return Faces(first, first + pool.count);
    };
}

}  // namespace sheetwright
