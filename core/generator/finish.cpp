#include <algorithm>

#include "change/change.h"
#include "generator/filling.h"
#include "generator/outfitting.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/generator/generator.h"

namespace sheetwright {
namespace {

template <typename Score>
const Entry& oneOfTheBest(const std::vector<const Entry*>& entries, SeededDice& dice, Score score) {
    std::map<int, std::vector<const Entry*>> byScore;
    for (const Entry* entry : entries) byScore[score(*entry)].push_back(entry);
    return *dice.among(byScore.rbegin()->second);
}

/// Throws Refused, where allowed() would throw ImpossibleWish.
Entries openTo(const Character& character, const Rulebook& rulebook, Kind kind) {
    const auto isOpen = [&](const Entry* entry) { return !character.campaign.bans(*entry); };
    if (std::ranges::none_of(rulebook.list(kind), isOpen))
        throw Refused({.cause = Cause::NothingAllowed, .subject = std::string(idOf(kind))});
    return allowed(rulebook, character.campaign, kind);
}

}  // namespace

void run(Change& change, const Finish& command) {
    const Rulebook& rulebook = change.rulebook();
    Character& character = change.next();
    SeededDice dice(command.seed);
    if (character.levels.empty()) {
        const auto fit = [&](const Entry& entry) {
            const auto& priorities = entry.definition().priorities;
            return character.abilities && !priorities.empty() ? (*character.abilities)[priorities.front()] : 0;
        };
        character.levels.emplace_back().classId = oneOfTheBest(openTo(character, rulebook, Kind::Class), dice, fit).id;
    }
    if (!character.abilities) {
        if (rulebook.list(Kind::Array).empty()) throw Refused({.cause = Cause::NoScores});
        assignScores(rulebook, character, dice, nullptr);
    }
    if (character.race.empty()) {
        const Ability main = abilityOrder(rulebook.catalog(), character).front();
        const auto fit = [&](const Entry& race) {
            Character trial = character;
            trial.race = race.id;
            const Evaluation evaluation(rulebook, std::move(trial));
            constexpr int perProblem = 10;
            return modifierOf(evaluation.sheet().abilities[main].score.total()) -
                   (perProblem * static_cast<int>(evaluation.plan().sheet().problems.size()));
        };
        character.race = oneOfTheBest(openTo(character, rulebook, Kind::Race), dice, fit).id;
    }
    if (character.background.empty())
        character.background = dice.among(openTo(character, rulebook, Kind::Background))->id;
    fillChoices(rulebook.catalog(), character, dice, true);
    const bool ownsNothing = character.inventory.empty() && character.purse.empty();
    if (!ownsNothing) return;
    equipAtRandom(rulebook, character, dice);
    change.continueJournal(entry_types::outfit);
}

}  // namespace sheetwright
