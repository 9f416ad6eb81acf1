#include <algorithm>

#include "downtime/counters.h"
#include "downtime/week.h"
#include "gear/belongings.h"
#include "sheetwright/downtime/holdings.h"

namespace sheetwright {
namespace {

int bundleOf(const Entry& magic) { return magic.item().value_or(ItemFacts{}).bundle; }

bool isSale(const Rulebook& rulebook, const Deal& deal) {
    return isActivityOfKind(rulebook, deal.activity, ActivityKind::Sell);
}

/// Throws Refused.
std::size_t indexOfDeal(const PlayState& state, int number) {
    const auto open = static_cast<int>(state.deals.size());
    if (number < 1 || number > open) throw Refused({.cause = Cause::NoSuchOffer, .needed = number, .actual = open});
    return static_cast<std::size_t>(number) - 1;
}

/// A character has few offers, so each can simply be tried out.
std::optional<Reason> refusalOnTrial(const Evaluation& character, const Command& command) {
    const CommandResult trial = apply(character, command, averageDice());
    const Reason* refusal = std::get_if<Reason>(&trial);
    return refusal != nullptr ? std::optional(*refusal) : std::nullopt;
}

ResolvedWare wareOf(const Rulebook& rulebook, const Deal& deal) {
    return ResolvedWare::of(rulebook, {.item = deal.item, .magic = deal.magic, .spell = deal.spell});
}

/// The inventory entry that was offered or, if that is gone, one like it. Throws Refused.
std::size_t placeOfSale(const Evaluation& owner, const Deal& deal) {
    const std::vector<std::size_t> places = placesOf(owner, wareOf(owner.rulebook(), deal));
    const std::vector<std::string> ids = inventoryIds(owner.character());
    const auto named = std::ranges::find(places, deal.possession, [&](std::size_t place) { return ids[place]; });
    return named != places.end() ? *named : places.front();
}

void sell(Change& change, const Deal& deal) {
    const std::size_t place = placeOfSale(change.now(), deal);
    if (const int held = change.next().inventory[place].quantity; held < deal.quantity) {
        throw Refused({.cause = Cause::NoUses,
                       .subject = change.sheet().items[place].name,
                       .needed = deal.quantity,
                       .actual = held});
    }
    Sell sale = saleOf(change.now(), place, deal.quantity);
    sale.copper = deal.copper;
    run(change, sale);
}

void buy(Change& change, const Deal& deal, const std::string& base) {
    ResolvedWare ware = wareOf(change.rulebook(), deal);
    const bool namesBase = ware.item != nullptr;
    if (!namesBase && !base.empty()) ware.item = &entryOf(change.rulebook(), Kind::Item, base);
    ware = completed(change.now(), ware);
    requireBase(change.now(), ware);
    Buy purchase = ware.purchase(deal.quantity);
    purchase.copper = bounded(deal.copper + (namesBase ? 0 : marketPrice(ware.item, nullptr, deal.quantity)));
    run(change, purchase);
}

}  // namespace

Deal& Week::addDeal(const ResolvedWare& ware, int quantity, std::int64_t copper) {
    std::vector<Deal>& deals = m_change->state().deals;
    m_deal = m_deal.value_or(deals.size());
    const Ware ids = ware.ids();
    deals.push_back({.activity = m_checked.plan.activityEntry->id,
                     .lifestyle = m_checked.plan.lifestyleEntry->id,
                     .magic = ids.magic,
                     .quantity = quantity,
                     .copper = bounded(copper),
                     .haggled = m_checked.work == ActivityKind::Sell || m_checked.activity->haggle == nullptr,
                     .item = ids.item,
                     .spell = ids.spell});
    return deals.back();
}

ResolvedWare Week::drawWare(const Entries& stock) {
    const auto draw = [&](const Entries& among, const Entry* purpose) {
        return among.at(static_cast<std::size_t>(m_change->rollDie(static_cast<int>(among.size()), purpose)) - 1);
    };
    const Entry* magic = draw(stock, m_checked.activity->results);
    Entries bases = m_before.basesOf(*magic);
    std::erase_if(bases, [&](const Entry* base) { return m_before.character().campaign.bans(*base); });
    return {.item = bases.empty() ? nullptr : draw(bases, magic), .magic = magic};
}

void Week::offerWares(const Outcome& outcome) {
    const ResolvedWare& named = m_checked.plan.goods;
    const bool isNamed = m_checked.work == ActivityKind::Buy && named.magic != nullptr;
    Entries stock = m_before.rulebook().list(Kind::MagicItem);
    std::erase_if(stock, [&](const Entry* item) {
        return !item->hasTag(outcome.tag) || m_before.character().campaign.bans(*item);
    });
    if (stock.empty() && !isNamed) return;
    const int count = outcome.dice ? m_change->roll(*outcome.dice, m_checked.plan.activityEntry) : 1;
    for (int made = 0; made < count; ++made) {
        const ResolvedWare ware = isNamed ? named : drawWare(stock);
        const int quantity = bundleOf(*ware.magic);
        addDeal(ware, quantity, ware.purchase(quantity).copper);
    }
}

void Week::offerToSell() {
    const std::size_t place = m_checked.soldPlace;
    const ItemLine& line = m_before.sheet().items.at(place);
    const int quantity = std::clamp(m_before.character().inventory[place].quantity, 1, bundleOf(*line.magic));
    addDeal(m_checked.plan.goods, quantity, resalePrice(line, quantity)).possession =
        inventoryIds(m_before.character()).at(place);
}

Deal* Week::dealAtHand() { return m_deal ? &m_change->state().deals.at(*m_deal) : nullptr; }

void Week::withdrawOffers() {
    if (m_deal) m_change->state().deals.resize(*m_deal);
    m_deal.reset();
}

void Week::loseWhatIsForSale() {
    const Deal* deal = dealAtHand();
    if (deal == nullptr || m_checked.work != ActivityKind::Sell) return;
    unstock(m_change->next(), m_checked.soldPlace, deal->quantity);
    m_change->tell(DowntimeEvent{.type = DowntimeEvent::Type::Lost, .entry = m_checked.plan.goods.magic});
    withdrawOffers();
}

void Week::haggle(std::size_t deal) {
    Deal& terms = m_change->state().deals.at(deal);
    const Activity& activity = *m_checked.activity;
    if (terms.haggled || activity.haggle == nullptr || activity.checks.empty())
        throw Refused({.cause = Cause::PriceSettled});
    m_deal = deal;
    terms.haggled = true;
    const Entry* magic = m_before.rulebook().find(Kind::MagicItem, terms.magic);
    const std::string name = magic != nullptr ? magic->name : terms.magic;
    const D20 d20 = m_checked.best(activity.again);
    const int total = m_change->roll(d20).total;
    m_change->tell(DowntimeEvent{.type = DowntimeEvent::Type::Check, .entry = d20.purpose, .amount = total});
    readRow(*activity.haggle, total);
    m_change->journal("haggle", 1, name, m_note);
}

void run(Change& change, const Haggle& command) {
    const std::size_t index = indexOfDeal(change.state(), command.offer);
    const Deal& deal = change.state().deals[index];
    if (deal.haggled) throw Refused({.cause = Cause::PriceSettled});
    Week(change, {.activity = deal.activity, .lifestyle = deal.lifestyle}).haggle(index);
}

void run(Change& change, const AcceptDeal& command) {
    const Rulebook& rulebook = change.rulebook();
    std::vector<Deal>& deals = change.state().deals;
    const auto place = deals.begin() + static_cast<std::ptrdiff_t>(indexOfDeal(change.state(), command.offer));
    const Deal deal = std::move(*place);
    deals.erase(place);
    entryOf(rulebook, Kind::Activity, deal.activity);
    if (isSale(rulebook, deal)) {
        sell(change, deal);
    } else {
        buy(change, deal, command.base);
    }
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
        const int number = static_cast<int>(rows.size()) + 1;
        DealRow row{.number = number,
                    .deal = deal,
                    .magic = character.rulebook().find(Kind::MagicItem, deal.magic),
                    .item = character.rulebook().find(Kind::Item, deal.item),
                    .spell = character.rulebook().find(Kind::Spell, deal.spell),
                    .selling = isSale(character.rulebook(), deal),
                    .canHaggle = !refusalOf(character, Haggle{number})};
        if (row.magic != nullptr && !row.selling && deal.item.empty()) row.bases = character.basesOf(*row.magic);
        rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace sheetwright
