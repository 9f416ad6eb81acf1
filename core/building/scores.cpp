#include "sheetwright/building/scores.h"

#include <algorithm>

#include "change/change.h"

namespace sheetwright {
namespace {

ByAbility<int>& assignedScores(Change& change) {
    std::optional<ByAbility<int>>& scores = change.next().abilities;
    if (!scores) throw Refused({.cause = Cause::NoScores});
    return *scores;
}

}  // namespace

void run(Change& change, const SetScores& command) {
    change.next().abilities = command.scores;
    const Evaluation after = change.draft();
    for (const Problem& problem : after.sheet().problems) {
        if (problem.code == ProblemCode::AbilityArray) throw Refused(problem.reason);
    }
}

void run(Change& change, const TakeArray& command) {
    const Entry& array = entryOf(change.rulebook(), Kind::Array, command.array);
    const ByAbility<int> old = change.next().abilities.value_or(ByAbility<int>{});
    std::vector order(allAbilities.begin(), allAbilities.end());
    std::ranges::stable_sort(order, std::greater{}, [&](Ability ability) { return old[ability]; });
    change.next().abilities = scoresInOrder(array, order);
}

void run(Change& change, const SwapScores& command) {
    ByAbility<int>& scores = assignedScores(change);
    std::swap(scores[command.one], scores[command.other]);
}

void run(Change& change, const AssignScore& command) {
    ByAbility<int>& scores = assignedScores(change);
    if (scores[command.ability] == command.score) return;
    // Of two equal scores, the one further down is the less likely to have been placed on purpose.
    const auto holder = std::ranges::find(scores.values.rbegin(), scores.values.rend(), command.score);
    if (holder == scores.values.rend())
        throw Refused(concerning(std::to_string(command.score), {.cause = Cause::NotOnOffer}));
    std::swap(*holder, scores[command.ability]);
}

ByAbility<int> scoresInOrder(const Entry& array, const std::vector<Ability>& order) {
    const auto highestFirst = Rulebook::scoresOf(array);
    ByAbility<int> scores;
    for (std::size_t rank = 0; rank < order.size(); ++rank) scores[order.at(rank)] = highestFirst.at(rank);
    return scores;
}

const Entry* arrayOf(const Evaluation& character) {
    const auto& scores = character.character().abilities;
    for (const Entry* array : character.rulebook().list(Kind::Array)) {
        if (scores && std::ranges::is_permutation(scores->values, Rulebook::scoresOf(*array))) return array;
    }
    return nullptr;
}

}  // namespace sheetwright
