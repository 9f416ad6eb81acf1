#include "transfer/pairing.h"

#include <algorithm>

namespace sheetwright {

void Pairing::seatAll() {
    for (std::size_t taker = 0; taker < m_allowed.size(); ++taker) {
        std::vector<bool> tried(m_takerAt.size());
        if (std::ranges::count(m_takerAt, taker) == 0) seat(taker, tried);
    }
}

/// Kuhn's algorithm: a free place, or else one whose taker can move on.
bool Pairing::seat(std::size_t taker, std::vector<bool>& tried) {
    const std::vector<std::size_t>& places = m_allowed.at(taker);
    auto found = std::ranges::find_if(places, [&](std::size_t place) { return !m_takerAt.at(place); });
    if (found == places.end()) {
        found = std::ranges::find_if(places, [&](std::size_t place) {
            const std::optional<std::size_t> holder = m_takerAt.at(place);
            if (!holder || tried.at(place)) return false;
            tried.at(place) = true;
            return seat(*holder, tried);
        });
    }
    if (found != places.end()) m_takerAt.at(*found) = taker;
    return found != places.end();
}

}  // namespace sheetwright
