#pragma once

#include "change/change.h"

namespace sheetwright {

struct BuildState;

/// The position of the inventory entry that a command names. Throws Refused.
std::size_t indexOfPossession(const Character& character, const std::string& id);
/// Adds to a pile of the same goods, or as a new entry. Returns the position of that.
std::size_t stock(Character& character, const Rulebook& rulebook, Possession goods);
/// Takes some of an entry away. When the last goes, what was inside it takes its place.
void unstock(Character& character, std::size_t index, int quantity);
/// Throws Refused if the purse is too light.
void spendCopper(Character& character, std::int64_t copper);
std::optional<Reason> refusalToPay(const Character& character, std::int64_t copper);
/// A character who has nothing but these goods.
Evaluation evaluatedAlone(const Rulebook& rulebook, const Possession& goods);
/// Why the goods of such a character cannot be, such as magic on a base that it does not suit.
std::optional<Reason> refusalOfGoods(const Evaluation& alone);
/// Puts the weapon among the simple ones unless it is martial, so that a proficiency can cover it.
void classify(CustomWeapon& weapon);
/// The pounds that one of it holds; 0 if it is no container.
int capacityOf(const ItemLine& line);
/// Whether an unidentified thing needs it is not known, so it may be tried.
bool mayBeAttuned(const Possession& possession, const ItemLine& line);
bool canBeUnpacked(const Possession& possession, const ItemLine& line);
bool isForbidden(const Entry& item, const BuildState& build);

}  // namespace sheetwright
