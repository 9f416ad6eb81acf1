#pragma once

#include "change/change.h"

namespace sheetwright {

/// The position of the inventory entry that a command names. Throws Refused.
std::size_t indexOfPossession(const Character& character, const std::string& id);
/// Adds to a pile of the same goods, or as a new entry.
void stock(Character& character, const Rulebook& rulebook, Possession goods);
/// Takes some of an entry away. When the last goes, what was inside it takes its place.
void unstock(Character& character, std::size_t index, int quantity);
/// Throws Refused if the purse is too light.
void spendCopper(Character& character, std::int64_t copper);
std::optional<Reason> refusalToPay(const Character& character, std::int64_t copper);
/// Puts the weapon among the simple ones unless it is martial, so that a proficiency can cover it.
void classify(CustomWeapon& weapon);

}  // namespace sheetwright
