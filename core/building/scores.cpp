#include "sheetwright/building/scores.h"

#include <algorithm>
#include <numeric>

#include "change/change.h"
#include "evaluation/numbers.h"
#include "packs/catalog.h"

namespace sheetwright {
namespace {

ByAbility<int>& assignedScores(Change& change) {
    std::optional<ByAbility<int>>& scores = change.next().abilities;
    if (!scores) throw Refused({.cause = Cause::NoScores});
    return *scores;
}

void placeInOldOrder(Character& character, const std::array<int, 6>& scores) {
    const ByAbility<int> old = character.abilities.value_or(ByAbility<int>{});
    std::vector order(allAbilities.begin(), allAbilities.end());
    std::ranges::stable_sort(order, std::greater{}, [&](Ability ability) { return old[ability]; });
    character.abilities = scoresInOrder(scores, order);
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
    placeInOldOrder(change.next(), entryOf(change.rulebook(), Kind::Array, command.array).array().scores);
}

std::optional<Reason> refusalOf(const Evaluation& character, const AdjustScore& command) {
    const Entry* array = character.rulebook().find(Kind::Array, command.array);
    std::optional<ByAbility<int>> scores = character.character().abilities;
    if (!scores) return Reason{.cause = Cause::NoScores};
    (*scores)[command.ability] = bounded(std::int64_t{(*scores)[command.ability]} + command.by);
    if (std::ranges::count(arraysFor(character), array) > 0 && array->array().allows(scores->values))
        return std::nullopt;
    return concerning(std::to_string((*scores)[command.ability]), {.cause = Cause::NotOnOffer});
}

void run(Change& change, const AdjustScore& command) {
    refuseIf(refusalOf(change.now(), command));
    assignedScores(change)[command.ability] += command.by;
}

void run(Change& change, const RollScores& command) {
    const Entry& array = entryOf(change.rulebook(), Kind::Array, command.array);
    const std::optional<Dice>& dice = array.array().dice;
    if (!dice || std::ranges::count(arraysFor(change.now()), &array) == 0)
        throw Refused(concerning(array.name, {.cause = Cause::NotOnOffer}));
    std::array<int, 6> scores{};
    for (int& score : scores) {
        Faces faces = change.roll(Pool{.count = dice->count, .sides = dice->sides, .purpose = &array});
        std::ranges::sort(faces, std::greater{});
        score = std::accumulate(faces.begin(), faces.begin() + array.array().diceKept, 0);
    }
    placeInOldOrder(change.next(), scores);
    // So the DM can see each roll, and how often they were made.
    change.journal("scores");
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

ByAbility<int> scoresInOrder(std::array<int, 6> scores, const std::vector<Ability>& order) {
    std::ranges::sort(scores, std::greater{});
    ByAbility<int> placed;
    for (std::size_t rank = 0; rank < order.size(); ++rank) placed[order.at(rank)] = scores.at(rank);
    return placed;
}

Entries arraysFor(const Evaluation& character) {
    Entries arrays = character.rulebook().catalog().all(Kind::Array);
    std::erase_if(arrays, [&](const Entry* array) {
        return array->hidden || !array->banned.empty() ||
               !character.numbers().scope().holds(array->definition().prerequisite);
    });
    return arrays;
}

const Entry* arrayOf(const Evaluation& character) {
    const auto& scores = character.character().abilities;
    for (const Entry* array : arraysFor(character)) {
        if (scores && array->array().allows(scores->values)) return array;
    }
    return nullptr;
}

}  // namespace sheetwright
