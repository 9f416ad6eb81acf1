#pragma once

// The journal's entries, sorted by what they are about.

#include "sheetwright/character/character.h"

namespace sheetwright {

enum class RecordTopic : std::uint8_t { Coins, Items, Experience, Downtime, Play };

/// At least one, the main one first.
std::vector<RecordTopic> topicsOf(const JournalEntry& entry);

struct RecordTotals {
    std::int64_t copperGained = 0;
    std::int64_t copperSpent = 0;
    std::int64_t downtimeDays = 0;
};
RecordTotals recordTotalsOf(const Character& character);

}  // namespace sheetwright
