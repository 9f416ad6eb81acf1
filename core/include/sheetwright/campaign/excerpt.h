#pragma once

// A copy of a character that may be handed on with its printed pages.

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// What the pages show besides the numbers.
struct Shown {
    enum class Equipment : std::uint8_t { None, Supplies, Names, All };

    std::vector<std::string> details{};  ///< By key.
    bool features = true;
    bool spells = true;
    bool companions = true;
    Equipment equipment = Equipment::All;
};

/// What is shown, what the numbers and the verdict rest on, and the journal's amounts. It has no portrait.
/// Equipment that is left out becomes one entry of its weight, with the given name.
Character excerptOf(const Evaluation& character, const Shown& shown, const std::string& nameOfTheRest);

/// As an excerpt has it: without its name and anybody's words.
Campaign rulesOnly(Campaign campaign);

/// Whether it is an excerpt whose equipment was left out, or was made from one.
bool lacksEquipment(const Character& character);

/// The earlier version, taking from the later one wherever they differ only in what an excerpt leaves out.
Character levelledWith(Character earlier, const Character& later);

}  // namespace sheetwright
