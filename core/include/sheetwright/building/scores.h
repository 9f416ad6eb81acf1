#pragma once

#include "sheetwright/change/command.h"

namespace sheetwright {

/// Refused unless one of the arrays allows them.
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

/// Raises or lowers one score, where an array has them bought or rolled.
struct AdjustScore {
    std::string array;
    Ability ability = Ability::Str;
    int by = 1;
};
void run(Change& change, const AdjustScore& command);
std::optional<Reason> refusalOf(const Evaluation& character, const AdjustScore& command);

/// Rolls all six, and places them as TakeArray does.
struct RollScores {
    std::string array;
};
void run(Change& change, const RollScores& command);

/// The best score goes to the first ability, and so on down. The order names all six.
ByAbility<int> scoresInOrder(std::array<int, 6> scores, const std::vector<Ability>& order);
/// The ways to get scores that the campaign leaves, in the order of the packs.
Entries arraysFor(const Evaluation& character);
/// The first of them that allows the character's scores, if any does.
const Entry* arrayOf(const Evaluation& character);

}  // namespace sheetwright
