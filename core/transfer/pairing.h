#pragma once

#include <optional>
#include <vector>

namespace sheetwright {

/// Gives as many takers as possible a place of their own. A taker that has one keeps one, though it may be moved, so
/// those that are seated first count most.
class Pairing {
public:
    Pairing(std::size_t takers, std::size_t places) : m_allowed(takers), m_takerAt(places) {}

    /// The places are tried in the order in which they are allowed.
    void allow(std::size_t taker, std::size_t place) { m_allowed.at(taker).push_back(place); }
    /// Finds places for those that have none, from the first to the last.
    void seatAll();
    [[nodiscard]] std::optional<std::size_t> takerAt(std::size_t place) const { return m_takerAt.at(place); }

private:
    bool seat(std::size_t taker, std::vector<bool>& tried);

    std::vector<std::vector<std::size_t>> m_allowed;
    std::vector<std::optional<std::size_t>> m_takerAt;
};

}  // namespace sheetwright
