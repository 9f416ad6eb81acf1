#pragma once

#include "json/node.h"
#include "sheetwright/dice/dice.h"

namespace sheetwright {

std::optional<int> wholeNumber(std::string_view text);

/// Reads "2d6", or a flat "1".
Dice readDice(const Node& node);

/// Reads "1d4+1" too.
DiceSum readDiceSum(const Node& node);
/// The same, but its bonus may be large, or below 0.
DiceSum readMonsterDice(const Node& node);

}  // namespace sheetwright
