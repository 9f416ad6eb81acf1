#include "sheetwright/play/slots.h"

#include <algorithm>

#include "evaluation/spent_uses.h"
#include "play/fitness.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/play/uses.h"

namespace sheetwright {
namespace {

bool isSlotLevel(int level) { return level >= 1 && level <= highestSlotLevel; }

int slotsLeftAt(const Vitals& vitals, int level) {
    return isSlotLevel(level) ? vitals.slots.at(static_cast<std::size_t>(level) - 1) : 0;
}

bool hasPactSlotAt(const Evaluation& character, int level) {
    return vitalsOf(character).pactSlots > 0 && character.sheet().stat(stats::pactSlotsLevel) == level;
}

std::string keyOfSlot(const RegainSlot& slot) {
    return slot.level == 0 ? std::string(pactSlotKey) : slotKey(slot.level);
}

int slotsSpentOf(const Evaluation& character, const RegainSlot& slot) {
    const Sheet& sheet = character.sheet();
    int maximum = slot.level == 0 ? sheet.stat(stats::pactSlotsCount) : 0;
    if (isSlotLevel(slot.level)) maximum = sheet.spellSlots.at(static_cast<std::size_t>(slot.level) - 1);
    return std::min(maximum, countOf(character.character().state.slotsSpent, keyOfSlot(slot)));
}

/// The resource that slots can be turned into and made from, if there is one.
const ResourceLine* slotCurrency(const Sheet& sheet) {
    const auto found = std::ranges::find_if(
        sheet.resources, [](const ResourceLine& resource) { return resource.source->hasTag(tags::buysSlots); });
    return found == sheet.resources.end() ? nullptr : &*found;
}

int priceOfSlot(const Sheet& sheet, int level) {
    return slotCurrency(sheet) != nullptr ? sheet.stat(std::string(stats::slotPricePrefix) + slotKey(level)) : 0;
}

}  // namespace

std::optional<Reason> refusalOf(const Evaluation& character, const SpendSlot& command) {
    if (auto refusal = refusalIfDown(character)) return refusal;
    if (hasPactSlotAt(character, command.level) || slotsLeftAt(vitalsOf(character), command.level) > 0)
        return std::nullopt;
    return Reason{.cause = Cause::NoSlot, .needed = command.level};
}

void run(Change& change, const SpendSlot& command) {
    refuseIf(refusalOf(change.now(), command));
    PlayState& state = change.state();
    const std::string key = slotKey(command.level);
    const bool hasOther = slotsLeftAt(vitalsOf(change.now()), command.level) > 0;
    if (hasPactSlotAt(change.now(), command.level) && (command.pactFirst || !hasOther)) {
        addCount(state.slotsSpent, pactSlotKey, 1);
    } else if (countOf(state.slotsMade, key) > 0) {
        addCount(state.slotsMade, key, -1);
    } else {
        addCount(state.slotsSpent, key, 1);
    }
}

std::optional<Reason> refusalOf(const Evaluation& character, const RegainSlot& command) {
    if (slotsSpentOf(character, command) > 0) return std::nullopt;
    return Reason{.cause = Cause::NothingSpent};
}

void run(Change& change, const RegainSlot& command) {
    refuseIf(refusalOf(change.now(), command));
    setCount(change.state().slotsSpent, keyOfSlot(command), slotsSpentOf(change.now(), command) - 1);
    change.continueJournal(entry_types::regain);
}

std::optional<Reason> refusalOf(const Evaluation& character, const BuySlot& command) {
    const int price = priceOfSlot(character.sheet(), command.level);
    if (price <= 0) return Reason{.cause = Cause::NotForSale};
    return refusalOf(character, UseResource{.resource = slotCurrency(character.sheet())->id, .count = price});
}

void run(Change& change, const BuySlot& command) {
    refuseIf(refusalOf(change.now(), command));
    run(change,
        UseResource{.resource = slotCurrency(change.sheet())->id, .count = priceOfSlot(change.sheet(), command.level)});
    addCount(change.state().slotsMade, slotKey(command.level), 1);
}

std::optional<Reason> refusalOf(const Evaluation& character, const SellSlot& command) {
    if (slotCurrency(character.sheet()) == nullptr) return Reason{.cause = Cause::NotForSale};
    return refusalOf(character, SpendSlot{.level = command.level});
}

void run(Change& change, const SellSlot& command) {
    refuseIf(refusalOf(change.now(), command));
    run(change, SpendSlot{.level = command.level});
    const ResourceLine& points = *slotCurrency(change.sheet());
    setSpent(change.next(), points, points.maximum.total() - usesLeft(change.now(), points) - command.level);
}

std::vector<SlotRow> slotRowsOf(const Evaluation& character) {
    const Sheet& sheet = character.sheet();
    const Vitals vitals = vitalsOf(character);
    const ResourceLine* points = slotCurrency(sheet);
    std::vector<SlotRow> rows;
    if (const int level = sheet.stat(stats::pactSlotsLevel); sheet.stat(stats::pactSlotsCount) > 0) {
        rows.push_back({.level = level,
                        .pact = true,
                        .left = vitals.pactSlots,
                        .maximum = sheet.stat(stats::pactSlotsCount),
                        .spend = propose(character, SpendSlot{.level = level, .pactFirst = true}),
                        .regain = propose(character, RegainSlot{.level = 0})});
    }
    for (int level = 1; level <= highestSlotLevel; ++level) {
        const int maximum = sheet.spellSlots.at(static_cast<std::size_t>(level) - 1);
        const int price = priceOfSlot(sheet, level);
        const bool canBeMade = points != nullptr && price > 0 && price <= points->maximum.total();
        if (maximum == 0 && !canBeMade) continue;
        SlotRow row{.level = level,
                    .left = slotsLeftAt(vitals, level),
                    .maximum = maximum,
                    .spend = propose(character, SpendSlot{.level = level, .pactFirst = false}),
                    .regain = propose(character, RegainSlot{level}),
                    .price = price};
        if (points != nullptr) row.sell = propose(character, SellSlot{level});
        if (price > 0) row.buy = propose(character, BuySlot{level});
        rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace sheetwright
