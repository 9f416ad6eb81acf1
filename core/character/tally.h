#pragma once

#include <cstdint>

#include "sheetwright/character/character.h"

namespace sheetwright {

/// Within what a sheet file can hold.
int bounded(std::int64_t value);

int countOf(const Tally& tally, std::string_view key);
/// Never below 0, and a 0 is not kept.
void setCount(Tally& tally, std::string_view key, std::int64_t count);
void addCount(Tally& tally, std::string_view key, std::int64_t count);

// The keys of the tallies in PlayState.
inline constexpr std::string_view pactSlotKey = "pact";
inline std::string slotKey(int level) { return std::to_string(level); }
inline std::string dieKey(int sides) { return "d" + std::to_string(sides); }

}  // namespace sheetwright
