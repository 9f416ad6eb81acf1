#include "sheetwright/play/casting.h"

#include <algorithm>

#include "evaluation/spent_uses.h"
#include "play/fitness.h"
#include "sheetwright/play/harm.h"
#include "sheetwright/play/slots.h"
#include "sheetwright/play/uses.h"

namespace sheetwright {
namespace {

SpellFacts factsOf(const SpellLine& line) { return line.entry->spell().value_or(SpellFacts{}); }

/// Of twin items, the first that has a casting left.
const ResourceLine* freeCastingsOf(const Evaluation& character, const SpellLine& line) {
    const ResourceLine* found = nullptr;
    for (const ResourceLine& resource : character.sheet().resources) {
        if (resource.spell != line.entry || resource.source != line.source) continue;
        if (found == nullptr || usesLeft(character, *found) == 0) found = &resource;
    }
    return found;
}

std::optional<Reason> refusalToCast(const Evaluation& character) {
    std::optional<Reason> refusal = refusalIfDown(character);
    forEachInForce<effect::BarsCasting>(character, [&](const effect::BarsCasting&, const Scope& scope) {
        if (!refusal) refusal = Reason{.cause = Cause::CannotCast, .subject = scope.grant->entry->name};
    });
    return refusal;
}

/// It takes slots of the spell's own level, whether or not they are spent.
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

void payWithExhaustion(Change& change) { run(change, SetExhaustion{change.state().exhaustion + 1}); }

bool allows(const Evaluation& character, const SpellLine& line, Payment payment) {
    const bool isReady = line.access == SpellAccess::Known || line.access == SpellAccess::Prepared ||
                         line.access == SpellAccess::AlwaysPrepared;
    const bool isCantrip = factsOf(line).level == 0;
    switch (payment) {
        case Payment::Slot: return isReady && !isCantrip;
        case Payment::FreeUse: return freeCastingsOf(character, line) != nullptr;
        case Payment::Ritual: return line.asRitual;
        case Payment::Exhaustion: return isReady && canChannel(character.sheet(), factsOf(line).level);
        case Payment::AtWill: return line.access == SpellAccess::Innate ? line.uses == 0 : isCantrip;
    }
    return false;
}

bool isMeant(const SpellLine& line, const CastRequest& request) {
    return line.entry->id == request.spell && (request.source.empty() || line.source->id == request.source);
}

const SpellLine* lineToCast(const Evaluation& character, const CastRequest& request) {
    for (const SpellLine& line : character.sheet().spells) {
        if (isMeant(line, request) && allows(character, line, request.payment)) return &line;
    }
    return nullptr;
}

bool risksSurge(const Sheet& sheet, const SpellLine& spell) {
    const auto surges = [&](const FeatureLine& feature) {
        const bool ofThisClass = feature.origin == spell.casterClass || feature.origin->parent == spell.casterClass;
        return ofThisClass && feature.entry->hasTag(tags::surges);
    };
    return factsOf(spell).level > 0 && spell.casterClass != nullptr && std::ranges::any_of(sheet.features, surges);
}

/// The odds rise with each spell since the last surge.
bool rollSurge(Change& change, const SpellLine& spell) {
    int& casts = change.state().castsSinceSurge;
    ++casts;
    if (change.rollDie(d20Sides, spell.entry) > casts) return false;
    casts = 0;
    for (const ResourceLine& resource : change.sheet().resources) {
        if (resource.source->hasTag(tags::surgeRestores)) setSpent(change.next(), resource, 0);
    }
    return true;
}

std::vector<CastRequest> waysToCast(const Evaluation& character, const SpellLine& line) {
    std::vector<CastRequest> ways;
    const auto add = [&](Payment payment, int slotLevel) {
        if (allows(character, line, payment))
            ways.push_back(
                {.spell = line.entry->id, .payment = payment, .slotLevel = slotLevel, .source = line.source->id});
    };
    add(Payment::AtWill, 0);
    add(Payment::FreeUse, 0);
    for (int level = factsOf(line).level; level <= highestSlotLevel; ++level) add(Payment::Slot, level);
    add(Payment::Exhaustion, 0);
    add(Payment::Ritual, 0);
    return ways;
}

}  // namespace

std::optional<Reason> refusalOf(const Evaluation& character, const CastRequest& command) {
    if (auto refusal = refusalToCast(character)) return refusal;
    const SpellLine* line = lineToCast(character, command);
    if (line == nullptr) {
        const Entry* spell = character.rulebook().find(Kind::Spell, command.spell);
        const bool isReady = std::ranges::any_of(character.sheet().spells, [&](const SpellLine& other) {
            return isMeant(other, command) && other.access != SpellAccess::Spellbook;
        });
        return Reason{.cause = isReady ? Cause::NotCastThatWay : Cause::NotPrepared,
                      .subject = spell != nullptr ? spell->name : command.spell};
    }
    if (command.payment == Payment::FreeUse)
        return refusalOf(character, UseResource{.resource = freeCastingsOf(character, *line)->id});
    if (command.payment == Payment::Exhaustion) return refusalToChannel(character, factsOf(*line).level);
    if (command.payment != Payment::Slot) return std::nullopt;
    if (command.slotLevel < factsOf(*line).level)
        return Reason{.cause = Cause::NotCastThatWay, .subject = line->entry->name};
    return refusalOf(character, SpendSlot{.level = command.slotLevel});
}

void run(Change& change, const CastRequest& command) {
    refuseIf(refusalOf(change.now(), command));
    const SpellLine& line = *lineToCast(change.now(), command);
    if (command.payment == Payment::Slot) run(change, SpendSlot{.level = command.slotLevel});
    if (command.payment == Payment::FreeUse)
        run(change, UseResource{.resource = freeCastingsOf(change.now(), line)->id});
    if (command.payment == Payment::Exhaustion) payWithExhaustion(change);
    if (factsOf(line).concentration) change.state().concentration = line.entry->id;
    const bool surged = risksSurge(change.sheet(), line) && rollSurge(change, line);
    change.tell(CastResult{.spell = line.entry, .surged = surged});
}

void run(Change& change, const CastUnnamed& command) {
    refuseIf(refusalToCast(change.now()));
    if (command.channeled) {
        refuseIf(refusalToChannel(change.now(), command.slotLevel));
        payWithExhaustion(change);
    } else if (command.slotLevel != 0) {
        run(change, SpendSlot{.level = command.slotLevel});
    }
}

void run(Change& change, const EndConcentration& /*command*/) { change.state().concentration.clear(); }

std::vector<SpellRow> spellRowsOf(const Evaluation& character) {
    std::vector<SpellRow> rows;
    for (const SpellLine& line : character.sheet().spells) {
        const std::vector<CastRequest> ways = waysToCast(character, line);
        const bool concentrating = line.entry->id == character.character().state.concentration;
        if (ways.empty() && !concentrating) continue;
        SpellRow row{.line = &line, .ways = {}, .concentrating = concentrating};
        std::ranges::copy_if(ways, std::back_inserter(row.ways),
                             [&](const CastRequest& way) { return !refusalOf(character, way); });
        if (row.ways.empty() && !ways.empty()) {
            row.ways = {ways.front()};
            row.refusal = refusalOf(character, ways.front());
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace sheetwright
