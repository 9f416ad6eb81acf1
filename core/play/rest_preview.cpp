#include <algorithm>

#include "play/fitness.h"
#include "sheetwright/play/rests.h"

namespace sheetwright {

std::optional<int> shortRestsLeft(const Evaluation& character) {
    if (!character.sheet().stats.contains(stats::shortRests)) return std::nullopt;
    return std::max(0, character.sheet().stat(stats::shortRests) - character.character().state.shortRests);
}

RestPreview previewOf(const Evaluation& character, Rest rest) {
    rest.hitDice = 0;
    rest.takeLevel = false;
    RestPreview preview;
    const CommandResult result = apply(character, rest, averageDice());
    if (const auto* refusal = std::get_if<Reason>(&result)) preview.refusal = *refusal;
    const auto* applied = std::get_if<Applied>(&result);
    if (applied == nullptr) return preview;

    const Evaluation& rested = applied->next;
    for (const ResourceLine& line : rested.sheet().resources) {
        const ResourceLine* before = findResource(character.sheet(), line.id);
        const int gained = before != nullptr ? usesLeft(rested, line) - usesLeft(character, *before) : 0;
        if (gained > 0) preview.uses.push_back({.name = line.name, .amount = gained, .rolled = line.regains});
    }
    const Vitals was = vitalsOf(character);
    const Vitals is = vitalsOf(rested);
    for (std::size_t index = 0; index < preview.slots.size(); ++index)
        preview.slots.at(index) = std::max(0, is.slots.at(index) - was.slots.at(index));
    preview.pactSlots = is.pactSlots - was.pactSlots;
    preview.hitPoints = std::max(0, is.hitPoints - was.hitPoints);
    preview.hitDice = is.hitDiceInAll - was.hitDiceInAll;
    preview.exhaustion = character.character().state.exhaustion - rested.character().state.exhaustion;
    for (const Event& event : applied->events) {
        if (const auto* ended = std::get_if<EffectEnded>(&event)) preview.ended.push_back(ended->entry);
        const auto* gain = std::get_if<Restored>(&event);
        if (gain != nullptr && gain->what == Restored::What::TemporaryHitPoints) preview.temporary = gain->amount;
    }
    preview.spendable = is.hitDice;
    const bool isLimited = !rest.isLong && character.sheet().stats.contains(stats::hitDicePerRest);
    preview.mostHitDice =
        isLimited ? std::min(is.hitDiceInAll, character.sheet().stat(stats::hitDicePerRest)) : is.hitDiceInAll;
    return preview;
}

}  // namespace sheetwright
