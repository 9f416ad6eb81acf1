#pragma once

// What an item's description and price owe to the piece at hand and to its owner.

#include "evaluation/numbers.h"

namespace sheetwright {

/// The sentences that rules and features add to an item's summary, each after a space.
std::string notesOn(const ItemUse& use, Numbers& numbers);
/// The choice by which a scroll or the like holds a spell; null for any other item.
const Choice* spellChoiceOf(const Entry& magic);
/// What the costly components add to a scroll's market price, and to its cost. 0 for no spell.
std::int64_t componentCopper(const Entry* spell);
/// Whether it is a weapon or armor, which is not whole without the item that it sits on.
bool needsBaseItem(const Entry& magic);
/// Fills in the spell and the prices of a magic item.
void appraise(ItemLine& line, const Possession& possession, const Catalog& catalog);

}  // namespace sheetwright
