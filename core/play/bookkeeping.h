#pragma once

#include "sheetwright/play/play.h"

namespace sheetwright {

inline constexpr std::string_view pactSlotKey = "pact";

int countOf(const Tally& tally, std::string_view key);
/// Never below 0, and a 0 is not kept.
void setCount(Tally& tally, std::string_view key, std::int64_t count);
void setSpent(Character& character, const ResourceLine& resource, std::int64_t count);
std::string slotKey(std::size_t index);
std::string dieKey(int sides);
inline DiceSum oneDie(int sides) { return {.dice = {.count = 1, .sides = sides}}; }

JournalEntry& addToJournal(Character& character, std::string type, int quantity);
/// A source that notes each roll in the list, which must outlive it.
DieSource recording(const DieSource& source, std::vector<int>& rolls);

/// Throws Refused for the dead.
Vitals vitalsOfTheLiving(const Evaluation& character);
/// Sets the hit points, and with them the death saves and the conditions of being down.
void setHitPoints(Character& character, const Evaluation& before, int hitPoints);

}  // namespace sheetwright
