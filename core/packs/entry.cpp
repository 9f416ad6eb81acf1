#include "sheetwright/packs/entry.h"

#include "packs/definition.h"

namespace sheetwright {

Entry::Entry() : m_definition(std::make_unique<Definition>()) {}
Entry::Entry(Entry&& other) noexcept = default;
Entry& Entry::operator=(Entry&& other) noexcept = default;
Entry::~Entry() = default;

int ArrayFacts::pointsLeft(const std::array<int, 6>& assigned) const {
    int left = budget;
    for (const int score : assigned) left -= prices.contains(score) ? prices.at(score) : 0;
    return left;
}

bool ArrayFacts::allows(const std::array<int, 6>& assigned) const {
    if (isFixed()) return std::ranges::is_permutation(assigned, scores);
    const auto [least, most] = std::ranges::minmax(assigned);
    return least >= lowest() && most <= highest() && pointsLeft(assigned) >= 0;
}

}  // namespace sheetwright
