#include "evaluation/outdated_lists.h"

#include <algorithm>

#include "evaluation/level_replay.h"

namespace sheetwright {
namespace {

/// Each look back is a replay of its own.
constexpr int mostTrainingsUndone = 8;

bool isOfCurrentList(const Problem& problem) {
    return problem.code == ProblemCode::Choice &&
           (problem.path.starts_with("/prepared/") || problem.path.starts_with("/copied/"));
}

bool undoLastTraining(Character& character) {
    const auto last =
        std::ranges::find(character.changes.rbegin(), character.changes.rend(), trainingSwap, &LastingChange::swap);
    if (last == character.changes.rend()) return false;
    character.changes.erase(std::next(last).base());
    return true;
}

/// Whether the pick was no problem in the earlier build, where its list was in use.
bool wasSoundIn(const BuildState& earlier, const Problem& problem) {
    const auto isAboutIt = [&](const Problem& other) {
        if (other.path != problem.path) return false;
        // The list may since have been filled up again, which makes it too long for the earlier build.
        if (other.reason.cause == Cause::TooMany) return problem.reason.cause == Cause::TooMany;
        return problem.reason.cause == Cause::NoSuchChoice || other.subjectId == problem.subjectId;
    };
    const bool wasAsked = std::ranges::find(earlier.choices, problem.path, &ChoiceLine::path) != earlier.choices.end();
    return wasAsked && std::ranges::none_of(earlier.problems, isAboutIt);
}

Problem warningInPlaceOf(Problem problem) {
    problem.code = ProblemCode::Caution;
    // A list that is gone keeps its cause, by which the builder offers to remove it.
    if (problem.reason.cause != Cause::NoSuchChoice) problem.reason = {.cause = Cause::Retrained};
    return problem;
}

}  // namespace

void excuseListsOutdatedByTraining(BuildState& build) {
    if (std::ranges::none_of(build.problems, isOfCurrentList)) return;
    Character untrained = *build.character;
    for (int undone = 0; undone < mostTrainingsUndone && undoLastTraining(untrained); ++undone) {
        const auto earlier = LevelReplay::run(*build.catalog, untrained);
        const auto isExcused = [&](const Problem& problem) {
            return isOfCurrentList(problem) && wasSoundIn(*earlier, problem);
        };
        for (const Problem& problem : build.problems) {
            if (isExcused(problem)) build.warnings.push_back(warningInPlaceOf(problem));
        }
        std::erase_if(build.problems, isExcused);
    }
}

}  // namespace sheetwright
