// What the rows of downtime's tables do.

#include <algorithm>

#include "character/purse.h"
#include "downtime/counters.h"
#include "downtime/week.h"
#include "play/fitness.h"
#include "sheetwright/downtime/granted.h"

namespace sheetwright {
namespace {

using Does = Outcome::Does;
using Type = DowntimeEvent::Type;

/// Tables that roll on one another stop here.
constexpr int deepestRoll = 4;

}  // namespace

void Week::readRow(const Entry& table, int total, Type type) {
    const std::size_t row = rowAt(table, total);
    const TableRow facts = table.table().value_or(TableFacts{}).rows.at(row);
    m_hadComplication = m_hadComplication || type == Type::Complication;
    // An event without words shows nothing.
    m_change->tell(
        DowntimeEvent{.type = type, .entry = &table, .text = facts.secret ? "" : facts.text, .amount = total});
    if (facts.secret) {
        m_secret = table.id + ":" + std::to_string(total);
    } else {
        note(facts.text);
    }
    if (++m_depth <= deepestRoll) {
        for (const Outcome& outcome : table.definition().outcomes->at(row)) apply(outcome);
    }
    --m_depth;
}

void Week::note(const std::string& text) { m_note += (m_note.empty() ? "" : " ") + text; }

std::int64_t Week::copperOf(const Outcome& outcome) {
    const std::int64_t amount =
        bounded(std::int64_t{outcome.amount} *
                (outcome.dice ? m_change->roll(*outcome.dice, m_checked.plan.activityEntry) : 1));
    if (!outcome.share) return amount * copperPerGold;
    std::int64_t base = std::int64_t{m_checked.stake} * copperPerGold;
    if (outcome.share == Outcome::Share::Winnings) base = std::max<std::int64_t>(0, m_winnings);
    if (outcome.share == Outcome::Share::Price) base = dealAtHand() != nullptr ? dealAtHand()->copper : 0;
    return percentOf(bounded(base), static_cast<int>(amount));
}

void Week::addCopper(std::int64_t copper) {
    Purse& purse = m_change->next().purse;
    if (copper >= 0) {
        receive(purse, bounded(copper));
        return;
    }
    const std::int64_t paid = std::min(-copper, copperIn(purse));
    pay(purse, bounded(paid));
    if (const Entry* debt = m_before.rulebook().find(Kind::Stat, stats::counterDebt))
        count(*debt, (-copper - paid + copperPerGold - 1) / copperPerGold);
}

void Week::count(const Entry& counter, std::int64_t change) {
    const int before = counterValue(m_change->next(), counter);
    const int cap = m_before.sheet().stat(counter.id);
    const int after = std::max(
        0, bounded(cap > 0 ? std::min<std::int64_t>(before + change, std::max(cap, before)) : before + change));
    setCounter(m_change->next(), counter, after);
    if (change != 0)
        m_change->tell(
            DowntimeEvent{.type = Type::Counter, .entry = &counter, .amount = after - before, .target = cap});
}

void Week::hurt(bool byHalf) {
    Character& character = m_change->next();
    m_change->settle();
    const Evaluation now = m_change->now();
    const Vitals vitals = vitalsOf(now);
    const int half = now.sheet().stat(stats::hitPoints) / 2;
    setHitPoints(*m_change, std::max(1, byHalf ? vitals.hitPoints - half : std::min(vitals.hitPoints, half)));
    const int level = now.sheet().level;
    int lost = byHalf ? (level + 1) / 2 : vitals.hitDiceInAll - (level / 2);
    for (const auto& [sides, left] : vitals.hitDice) {
        const int taken = std::clamp(lost, 0, left);
        addCount(character.state.hitDiceSpent, dieKey(sides), taken);
        lost -= taken;
    }
}

void Week::offerBounty(const Outcome& outcome) {
    const std::int64_t take = m_winnings > 0 ? m_winnings : std::int64_t{m_checked.stake} * copperPerGold;
    m_bountyCopper = bounded(std::int64_t{bounded(take)} * m_before.numbers().scope().value(outcome.factor));
}

bool Week::happens(const Outcome& outcome) {
    if (outcome.check.empty()) return true;
    const D20 d20 = m_checked.best(outcome.check);
    const int total = m_change->roll(d20).total;
    const int dc = outcome.dc.value_or(m_checked.plan.dmDc);
    const bool succeeded = total >= dc && !d20.fails;
    const bool avoided = succeeded && !outcome.followsSuccess;
    m_change->tell(DowntimeEvent{
        .type = avoided ? Type::Avoided : Type::Check, .entry = d20.purpose, .amount = total, .target = dc});
    return succeeded == outcome.followsSuccess;
}

void Week::applyGold(const Outcome& outcome) {
    std::int64_t copper = copperOf(outcome);
    const std::int64_t held = copperIn(m_change->next().purse);
    if (!outcome.alternative.empty() && (m_checked.plan.takeAlternative || -copper > held)) {
        apply(outcome.alternative.front());
    } else if (Deal* deal = dealAtHand(); deal != nullptr && outcome.share == Outcome::Share::Price) {
        deal->copper = std::max(0, bounded(deal->copper + copper));
    } else {
        if (!outcome.leavesDebt) copper = std::max(copper, -held);
        m_winnings += copper;
        addCopper(copper);
    }
}

void Week::apply(const Outcome& outcome) {
    if (!happens(outcome)) return;
    switch (outcome.does) {
        case Does::Gold: applyGold(outcome); break;
        case Does::Count: count(*outcome.entry, copperOf(outcome) / copperPerGold); break;
        case Does::HurtByHalf:
        case Does::HurtToHalf: hurt(outcome.does == Does::HurtByHalf); break;
        case Does::Lifestyle:
            m_checked.weeklyLiving =
                std::max(0, m_checked.weeklyLiving - (outcome.entry->definition().gold * copperPerGold));
            break;
        case Does::Roll: complicate(*outcome.entry); break;
        case Does::Stock: offerWares(outcome); break;
        case Does::ScalePrice:
            if (Deal* deal = dealAtHand()) deal->copper = bounded(percentOf(deal->copper, outcome.amount));
            break;
        case Does::ScaleDays: m_daysPercent = outcome.amount; break;
        case Does::LoseItem:
            m_workIsLost = true;
            loseWhatIsForSale();
            break;
        case Does::LoseOffers: withdrawOffers(); break;
        case Does::Bounty: offerBounty(outcome); break;
        case Does::Tell:
            if (!m_secret.empty()) {
                m_secret += " " + outcome.text;
                break;
            }
            m_change->tell(DowntimeEvent{.entry = m_checked.plan.activityEntry, .text = outcome.text});
            note(outcome.text);
            break;
        case Does::Work: break;
    }
}

void Week::complicate(const Entry& table) {
    // The face that the DM names is for the activity's own table, and not for one that a row of it rolls on.
    const std::optional<int> named =
        &table == m_checked.terms->complications && !m_hadComplication ? m_checked.plan.complication : std::nullopt;
    if (named == 0) return;
    readRow(table, named ? *named : m_change->rollDie(table.table().value_or(TableFacts{}).die, &table),
            Type::Complication);
}

void Week::rollComplication() {
    const ResolvedPlan& plan = m_checked.plan;
    const Entry* table = m_checked.terms->complications;
    if (table == nullptr || m_hadComplication) return;
    // The DM's one roll for the party stands in for the player's own.
    const std::optional<bool> isDue = plan.complication ? std::nullopt : isTroubleDue(m_before.character(), m_days);
    if (isDue && !*isDue) return;
    if (!plan.complication && !isDue) {
        const Entry* chance = m_before.rulebook().find(Kind::Stat, stats::complicationChance);
        const int odds = m_before.sheet().stat(stats::complicationChance);
        if (!plan.complications || m_change->rollDie(d20Sides, chance) > odds) return;
        if (m_change->rollDie(plan.partySize, chance) != 1) return;
    }
    complicate(*table);
}

}  // namespace sheetwright
