#include "play/reckoning.h"

#include <algorithm>

#include "character/tally.h"
#include "sheetwright/play/harm.h"
#include "sheetwright/play/uses.h"

namespace sheetwright {
namespace {

Reason badAmount(int least, int most) { return {.cause = Cause::BadAmount, .needed = least, .actual = most}; }

void spendLargestHitDice(Change& change, int count) {
    for (const auto& [sides, left] : vitalsOf(change.draft()).hitDice) {
        const int spent = std::min(count, left);
        addCount(change.state().hitDiceSpent, dieKey(sides), spent);
        count -= spent;
    }
}

}  // namespace

Reckoning::Reckoning(const Evaluation& character, const Vitals& vitals)
    : m_character(&character),
      m_slots(vitals.slots),
      m_pactSlots(vitals.pactSlots),
      m_pactLevel(m_pactSlots > 0 ? character.sheet().stat(stats::pactSlotsLevel) : 0),
      m_hitDice(vitals.hitDiceInAll) {}

int Reckoning::left(const ResourceLine& resource) const {
    int left = usesLeft(*m_character, resource);
    for (const auto& [taken, count] : m_taken) left -= taken == &resource ? count : 0;
    return left;
}

const ResourceLine* Reckoning::resourceOf(std::string_view id, const Grant* payer, int wanted) const {
    const ResourceLine* found = nullptr;
    for (const ResourceLine& resource : m_character->sheet().resources) {
        if (std::string_view(resource.id).substr(0, resource.id.find('#')) != id) continue;
        const bool isAnotherItems =
            resource.possession && payer != nullptr && payer->possession && payer->possession != resource.possession;
        if (!isAnotherItems && (found == nullptr || left(*found) < wanted)) found = &resource;
    }
    return found;
}

std::optional<Reason> Reckoning::addUses(const ResourceLine& resource, int count, std::vector<Price>& prices) {
    if (resource.unlimited || count <= 0) return std::nullopt;
    const int had = left(resource);
    prices.push_back(
        {.amount = count, .id = resource.id, .name = resource.name, .left = had, .maximum = resource.maximum.total()});
    if (had < count) return Reason{.cause = Cause::NoUses, .subject = resource.name, .needed = count, .actual = had};
    m_taken.emplace_back(&resource, count);
    return std::nullopt;
}

std::optional<Reason> Reckoning::addPiece(std::size_t possession, std::vector<Price>& prices) const {
    const Character& character = m_character->character();
    const std::string& name = m_character->sheet().items[possession].name;
    const int had = std::max(0, character.inventory[possession].quantity);
    prices.push_back(
        {.what = Price::What::Piece, .id = inventoryIds(character)[possession], .name = name, .left = had});
    if (had > 0) return std::nullopt;
    return Reason{.cause = Cause::NoUses, .subject = name, .needed = 1, .actual = 0};
}

std::vector<int> Reckoning::slotsFor(const CostRule& cost, const Scope& scope) const {
    std::vector<int> levels;
    if (cost.what != CostRule::What::Slot && cost.what != CostRule::What::PactSlot) return levels;
    const int most = std::min(highestSlotLevel, cost.most ? scope.value(*cost.most) : highestSlotLevel);
    for (int level = std::max(1, scope.value(cost.least)); level <= most; ++level) {
        const bool hasOwn = cost.what == CostRule::What::Slot && m_slots.at(static_cast<std::size_t>(level) - 1) > 0;
        if (hasOwn || (m_pactSlots > 0 && m_pactLevel == level)) levels.push_back(level);
    }
    return levels;
}

std::pair<int, int> Reckoning::pointsFor(const CostRule& cost, const Scope& scope) const {
    const bool isOfHitDice = cost.what == CostRule::What::HitDice;
    if (!cost.most || (cost.what != CostRule::What::Resource && !isOfHitDice)) return {};
    const int least = std::max(0, scope.value(cost.least));
    int most = scope.value(*cost.most);
    if (isOfHitDice) {
        most = std::min(most, m_hitDice);
    } else if (const ResourceLine* resource = resourceOf(cost.resource, scope.grant);
               resource == nullptr || !resource->unlimited) {
        most = std::min(most, resource != nullptr ? left(*resource) : 0);
    }
    return most > least ? std::pair(least, most) : std::pair(0, 0);
}

std::optional<Reason> Reckoning::addSlot(const CostRule& cost, const Scope& scope, int asked, Outlay& outlay,
                                         std::vector<Price>& prices) {
    const std::vector<int> levels = slotsFor(cost, scope);
    const int pactLevel = m_character->sheet().stat(stats::pactSlotsLevel);
    const bool hasOnlyPactSlots = cost.what == CostRule::What::PactSlot || m_character->sheet().spellSlots.front() == 0;
    const int least = std::max(1, scope.value(cost.least));
    // With none left, the action is shown at the level that it would usually have.
    const int usual = hasOnlyPactSlots ? std::max(least, pactLevel) : least;
    const int lowest = levels.empty() ? usual : levels.front();
    const int level = asked > 0 ? asked : lowest;
    const bool isPact = m_pactSlots > 0 && m_pactLevel == level;
    outlay.slot = std::clamp(level, std::min(least, highestSlotLevel), highestSlotLevel);
    prices.push_back({.what = isPact ? Price::What::PactSlot : Price::What::Slot, .amount = level});
    const int most = cost.most ? scope.value(*cost.most) : highestSlotLevel;
    if (level < least || level > most) return badAmount(least, most);
    if (std::ranges::count(levels, level) == 0) return Reason{.cause = Cause::NoSlot, .needed = level};
    --(isPact ? m_pactSlots : m_slots.at(static_cast<std::size_t>(level) - 1));
    return std::nullopt;
}

std::optional<Reason> Reckoning::addOne(const CostRule& cost, const Scope& scope, int asked, Outlay& outlay,
                                        std::vector<Price>& prices) {
    if (cost.what == CostRule::What::Slot || cost.what == CostRule::What::PactSlot)
        return addSlot(cost, scope, asked, outlay, prices);
    const int least = std::max(0, scope.value(cost.least));
    const int most = cost.most ? std::max(least, scope.value(*cost.most)) : least;
    const int count = asked > 0 ? asked : least;
    if (cost.most || outlay.points == 0) outlay.points = std::clamp(count, least, most);
    if (count < least || count > most) return badAmount(least, most);
    if (cost.what == CostRule::What::HitDice) {
        prices.push_back({.what = Price::What::HitDice, .amount = count, .left = m_hitDice});
        if (count > m_hitDice) return Reason{.cause = Cause::NoHitDie, .needed = count, .actual = m_hitDice};
        m_hitDice -= count;
        return std::nullopt;
    }
    if (const ResourceLine* resource = resourceOf(cost.resource, scope.grant, count))
        return addUses(*resource, count, prices);
    if (count == 0) return std::nullopt;
    const Entries& named = m_character->rulebook().catalog().withKey(cost.resource);
    return Reason{.cause = Cause::NeedsEntry, .subject = named.empty() ? cost.resource : named.front()->name};
}

std::optional<Reason> Reckoning::add(const CostRule& cost, const Scope& scope, int asked, Outlay& outlay,
                                     std::vector<Price>& prices) {
    const std::size_t count = prices.size();
    const Outlay before = outlay;
    std::optional<Reason> refusal = addOne(cost, scope, asked, outlay, prices);
    if (!refusal || !cost.otherwise) return refusal;
    std::vector<Price> instead;
    Outlay other = before;
    std::optional<Reason> otherRefusal = add(*cost.otherwise, scope, asked, other, instead);
    // If neither can be paid, the refusal names one that the character has.
    if (otherRefusal && instead.empty()) return refusal;
    prices.resize(count);
    prices.insert(prices.end(), instead.begin(), instead.end());
    outlay = other;
    return otherRefusal;
}

void pay(Change& change, const std::vector<Price>& prices) {
    PlayState& state = change.state();
    Tally uses;
    for (const Price& price : prices) {
        switch (price.what) {
            case Price::What::Resource: addCount(uses, price.id, price.amount); break;
            case Price::What::PactSlot: addCount(state.slotsSpent, pactSlotKey, 1); break;
            case Price::What::Slot: {
                const bool isMade = countOf(state.slotsMade, slotKey(price.amount)) > 0;
                addCount(isMade ? state.slotsMade : state.slotsSpent, slotKey(price.amount), isMade ? -1 : 1);
                break;
            }
            case Price::What::HitDice: spendLargestHitDice(change, price.amount); break;
            case Price::What::Exhaustion: run(change, SetExhaustion{state.exhaustion + 1}); break;
            case Price::What::Piece: run(change, Consume{.possession = price.id, .count = price.amount}); break;
        }
    }
    for (const auto& [resource, count] : uses) run(change, UseResource{.resource = resource, .count = count});
}

}  // namespace sheetwright
