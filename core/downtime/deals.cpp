#include <algorithm>

#include "downtime/counters.h"
#include "downtime/week.h"
#include "gear/belongings.h"
#include "play/bookkeeping.h"
#include "sheetwright/gear/inventory.h"

namespace sheetwright {
namespace {

int bundleOf(const Entry& magic) { return magic.item().value_or(ItemFacts{}).bundle; }

/// The first inventory entry with this magic. Throws Refused.
std::size_t placeOf(const Evaluation& owner, const Entry* magic) {
    const auto& items = owner.sheet().items;
    const auto owned = std::ranges::find(items, magic, &ItemLine::magic);
    if (owned == items.end()) throw Refused(Bar::NothingChosen);
    return static_cast<std::size_t>(owned - items.begin());
}

Character afterSale(const Evaluation& seller, const Deal& deal, const Entry& magic) {
    const std::size_t place = placeOf(seller, &magic);
    if (const int held = seller.character().inventory[place].quantity; held < deal.quantity)
        throw Refused(Bar::NoUses, {.subject = magic.name, .needed = deal.quantity, .actual = held});
    return afterSelling(seller, place, deal.quantity, deal.copper);
}

Character afterPurchase(const Evaluation& buyer, const Deal& deal, const Entry* base) {
    Possession goods;
    goods.item = base != nullptr ? base->id : deal.magic;
    goods.magic = base != nullptr ? deal.magic : "";
    goods.quantity = deal.quantity;
    auto bought = afterBuying(buyer, std::move(goods), deal.copper);
    if (!bought)
        throw Refused(Bar::TooPoor, {.needed = deal.copper, .actual = bounded(copperIn(buyer.character().purse))});
    return std::move(*bought);
}

}  // namespace

void Week::addDeal(const Entry& magic, int quantity, std::int64_t copper) {
    std::vector<Deal>& deals = m_result.character.state.deals;
    m_deal = m_deal.value_or(deals.size());
    deals.push_back({.activity = m_task.plan.activity->id,
                     .lifestyle = m_task.plan.lifestyle->id,
                     .magic = magic.id,
                     .quantity = quantity,
                     .copper = bounded(copper),
                     .haggled = m_task.work == ActivityKind::Sell || m_task.activity->haggle == nullptr});
}

void Week::offerWares(const Outcome& outcome) {
    std::vector<const Entry*> wares = m_before->rulebook().list(Kind::MagicItem);
    std::erase_if(wares, [&](const Entry* item) { return !item->hasTag(outcome.tag); });
    for (int left = roll(outcome.dice.value_or(DiceSum{.dice = {}, .bonus = 1}), m_task.plan.activity, m_dice);
         left > 0 && !wares.empty(); --left) {
        const int face = roll(oneDie(static_cast<int>(wares.size())), m_task.activity->results, m_dice);
        const Entry& item = *wares.at(static_cast<std::size_t>(face) - 1);
        addDeal(item, bundleOf(item), marketPrice(nullptr, &item, bundleOf(item)));
    }
}

void Week::offerToSell() {
    const Entry& magic = *m_task.plan.magic;
    const int held = m_before->character().inventory[placeOf(*m_before, &magic)].quantity;
    const int quantity = std::clamp(held, 1, bundleOf(magic));
    addDeal(magic, quantity, resalePrice(nullptr, &magic, quantity));
}

Deal* Week::dealAtHand() { return m_deal ? &m_result.character.state.deals.at(*m_deal) : nullptr; }

Character Week::haggle(std::size_t deal) {
    Character& character = m_result.character;
    if (character.state.deals.at(deal).haggled || m_task.activity->haggle == nullptr || m_task.activity->checks.empty())
        throw Refused(Bar::PriceSettled);
    m_deal = deal;
    character.state.deals[deal].haggled = true;
    readRow(*m_task.activity->haggle, roll(m_task.best(m_task.activity->checks.front().ways), m_dice).total);
    const std::string& id = character.state.deals[deal].magic;
    const Entry* magic = m_before->rulebook().find(Kind::MagicItem, id);
    writeJournal("haggle", 1, magic != nullptr ? magic->name : id);
    return std::move(character);
}

bool isSale(const Rulebook& rulebook, const Deal& deal) { return isWork(rulebook, deal.activity, ActivityKind::Sell); }

Character afterHaggling(const Evaluation& character, std::size_t deal, const DieSource& dice) {
    const Deal& terms = character.character().state.deals.at(deal);
    Plan plan{.activity = character.rulebook().find(Kind::Activity, terms.activity),
              .lifestyle = character.rulebook().find(Kind::Lifestyle, terms.lifestyle)};
    if (plan.activity != nullptr) plan.stake = plan.activity->activity().value_or(ActivityFacts{}).leastStake;
    return Week(character, plan, dice).haggle(deal);
}

Character afterClosing(const Evaluation& character, std::size_t deal, const Entry* base) {
    const Rulebook& rulebook = character.rulebook();
    const Deal& terms = character.character().state.deals.at(deal);
    const Entry* magic = rulebook.find(Kind::MagicItem, terms.magic);
    if (magic == nullptr || rulebook.find(Kind::Activity, terms.activity) == nullptr) throw Refused(Bar::NothingChosen);
    Character next =
        isSale(rulebook, terms) ? afterSale(character, terms, *magic) : afterPurchase(character, terms, base);
    next.state.deals.erase(next.state.deals.begin() + static_cast<std::ptrdiff_t>(deal));
    return next;
}

}  // namespace sheetwright
