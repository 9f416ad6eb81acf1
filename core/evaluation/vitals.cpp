#include "sheetwright/evaluation/vitals.h"

#include <algorithm>

#include "evaluation/spent_uses.h"

namespace sheetwright {

Evaluation atRest(const Evaluation& character) {
    Character rested = atRest(character.character());
    if (rested == character.character() && rested.state.conditions.empty()) return character;
    Evaluation result(character.rulebook(), rested, Conditions::Off);
    const int maximum = result.sheet().stat(stats::hitPoints);
    if (maximum == character.sheet().stat(stats::hitPoints)) return result;
    // A spell that raised the maximum does not take the hit points that are left with it.
    rested.state.damage = std::max(0, maximum - vitalsOf(character).hitPoints);
    return {character.rulebook(), std::move(rested), Conditions::Off};
}

Vitals vitalsOf(const Evaluation& character) {
    const Sheet& sheet = character.sheet();
    const PlayState& state = character.character().state;
    Vitals vitals;
    vitals.hitPoints = std::max(0, sheet.stat(stats::hitPoints) - state.damage);
    const int fatal = sheet.stat(stats::fatalExhaustion);
    if (state.fate == Fate::Dead || state.fate == Fate::TrulyDead || (fatal > 0 && state.exhaustion >= fatal)) {
        vitals.status = Status::Dead;
        vitals.hitPoints = 0;
    } else if (vitals.hitPoints == 0 && state.damage > 0) {
        vitals.status = state.fate == Fate::Stable ? Status::Stable : Status::Dying;
    }
    for (const ClassLine& line : sheet.classes) vitals.hitDice[line.entry->hitDie] += line.level;
    for (auto& [sides, left] : vitals.hitDice) {
        left = std::max(0, left - countOf(state.hitDiceSpent, dieKey(sides)));
        vitals.hitDiceInAll += left;
    }
    for (std::size_t index = 0; index < vitals.slots.size(); ++index) {
        const std::string key = slotKey(static_cast<int>(index) + 1);
        const int unspent = std::max(0, sheet.spellSlots.at(index) - countOf(state.slotsSpent, key));
        vitals.slots.at(index) = unspent + countOf(state.slotsMade, key);
    }
    vitals.pactSlots = std::max(0, sheet.stat(stats::pactSlotsCount) - countOf(state.slotsSpent, pactSlotKey));
    return vitals;
}

int usesLeft(const Evaluation& character, const ResourceLine& resource) {
    const int spent = countOf(tallyOf(character.character(), resource), tallyKey(resource));
    return std::max(0, resource.maximum.total() - spent);
}

bool hasEarnedLevel(const Evaluation& character) {
    const Character& decisions = character.character();
    const Sheet& sheet = character.sheet();
    return sheet.level > 0 && sheet.level < decisions.campaign.highestLevel() &&
           (!decisions.experience || *decisions.experience >= sheet.stat(stats::nextLevelXp));
}

}  // namespace sheetwright
