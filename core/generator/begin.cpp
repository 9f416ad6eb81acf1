#include "sheetwright/generator/begin.h"

#include <algorithm>

#include "change/change.h"
#include "character/edits.h"
#include "generator/origin.h"
#include "sheetwright/building/advice.h"
#include "sheetwright/building/experience.h"

namespace sheetwright {
namespace {

const Entry& entryToBeginWith(Change& change, Kind kind, const std::string& id) {
    const Entry& entry = entryOf(change.rulebook(), kind, id);
    if (!entry.banned.empty()) throw Refused(concerning(entry.name, {.cause = Cause::Banned, .subject = entry.banned}));
    if (change.next().campaign.bans(entry)) throw Refused(concerning(entry.name, {.cause = Cause::BannedByCampaign}));
    return entry;
}

/// Plans as many levels as it takes for the class to ask for its archetype.
void takeOrPlan(Change& change, const Entry& archetype) {
    Character& character = change.next();
    const std::size_t reached = character.levels.size();
    while (true) {
        const Evaluation draft = change.draft();
        const auto& choices = draft.sheet().choices;
        const auto line = std::ranges::find(choices, "archetype", &ChoiceLine::kind);
        if (line != choices.end()) {
            setPicks(character, std::string_view(line->path), {archetype.key});
            returnLevelsToPlan(character, reached);
            return;
        }
        if (std::ssize(character.levels) >= character.campaign.levelCap)
            throw Refused(
                concerning(archetype.name, {.cause = Cause::PastLevelCap, .needed = character.campaign.levelCap}));
        character.levels.emplace_back().classId = archetype.parent->id;
    }
}

}  // namespace

void run(Change& change, const BeginAs& command) {
    Character& character = change.next();
    const Entry& ofClass = entryToBeginWith(change, Kind::Class, command.classId);
    const Entry* archetype =
        command.archetype.empty() ? nullptr : &entryToBeginWith(change, Kind::Archetype, command.archetype);
    if (archetype != nullptr && archetype->parent != &ofClass)
        throw Refused(concerning(archetype->name, {.cause = Cause::NotOnOffer}));
    if (!character.levels.empty()) throw Refused(concerning(ofClass.name, {.cause = Cause::NotOnOffer}));
    if (command.level < 1) throw Refused({.cause = Cause::NoLevel});
    if (command.level > character.campaign.levelCap)
        throw Refused({.cause = Cause::PastLevelCap, .needed = character.campaign.levelCap});
    if (change.rulebook().list(Kind::Array).empty()) throw Refused({.cause = Cause::NoScores});

    character.abilities = highestArrayIn(abilityOrderFor(ofClass, archetype), change.rulebook());
    for (int level = 1; level <= command.level; ++level) character.levels.emplace_back().classId = ofClass.id;
    if (archetype != nullptr) takeOrPlan(change, *archetype);
    followAdvancement(change);
}

}  // namespace sheetwright
