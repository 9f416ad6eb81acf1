#pragma once

// Views of a pack that reach across its entries.

#include <set>

#include "sheetwright/evaluation/evaluation.h"
#include "sheetwright/homebrew/pack_draft.h"

namespace sheetwright::homebrew {

/// A class's or an archetype's features and numbers, level by level.
struct LevelTable {
    struct Column {
        Subject feature;
        Part amounts;
        std::array<std::string, maxLevel> cells{};
    };

    int firstLevel = 1;
    std::set<int> usualLevels{};  ///< At which the class's other archetypes gain features.
    std::vector<Subject> features{};
    std::vector<Column> columns{};
};
LevelTable levelTableOf(const PackDraft& draft, const Subject& subject);

/// One number of the game that a house rule can set.
struct RuleNumber {
    Subject subject;
    Part part;
    Texts shipped;
};
/// The arrays, and then the stats that have a plain base.
std::vector<RuleNumber> ruleNumbersOf(const PackDraft& draft);

enum class Multiclassing : std::uint8_t { Entering, Leaving };
/// The score that the classes ask for; empty if they differ.
std::string multiclassScoreOf(const PackDraft& draft, Multiclassing step);
/// With an empty text, each class has its shipped score again.
void setMulticlassScore(PackDraft& draft, Multiclassing step, const std::string& score);

/// Whether a house rule does nothing but what the page of numbers shows.
bool isOnlyANumber(const PackDraft& draft, const Subject& subject);
/// The score that one class asks for; empty if it asks for several, or for none.
std::string multiclassScoreIn(const Part& classForm, Multiclassing step);

/// Who would miss something, by name.
struct Users {
    Texts characters{};
    Texts entries{};
    int awards = 0;
};
Users usersOf(const PackDraft& draft, const Subject& subject, const std::vector<Evaluation>& party,
              const Campaign& campaign);
/// The characters who have made a pick in a choice within this part. Nothing if it holds no choice.
std::optional<Texts> choosersOf(const Subject& subject, const Part& part, const std::vector<Evaluation>& party);

}  // namespace sheetwright::homebrew
