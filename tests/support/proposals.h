#pragma once

#include "support/commands.h"

namespace sheetwright::test {

/// Makes seeded choices.
class Chooser {
public:
    explicit Chooser(std::uint64_t seed) : m_dice(seededDice(seed)) {}

    [[nodiscard]] const DiceSource& dice() const { return m_dice; }
    /// From 1.
    [[nodiscard]] int upTo(int most) const { return m_dice({.sides = std::max(1, most)}).value_or(Faces{1}).front(); }
    template <typename T>
    [[nodiscard]] T among(const std::vector<T>& values) const {
        return values.at(static_cast<std::size_t>(upTo(static_cast<int>(values.size()))) - 1);
    }

private:
    DiceSource m_dice;
};

/// All that one view, drawn at random, lists.
std::vector<Proposal> proposalsOfAnyView(const Evaluation& character, const Chooser& chooser);
/// A command that a player types in rather than picks from a list. The rules may refuse it.
Command anyTypedCommand(const Evaluation& character, const Chooser& chooser);

}  // namespace sheetwright::test
