#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace sheetwright {

/// The standard fixes an engine's output but not a distribution's, so this gives the same draws everywhere.
class SeededDice {
public:
    explicit SeededDice(std::uint64_t seed) : m_engine(seed) {}

    std::size_t below(std::size_t limit) { return static_cast<std::size_t>(m_engine() % limit); }

    template <typename T>
    const T& among(const std::vector<T>& values) {
        return values.at(below(values.size()));
    }

private:
    std::mt19937_64 m_engine;
};

}  // namespace sheetwright
