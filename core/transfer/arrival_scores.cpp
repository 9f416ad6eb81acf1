// Working back from a character's final scores to the ones that were assigned.

#include <nlohmann/json.hpp>
#include <set>

#include "change/change.h"
#include "evaluation/level_replay.h"
#include "sheetwright/building/scores.h"
#include "sheetwright/transfer/arrival.h"
#include "transfer/imported_gift.h"
#include "transfer/placing.h"

namespace sheetwright {
namespace {

constexpr int highestScore = 30;

BuildDraft withAssigned(const BuildDraft& draft, Ability ability, int score) {
    Character character = draft.character();
    ByAbility<int> scores = character.abilities.value_or(ByAbility<int>{});
    scores[ability] = score;
    character.abilities = scores;
    return {*draft.build().catalog, std::move(character)};
}

/// Lowers what is assigned for as long as the final score does not fall short. A cap may hide some of the increases.
void takeIncreasesOff(BuildDraft& draft, const ByAbility<int>& final) {
    for (const Ability ability : allAbilities) {
        const int excess = draft.build().score(ability) - final[ability];
        if (excess != 0) draft = withAssigned(draft, ability, draft.build().assignedScore(ability) - excess);
        while (draft.build().assignedScore(ability) > 1) {
            BuildDraft lower = withAssigned(draft, ability, draft.build().assignedScore(ability) - 1);
            if (lower.build().score(ability) < final[ability]) break;
            draft = std::move(lower);
        }
    }
}

/// Raises the score that explains the most or else, since high scores are rare, the one that was assigned highest.
bool guessIncrease(BuildDraft& draft, const ChoiceLine& line, const Wants& wants) {
    std::vector<std::tuple<int, int, Ability>> guesses;
    for (const Ability ability : allAbilities) {
        const BuildDraft lower = withAssigned(draft, ability, draft.build().assignedScore(ability) - 1);
        const bool hasOwnEffects = line.owner != nullptr && !line.owner->hasTag(tags::improvement);
        const int gain = hasOwnEffects ? gainFrom(lower, {line.path, std::string(idOf(ability))}, wants) : 0;
        guesses.emplace_back(-gain, -draft.build().assignedScore(ability), ability);
    }
    std::ranges::sort(guesses);
    return std::ranges::any_of(guesses, [&](const auto& guess) {
        const Ability ability = std::get<Ability>(guess);
        const BuildDraft lower = withAssigned(draft, ability, draft.build().assignedScore(ability) - 1);
        const BuildDraft raised = lower.with({{line.path, std::string(idOf(ability))}});
        // A refused pick raises nothing.
        return raised.build().score(ability) > lower.build().score(ability) && draft.adoptIfSound(raised);
    });
}

bool takeImprovement(BuildDraft& draft, const std::string& path) {
    const Entries feats = LevelReplay::offeredAt(draft.build(), path);
    const auto found = std::ranges::find_if(feats, [](const Entry* feat) { return feat->hasTag(tags::improvement); });
    return found != feats.end() && draft.adoptIfSound(draft.with({{path, (*found)->key}}));
}

void guessIncreases(BuildDraft& draft, const Wants& wants) {
    std::set<std::string> exhausted;
    while (true) {
        const std::vector<ChoiceLine>& lines = draft.build().choices;
        const auto open = std::ranges::find_if(lines, [&](const ChoiceLine& line) {
            return line.needsPicks() && (line.kind == "ability" || line.kind == "feat") &&
                   !exhausted.contains(line.path);
        });
        if (open == lines.end()) return;
        // These are copies, since a pick replaces the draft's lines.
        const std::string path = open->path;
        const bool isTaken =
            open->kind == "feat" ? takeImprovement(draft, path) : guessIncrease(draft, ChoiceLine(*open), wants);
        if (!isTaken) exhausted.insert(path);
    }
}

/// The rest is left to a gift, so that the scores are no problem of the player's making.
void keepAssignedLegal(BuildDraft& draft, const Entries& arrays) {
    const auto widest =
        std::ranges::find_if(arrays, [](const Entry* array) { return array->array().dice.has_value(); });
    if (widest == arrays.end()) return;
    const ArrayFacts& facts = (*widest)->array();
    for (const Ability ability : allAbilities)
        draft = withAssigned(draft, ability,
                             std::clamp(draft.build().assignedScore(ability), facts.lowest(), facts.highest()));
}

}  // namespace

void run(Change& change, const ReachScores& command) {
    const Catalog& catalog = change.rulebook().catalog();
    BuildDraft draft(catalog, change.next());
    if (!command.isAssignedKnown) {
        takeIncreasesOff(draft, command.scores);
        guessIncreases(draft, wantsOf(catalog, command.wanted));
        takeIncreasesOff(draft, command.scores);
        keepAssignedLegal(draft, arraysFor(change.now()));
        change.next() = draft.character();
    }
    auto effects = nlohmann::ordered_json::array();
    for (const Ability ability : allAbilities) {
        const int wanted = std::clamp(command.scores[ability], 1, highestScore);
        const int missing = wanted - draft.build().score(ability);
        if (const int above = wanted - draft.build().maximum(ability); missing > 0 && above > 0)
            effects.push_back({{"increase_maximum", idOf(ability)}, {"by", above}});
        if (missing != 0) effects.push_back({{"increase", idOf(ability)}, {"by", missing}});
    }
    if (!effects.empty()) addImportedGift(change.next(), command.label, {}, effects.dump());
}

}  // namespace sheetwright
