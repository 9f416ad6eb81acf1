#pragma once

#include "sheetwright/change/command.h"

namespace sheetwright {

/// Refused unless they are one of the arrays.
struct SetScores {
    ByAbility<int> scores;
};
void run(Change& change, const SetScores& command);

/// The best score goes to the ability that had the best one, and so on down.
struct TakeArray {
    std::string array;
};
void run(Change& change, const TakeArray& command);

struct SwapScores {
    Ability one = Ability::Str;
    Ability other = Ability::Str;
};
void run(Change& change, const SwapScores& command);

/// Swaps with the ability that has this score.
struct AssignScore {
    Ability ability = Ability::Str;
    int score = 0;
};
void run(Change& change, const AssignScore& command);

/// The best score goes to the first ability, and so on down. The order names all six.
ByAbility<int> scoresInOrder(const Entry& array, const std::vector<Ability>& order);
/// The array that the character's scores are an order of, if any.
const Entry* arrayOf(const Evaluation& character);

}  // namespace sheetwright
