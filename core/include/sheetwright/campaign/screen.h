#pragma once

// What the DM rolls and looks up beside the rules.

#include "sheetwright/campaign/party.h"

namespace sheetwright {

enum class TableUse : std::uint8_t {
    Reading,  ///< There is nothing to roll.
    Die,
    Check,  ///< A d20, with a bonus that the DM names.
    Row,    ///< The DM names the row, which has dice.
};
TableUse useOf(const Entry& table);
/// The magic items that a table draws from, if all of its rows do nothing else.
Entries stockOf(const Entry& table, const Rulebook& rulebook);

struct TableRoll {
    int natural = 0;
    int total = 0;
    std::size_t row = 0;
    std::vector<std::string> items{};  ///< The names of the magic items drawn. Banned ones are not.
};
/// `setting` is the bonus of a check, or the row.
TableRoll rollOn(const Evaluation& reader, const Entry& table, int setting, const DiceSource& dice);

enum class Noise : std::uint8_t { Whispers, Talk, Din };
/// By their places in the party.
std::vector<std::size_t> wokenBy(const Characters& party, Noise noise);

/// Stands for the panel that has all conditions.
inline constexpr std::string_view conditionsPanel = "conditions";
/// That, and the references of the entries that the packs put on the screen.
std::vector<std::string> usualPanels(const Rulebook& rulebook);

}  // namespace sheetwright
