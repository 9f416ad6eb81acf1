#pragma once

#include "sheetwright/building/decisions.h"

namespace sheetwright {

inline constexpr std::string_view swapPrefix = "/swap/";

/// What a decision's path leads to.
struct DecisionPlace {
    Decision::Type type = Decision::Type::Choice;
    bool planned = false;
    /// Within the plan, if it is planned: there "/planned/0" is "/levels/N". For a rest swap, the pool.
    std::string path;
    std::size_t levelIndex = 0;
};

DecisionPlace placeOfDecision(const Character& character, const std::string& path);
/// The reverse, for a path within the plan.
std::string pathOutsidePlan(const Character& character, const std::string& pathInPlan);
/// The evaluation in which the place is judged.
Evaluation judgedIn(const Evaluation& character, const DecisionPlace& place);

/// These take a character whose plan is taken, if the place is planned.
Picks picksAt(const Character& character, const DecisionPlace& place);
void setPicks(Character& character, const DecisionPlace& place, Picks picks);

}  // namespace sheetwright
