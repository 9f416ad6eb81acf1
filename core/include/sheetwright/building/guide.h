#pragma once

// The order in which a player is led through the decisions, and what one pick does to the others.

#include "sheetwright/building/decisions.h"

namespace sheetwright {

/// A step's decisions, level by level. With a level of the class go the spells that it brings.
std::vector<Decision> decisionsToGuide(const Evaluation& character, Step step);
/// In whichever step it is.
std::optional<Decision> decisionAt(const Evaluation& character, const std::string& path);
/// A list to prepare, a swap on a rest or a copy: it can be decided again on any day.
bool isDaily(const Decision& decision);
/// Whether a player who is led through the step should stop at it.
bool awaitsAPick(const Evaluation& character, Step step, const Decision& decision);
/// The path of the first thing that a level still asks, or else of its class.
std::string firstPlaceOfLevel(const Evaluation& character, int level);
/// The next that is not done, or else Review.
Step stepAfter(const Evaluation& character, Step step);

/// The problems that a change has brought.
std::vector<Problem> newProblems(const Sheet& before, const Sheet& after);
/// The key of the pick that the decision's problem is about; empty if there is none.
std::string faultyPickOf(const Decision& decision);
/// As optionsOf, but beside a faulty pick the options are judged as its replacements.
std::vector<OptionRow> offersOf(const Evaluation& character, const Decision& decision);
/// What takes one of those offers.
Command commandToTake(const Decision& decision, const std::string& key);

struct ReplacePick {
    std::string path;
    std::string dropped;
    std::string taken;
};
void run(Change& change, const ReplacePick& command);

/// Levels up or down as often as it takes.
struct GoToLevel {
    int level = 0;
};
void run(Change& change, const GoToLevel& command);

}  // namespace sheetwright
