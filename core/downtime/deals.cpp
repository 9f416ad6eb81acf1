#include <algorithm>

#include "downtime/counters.h"
#include "downtime/week.h"
#include "sheetwright/downtime/holdings.h"
#include "sheetwright/gear/trade.h"

namespace sheetwright {
namespace {

int bundleOf(const Entry& magic) { return magic.item().value_or(ItemFacts{}).bundle; }

/// The first inventory entry with this magic. Throws Refused.
std::size_t placeOf(const Evaluation& owner, const Entry* magic) {
    const auto& items = owner.sheet().items;
    const auto owned = std::ranges::find(items, magic, &ItemLine::magic);
    if (owned == items.end()) throw Refused({.cause = Cause::NothingChosen});
    return static_cast<std::size_t>(owned - items.begin());
}

bool isSale(const Rulebook& rulebook, const Deal& deal) {
    return isActivityOfKind(rulebook, deal.activity, ActivityKind::Sell);
}

/// Throws Refused.
std::size_t indexOfDeal(const PlayState& state, const Deal& deal) {
    const auto found = std::ranges::find(state.deals, deal);
    if (found == state.deals.end()) throw Refused({.cause = Cause::NotThere, .subject = deal.magic});
    return static_cast<std::size_t>(found - state.deals.begin());
}

/// A character has few offers, so each can simply be tried out.
std::optional<Reason> refusalOnTrial(const Evaluation& character, const Command& command) {
    const CommandResult trial = apply(character, command, averageDice());
    const Reason* refusal = std::get_if<Reason>(&trial);
    return refusal != nullptr ? std::optional(*refusal) : std::nullopt;
}

void sell(Change& change, const Deal& deal, const Entry& magic) {
    const std::size_t place = placeOf(change.now(), &magic);
    if (const int held = change.next().inventory[place].quantity; held < deal.quantity)
        throw Refused({.cause = Cause::NoUses, .subject = magic.name, .needed = deal.quantity, .actual = held});
    Sell sale = saleOf(change.now(), place, deal.quantity);
    sale.copper = deal.copper;
    run(change, sale);
}

}  // namespace

void Week::addDeal(const Entry& magic, int quantity, std::int64_t copper) {
    std::vector<Deal>& deals = m_change->next().state.deals;
    m_deal = m_deal.value_or(deals.size());
    deals.push_back({.activity = m_checked.plan.activityEntry->id,
                     .lifestyle = m_checked.plan.lifestyleEntry->id,
                     .magic = magic.id,
                     .quantity = quantity,
                     .copper = bounded(copper),
                     .haggled = m_checked.work == ActivityKind::Sell || m_checked.activity->haggle == nullptr});
}

void Week::offerWares(const Outcome& outcome) {
    std::vector<const Entry*> wares = m_before.rulebook().list(Kind::MagicItem);
    std::erase_if(wares, [&](const Entry* item) { return !item->hasTag(outcome.tag); });
    for (int left =
             m_change->roll(outcome.dice.value_or(DiceSum{.dice = {}, .bonus = 1}), m_checked.plan.activityEntry);
         left > 0 && !wares.empty(); --left) {
        const int face = m_change->rollDie(static_cast<int>(wares.size()), m_checked.activity->results);
        const Entry& item = *wares.at(static_cast<std::size_t>(face) - 1);
        addDeal(item, bundleOf(item), marketPrice(nullptr, &item, bundleOf(item)));
    }
}

void Week::offerToSell() {
    const Entry& magic = *m_checked.plan.magicEntry;
    const int held = m_before.character().inventory[placeOf(m_before, &magic)].quantity;
    const int quantity = std::clamp(held, 1, bundleOf(magic));
    addDeal(magic, quantity, resalePrice(nullptr, &magic, quantity));
}

Deal* Week::dealAtHand() { return m_deal ? &m_change->next().state.deals.at(*m_deal) : nullptr; }

void Week::haggle(std::size_t deal) {
    Deal& terms = m_change->state().deals.at(deal);
    const Activity& activity = *m_checked.activity;
    if (terms.haggled || activity.haggle == nullptr || activity.checks.empty())
        throw Refused({.cause = Cause::PriceSettled});
    m_deal = deal;
    terms.haggled = true;
    const Entry* magic = m_before.rulebook().find(Kind::MagicItem, terms.magic);
    const std::string name = magic != nullptr ? magic->name : terms.magic;
    readRow(*activity.haggle, m_change->roll(m_checked.best(activity.checks.front().ways)).total);
    m_change->journal("haggle", 1, name, m_note);
}

void run(Change& change, const Haggle& command) {
    const Entry& activity = entryOf(change.rulebook(), Kind::Activity, command.deal.activity);
    const Plan plan{.activity = activity.id,
                    .lifestyle = command.deal.lifestyle,
                    .stake = activity.activity().value_or(ActivityFacts{}).leastStake};
    if (command.deal.haggled) throw Refused({.cause = Cause::PriceSettled});
    Week(change, plan).haggle(indexOfDeal(change.state(), command.deal));
}

void run(Change& change, const AcceptDeal& command) {
    const Deal& deal = command.deal;
    const Rulebook& rulebook = change.rulebook();
    std::vector<Deal>& deals = change.state().deals;
    deals.erase(deals.begin() + static_cast<std::ptrdiff_t>(indexOfDeal(change.state(), deal)));
    entryOf(rulebook, Kind::Activity, deal.activity);
    const Entry& magic = entryOf(rulebook, Kind::MagicItem, deal.magic);
    if (isSale(rulebook, deal)) {
        sell(change, deal, magic);
        return;
    }
    Buy purchase =
        purchaseOf(magic, command.base.empty() ? nullptr : &entryOf(rulebook, Kind::Item, command.base), deal.quantity);
    purchase.copper = deal.copper;
    run(change, purchase);
}

std::optional<Reason> refusalOf(const Evaluation& character, const Haggle& command) {
    return refusalOnTrial(character, command);
}

std::optional<Reason> refusalOf(const Evaluation& character, const AcceptDeal& command) {
    return refusalOnTrial(character, command);
}

std::vector<DealRow> dealRowsOf(const Evaluation& character) {
    std::vector<DealRow> rows;
    for (const Deal& deal : character.character().state.deals) {
        DealRow row{.deal = deal,
                    .magic = character.rulebook().find(Kind::MagicItem, deal.magic),
                    .selling = isSale(character.rulebook(), deal),
                    .canHaggle = !refusalOf(character, Haggle{deal})};
        if (row.magic != nullptr && !row.selling) row.bases = character.basesOf(*row.magic);
        rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace sheetwright
