#pragma once

// The days of downtime that the DM has granted, and how they were spent.

#include "sheetwright/character/character.h"

namespace sheetwright {

struct GrantedWeek {
    std::string award;  ///< As the journal refers to it.
    int place = 0;      ///< Among that award's weeks.
    int days = 0;
    int spent = 0;
    /// Whether the DM's roll gave this character a complication; nothing if the DM made no roll.
    std::optional<bool> isTroubled{};
    std::vector<std::size_t> entries{};  ///< The positions in the journal of what was done in it.
};

/// In their order. Days that are spent while none are granted count against no later grant.
std::vector<GrantedWeek> grantedWeeksOf(const Character& character);
/// Nothing if none were ever granted.
std::optional<int> downtimeDaysLeft(const Character& character);
/// Whether the next so many days begin a week in which the DM's roll has struck the character.
/// Nothing where the player makes that roll.
std::optional<bool> isTroubleDue(const Character& character, int days);
/// How the journal's entry for an award keeps its rolls, as far as they concern this character.
std::string troubleSecretOf(const Award& award, const std::string& sheetKey);

}  // namespace sheetwright
