#include <algorithm>
#include <utility>

#include "gear/belongings.h"
#include "play/bookkeeping.h"

namespace sheetwright {
namespace {

std::size_t slotIndex(int level) {
    if (level < 1 || std::cmp_greater(level, Slots().size())) throw Refused(Bar::NoSlot, {.needed = level});
    return static_cast<std::size_t>(level) - 1;
}

void add(Tally& tally, std::string_view key, int count) {
    setCount(tally, key, std::int64_t{countOf(tally, key)} + count);
}

void spendSlot(PlayState& state, const Evaluation& character, int level, bool pactFirst) {
    const Vitals vitals = vitalsOf(character);
    const std::size_t index = slotIndex(level);
    const bool hasPact = vitals.pactSlots > 0 && character.sheet().stat(stats::pactSlotsLevel) == level;
    if (hasPact && (pactFirst || vitals.slots.at(index) == 0)) {
        add(state.slotsSpent, pactSlotKey, 1);
    } else if (vitals.slots.at(index) == 0) {
        throw Refused(Bar::NoSlot, {.needed = level});
    } else if (countOf(state.slotsMade, slotKey(index)) > 0) {
        add(state.slotsMade, slotKey(index), -1);
    } else {
        add(state.slotsSpent, slotKey(index), 1);
    }
}

bool risksSurge(const Sheet& sheet, const SpellLine& spell) {
    return spell.entry->spell() && spell.entry->spell()->level > 0 && spell.casterClass != nullptr &&
           std::ranges::any_of(sheet.features, [&](const FeatureLine& feature) {
               return feature.entry->hasTag(tags::surges) &&
                      (feature.origin == spell.casterClass || feature.origin->parent == spell.casterClass);
           });
}

const ResourceLine& currencyOf(const Sheet& sheet) {
    const ResourceLine* currency = slotCurrency(sheet);
    if (currency == nullptr) throw Refused(Bar::NotForSale);
    return *currency;
}

}  // namespace

Character afterUsing(const Evaluation& character, const ResourceLine& resource, int count) {
    Character next = character.character();
    if (resource.unlimited) return next;
    const int left = usesLeft(character, resource);
    if (count > left) throw Refused(Bar::NoUses, {.subject = resource.name, .needed = count, .actual = left});
    setSpent(next, resource, std::int64_t{resource.maximum.total()} - left + count);
    return next;
}

Character afterShooting(const Evaluation& character, std::size_t index, int count) {
    Character next = character.character();
    Possession& pile = next.inventory.at(index);
    if (count > pile.quantity)
        throw Refused(Bar::NoUses,
                      {.subject = character.sheet().items.at(index).name, .needed = count, .actual = pile.quantity});
    pile.quantity = bounded(std::int64_t{pile.quantity} - count);
    pile.source.clear();
    return next;
}

Character withSwitch(const Evaluation& character, const Entry& entry, bool on) {
    const auto& resources = character.sheet().resources;
    const auto resource = std::ranges::find(resources, entry.key, &ResourceLine::id);
    Character next = on && resource != resources.end() ? afterUsing(character, *resource, 1) : character.character();
    std::erase(next.state.switchedOn, entry.key);
    if (on) next.state.switchedOn.push_back(entry.key);
    return next;
}

Cast afterCasting(const Evaluation& character, const Casting& casting, const DieSource& dice) {
    if (vitalsOfTheLiving(character).status != Status::Conscious) throw Refused(Bar::NoHitPoints);
    Cast cast{.character = character.character()};
    PlayState& state = cast.character.state;
    if (casting.slotLevel != 0) spendSlot(state, character, casting.slotLevel, casting.pactFirst);
    if (casting.spell == nullptr) return cast;
    const Entry& spell = *casting.spell->entry;
    const SpellFacts facts = spell.spell().value_or(SpellFacts{});
    if (casting.slotLevel != 0 && casting.slotLevel < facts.level) throw Refused(Bar::NoSlot, {.needed = facts.level});
    if (facts.concentration) {
        std::erase(state.switchedOn, state.concentration);
        state.concentration = spell.id;
    }
    if (!risksSurge(character.sheet(), *casting.spell)) return cast;
    cast.surged = roll(oneDie(d20Sides), &spell, dice) <= ++state.castsSinceSurge;
    if (!cast.surged) return cast;
    state.castsSinceSurge = 0;
    for (const ResourceLine& resource : character.sheet().resources) {
        if (resource.source->hasTag(tags::surgeRestores)) setSpent(cast.character, resource, 0);
    }
    return cast;
}

Character afterRegainingSlot(const Evaluation& character, int level) {
    Character next = character.character();
    add(next.state.slotsSpent, level == 0 ? std::string(pactSlotKey) : slotKey(slotIndex(level)), -1);
    return next;
}

const ResourceLine* slotCurrency(const Sheet& sheet) {
    const auto found = std::ranges::find_if(
        sheet.resources, [](const ResourceLine& resource) { return resource.source->hasTag(tags::buysSlots); });
    return found == sheet.resources.end() ? nullptr : &*found;
}

Character afterBuyingSlot(const Evaluation& character, int level) {
    const std::string key = slotKey(slotIndex(level));
    const int price = character.sheet().stat("slot_price." + key);
    if (price <= 0) throw Refused(Bar::NotForSale);
    Character next = afterUsing(character, currencyOf(character.sheet()), price);
    add(next.state.slotsMade, key, 1);
    return next;
}

Character afterSellingSlot(const Evaluation& character, int level) {
    Character next = afterUsing(character, currencyOf(character.sheet()), -level);
    spendSlot(next.state, character, level, true);
    return next;
}

}  // namespace sheetwright
