#include <algorithm>

#include "building/adviser.h"
#include "change/change.h"
#include "evaluation/numbers.h"
#include "generator/filling.h"
#include "generator/origin.h"
#include "generator/outfitting.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/generator/generator.h"

namespace sheetwright {
namespace {

/// Throws Refused, where allowed() would throw ImpossibleWish.
void requireSome(const Character& character, const Rulebook& rulebook, Kind kind) {
    const auto isOpen = [&](const Entry* entry) { return !character.campaign.bans(*entry); };
    if (std::ranges::none_of(rulebook.list(kind), isOpen))
        throw Refused({.cause = Cause::NothingAllowed, .subject = std::string(idOf(kind))});
}

/// One whose main ability is the best that the character has so far.
const Entry& drawClass(const Rulebook& rulebook, const Character& character, SeededDice& dice) {
    requireSome(character, rulebook, Kind::Class);
    const Entry* race = rulebook.find(Kind::Race, character.race);
    return drawClassFor(allowed(rulebook, character.campaign, Kind::Class), character.abilities, race, dice);
}

/// The first class's archetype if that is taken or planned. Else, while the scores can still be made to suit one, any
/// that the class does not advise against.
const Entry* leaningOf(const Evaluation& draft, SeededDice& dice) {
    const std::vector<ClassLine>& classes = draft.plan().sheet().classes;
    if (classes.empty()) return nullptr;
    if (classes.front().archetype != nullptr || draft.character().abilities) return classes.front().archetype;
    const Entry* drawn = drawLeaning(draft.rulebook(), draft.character().campaign, classes.front().entry, dice);
    return drawn != nullptr && Adviser(*draft.numbers().scope().build).avoids(drawn->key) ? nullptr : drawn;
}

}  // namespace

void run(Change& change, const Finish& command) {
    const Rulebook& rulebook = change.rulebook();
    Character& character = change.next();
    SeededDice dice(command.seed);
    if (character.levels.empty()) {
        const Entry& first = drawClass(rulebook, character, dice);
        character.levels.emplace_back().classId = first.id;
    }
    if (!character.abilities && rulebook.list(Kind::Array).empty()) throw Refused({.cause = Cause::NoScores});
    if (character.race.empty()) requireSome(character, rulebook, Kind::Race);
    if (character.background.empty()) requireSome(character, rulebook, Kind::Background);
    const Entry* leaning = leaningOf(change.draft(), dice);
    fillOrigin(rulebook, character, dice, leaning, nullptr);
    fillChoices(rulebook.catalog(), character, dice, true, leaning);
    const bool ownsNothing = character.inventory.empty() && character.purse.empty();
    if (!ownsNothing) return;
    equipAtRandom(rulebook, character, dice, leaning);
    change.continueJournal(entry_types::outfit);
}

}  // namespace sheetwright
