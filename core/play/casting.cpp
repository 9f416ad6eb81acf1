#include "sheetwright/play/casting.h"

#include <algorithm>

#include "evaluation/spent_uses.h"
#include "play/fitness.h"
#include "play/spellcasting.h"
#include "sheetwright/play/harm.h"
#include "sheetwright/play/rolls.h"
#include "sheetwright/play/slots.h"

namespace sheetwright {

std::optional<Reason> refusalToCast(const Evaluation& character) {
    std::optional<Reason> refusal = refusalIfDown(character);
    forEachInForce<effect::BarsCasting>(character, [&](const effect::BarsCasting&, const Scope& scope) {
        if (!refusal) refusal = Reason{.cause = Cause::CannotCast, .subject = scope.grant->entry->name};
    });
    return refusal;
}

bool canChannel(const Sheet& sheet, int level) {
    if (level < 1 || level > std::min(highestSlotLevel, sheet.stat(stats::channelLevel))) return false;
    const bool hasPactSlots = sheet.stat(stats::pactSlotsCount) > 0 && sheet.stat(stats::pactSlotsLevel) == level;
    return hasPactSlots || sheet.spellSlots.at(static_cast<std::size_t>(level) - 1) > 0;
}

std::optional<Reason> refusalToChannel(const Evaluation& character, int level) {
    if (!canChannel(character.sheet(), level)) return Reason{.cause = Cause::CannotChannel, .needed = level};
    const int limit = character.sheet().stat(stats::channelExhaustion);
    if (character.character().state.exhaustion < limit) return std::nullopt;
    return Reason{.cause = Cause::TooExhausted, .needed = limit};
}

/// The odds rise with each spell since the last surge.
void checkForSurge(Change& change, const Entry& spell, const Entry* casterClass) {
    const std::vector<FeatureLine>& features = change.sheet().features;
    const auto surging = std::ranges::find_if(features, [&](const FeatureLine& feature) {
        const bool ofThisClass = feature.origin == casterClass || feature.origin->parent == casterClass;
        return ofThisClass && feature.entry->hasTag(tags::surges);
    });
    if (spell.hasTag(tags::cantrip) || casterClass == nullptr || surging == features.end()) return;
    int& casts = change.state().castsSinceSurge;
    ++casts;
    const int face = change.rollDie(d20Sides, surging->entry);
    change.tell(SurgeChecked{.face = face, .surged = face <= casts});
    if (face > casts) return;
    casts = 0;
    for (const ResourceLine& resource : change.sheet().resources) {
        if (resource.source->hasTag(tags::surgeRestores)) setSpent(change.next(), resource, 0);
    }
    const auto& actions = doingsOf(*surging->entry).actions;
    if (!actions || actions->empty() || actions->front().yield.table == nullptr) return;
    constexpr int mostRolls = 10;
    const int rolls = 1 + std::clamp(change.sheet().stat(stats::surgeRolls), 0, mostRolls);
    for (int roll = 0; roll < rolls; ++roll) run(change, RollOnTable{actions->front().yield.table->id});
}

void run(Change& change, const CastUnnamed& command) {
    refuseIf(refusalToCast(change.now()));
    if (command.channeled) {
        refuseIf(refusalToChannel(change.now(), command.slotLevel));
        run(change, SetExhaustion{change.state().exhaustion + 1});
    } else if (command.slotLevel != 0) {
        run(change, SpendSlot{.level = command.slotLevel});
    }
}

}  // namespace sheetwright
