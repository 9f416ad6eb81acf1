#pragma once

#include "sheetwright/character/character.h"

namespace sheetwright {

/// The types of journal entries that more than one place must know.
namespace entry_types {
inline constexpr std::string_view play = "play";
inline constexpr std::string_view fight = "fight";
inline constexpr std::string_view regain = "regain";
inline constexpr std::string_view outfit = "outfit";
inline constexpr std::string_view import = "import";
inline constexpr std::string_view bounty = "bounty";  ///< Its quantity is in copper.
inline constexpr std::string_view award = "award";    ///< Its quantity is in days of downtime.
inline constexpr std::string_view downtime = "downtime";
inline constexpr std::string_view correction = "correction";  ///< It is about the key of a rejected change.
inline constexpr std::string_view milestones = "milestones";
}  // namespace entry_types

/// Whether later changes of the same day may still be added to the entry while it is the last.
bool isRunning(const JournalEntry& entry);

/// An item that is not identified goes by its given name, so that the journal gives nothing away.
std::string amountIdOf(const Possession& possession);
/// All that the journal accounts for besides coins, by the ids of JournalEntry::amounts.
Tally amountsOf(const Character& character);
/// Adds one tally to another, or with a factor of -1 takes it away. A 0 is not kept.
void addAmounts(Tally& total, const Tally& amounts, int factor = 1);

}  // namespace sheetwright
