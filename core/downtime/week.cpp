#include "downtime/week.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "downtime/counters.h"
#include "gear/belongings.h"
#include "play/bookkeeping.h"
#include "sheetwright/gear/inventory.h"

namespace sheetwright {
namespace {

using Does = Outcome::Does;
using Type = DowntimeEvent::Type;

/// Tables that roll on one another stop here.
constexpr int deepestRoll = 4;

}  // namespace

Week::Week(const Evaluation& character, const Plan& plan, const DieSource& dice)
    : m_before(&character),
      m_task(character, plan),
      m_dice(recording(dice, m_rolls)),
      m_result{.character = character.character(), .happenings = {}},
      m_days(m_task.days) {}

int Week::makeChecks() {
    const auto& dc = m_task.terms->dc;
    int result = dc ? m_task.freeSuccesses : std::numeric_limits<int>::max();
    for (std::size_t index = 0; index < m_task.checks.size(); ++index) {
        const D20& d20 = m_task.checks[index];
        const int target =
            dc ? *dc + roll(m_task.activity->dcDice.value_or(DiceSum{}), m_task.plan.activity, m_dice) : 0;
        const D20Result rolled = roll(d20, m_dice);
        m_result.happenings.push_back(
            {.type = Type::Check, .entry = d20.purpose, .amount = rolled.total, .target = target});
        result = dc ? result + static_cast<int>(succeeds(m_task, index, rolled.natural, rolled.total, target))
                    : std::min(result, rolled.total);
    }
    return result;
}

void Week::readRow(const Entry& table, int total, Type type) {
    const std::size_t row = rowAt(table, total);
    const std::string text = table.table().value_or(TableFacts{}).rows.at(row).text;
    m_result.happenings.push_back({.type = type, .entry = &table, .text = text, .amount = total});
    m_note += (m_note.empty() ? "" : " ") + text;
    if (++m_depth <= deepestRoll) {
        for (const Outcome& outcome : table.definition().outcomes->at(row)) apply(outcome);
    }
    --m_depth;
}

std::int64_t Week::copperOf(const Outcome& outcome) {
    const std::int64_t amount =
        bounded(std::int64_t{outcome.amount} * (outcome.dice ? roll(*outcome.dice, m_task.plan.activity, m_dice) : 1));
    if (!outcome.share) return amount * copperPerGold;
    std::int64_t base = std::int64_t{m_task.stake} * copperPerGold;
    if (outcome.share == Outcome::Share::Winnings) base = std::max<std::int64_t>(0, m_winnings);
    if (outcome.share == Outcome::Share::Price) base = dealAtHand() != nullptr ? dealAtHand()->copper : 0;
    return percentOf(bounded(base), static_cast<int>(amount));
}

void Week::addCopper(std::int64_t copper) {
    Purse& purse = m_result.character.purse;
    if (copper >= 0) {
        receive(purse, bounded(copper));
        return;
    }
    const std::int64_t paid = std::min(-copper, copperIn(purse));
    pay(purse, bounded(paid));
    if (const Entry* debt = m_before->rulebook().find(Kind::Stat, stats::counterDebt))
        count(*debt, (-copper - paid + copperPerGold - 1) / copperPerGold);
}

void Week::count(const Entry& counter, std::int64_t change) {
    const int before = counterValue(m_result.character, counter);
    const int cap = m_before->sheet().stat(counter.id);
    const int after = std::max(
        0, bounded(cap > 0 ? std::min<std::int64_t>(before + change, std::max(cap, before)) : before + change));
    setCounter(m_result.character, counter, after);
    if (change != 0)
        m_result.happenings.push_back(
            {.type = Type::Counter, .entry = &counter, .amount = after - before, .target = cap});
}

void Week::hurt(bool byHalf) {
    Character& character = m_result.character;
    const Evaluation now(m_before->rulebook(), character);
    const Vitals vitals = vitalsOf(now);
    const int maximum = now.sheet().stat(stats::hitPoints);
    setHitPoints(character, now,
                 std::max(1, byHalf ? vitals.hitPoints - (maximum / 2) : std::min(vitals.hitPoints, maximum / 2)));
    const int level = now.sheet().level;
    int lost = byHalf ? (level + 1) / 2 : vitals.hitDiceInAll - (level / 2);
    for (const auto& [sides, left] : vitals.hitDice) {
        const int taken = std::clamp(lost, 0, left);
        setCount(character.state.hitDiceSpent, dieKey(sides),
                 countOf(character.state.hitDiceSpent, dieKey(sides)) + taken);
        lost -= taken;
    }
}

void Week::apply(const Outcome& outcome) {
    if (!outcome.unless.empty()) {
        const D20 d20 = m_task.best(outcome.unless);
        const int total = roll(d20, m_dice).total;
        const int dc = outcome.dc.value_or(m_task.plan.dmDc);
        m_result.happenings.push_back(
            {.type = total >= dc ? Type::Avoided : Type::Check, .entry = d20.purpose, .amount = total, .target = dc});
        if (total >= dc) return;
    }
    Deal* const deal = dealAtHand();
    switch (outcome.does) {
        case Does::Gold: {
            const std::int64_t copper = copperOf(outcome);
            if (!outcome.alternative.empty() &&
                (m_task.plan.takeAlternative || -copper > copperIn(m_result.character.purse))) {
                apply(outcome.alternative.front());
            } else if (outcome.share == Outcome::Share::Price && deal != nullptr) {
                deal->copper = std::max(0, bounded(deal->copper + copper));
            } else {
                m_winnings += copper;
                addCopper(copper);
            }
            break;
        }
        case Does::Count: count(*outcome.entry, copperOf(outcome) / copperPerGold); break;
        case Does::HurtByHalf:
        case Does::HurtToHalf: hurt(outcome.does == Does::HurtByHalf); break;
        case Does::Lifestyle:
            m_task.weeklyLiving = std::max(0, m_task.weeklyLiving - (outcome.entry->definition().gold * copperPerGold));
            break;
        case Does::Roll:
            readRow(*outcome.entry,
                    roll(oneDie(outcome.entry->table().value_or(TableFacts{}).die), outcome.entry, m_dice),
                    Type::Complication);
            break;
        case Does::Stock: offerWares(outcome); break;
        case Does::ScalePrice:
            if (deal != nullptr) deal->copper = bounded(percentOf(deal->copper, outcome.amount));
            break;
        case Does::ScaleDays: m_daysPercent = outcome.amount; break;
        case Does::Work: break;
    }
}

void Week::rollComplication() {
    const Entry* table = m_task.terms->complications;
    const bool hadOne =
        std::ranges::find(m_result.happenings, Type::Complication, &DowntimeEvent::type) != m_result.happenings.end();
    if (table == nullptr || !m_task.plan.complications || hadOne) return;
    const Entry* chance = m_before->rulebook().find(Kind::Stat, stats::complicationChance);
    if (roll(oneDie(d20Sides), chance, m_dice) > m_before->sheet().stat(stats::complicationChance)) return;
    if (roll(oneDie(m_task.plan.partySize), chance, m_dice) != 1) return;
    readRow(*table, roll(oneDie(table->table().value_or(TableFacts{}).die), table, m_dice), Type::Complication);
}

/// Each night is a long rest, on which Hit Dice are spent at their average while there are wounds.
void Week::takeNightlyRests() {
    Character& character = m_result.character;

    for (int night = 0; night < std::min(m_days, daysPerWeek) && !m_task.plan.lifestyle->hasTag(tags::noRest);
         ++night) {
        Character resting = character;
        resting.state.conditions.clear();
        const Evaluation now(m_before->rulebook(), std::move(resting));
        Character rested = afterRest(
            now, {.isLong = true, .hitDice = character.state.damage > 0 ? vitalsOf(now).hitDiceInAll : 0}, averageDie);
        rested.state.day = character.state.day;
        rested.state.conditions = character.state.conditions;
        if (rested.state == character.state && rested.inventory == character.inventory) break;
        character.state = std::move(rested.state);
        character.inventory = std::move(rested.inventory);
    }
}

void Week::writeJournal(std::string type, int quantity, std::string what) {
    JournalEntry& entry = addToJournal(m_result.character, std::move(type), quantity);
    entry.day = m_before->character().state.day;
    entry.what = std::move(what);
    entry.copper = bounded(copperIn(m_result.character.purse) - copperIn(m_before->character().purse));
    entry.rolls = m_rolls;
    entry.note = m_note;
}

Downtime Week::run() {
    Character& character = m_result.character;
    takeNightlyRests();
    advanceCalendar(character, m_before->rulebook(), m_task.isProject() ? 0 : m_days);
    addCopper(-m_task.upFront);
    if (m_task.isProject()) {
        workOnProject();
    } else {
        const int result = makeChecks();
        if (m_task.work == ActivityKind::Sell) offerToSell();
        if (const Entry* table = m_task.work == ActivityKind::Sell ? m_task.activity->haggle : m_task.activity->results)
            readRow(*table, result);
        rollComplication();
    }
    addCopper(-m_task.livingFor(m_days));
    writeJournal("downtime", m_days,
                 m_task.plan.activity->name + (m_task.optionName.empty() ? "" : " (" + m_task.optionName + ")"));
    return std::move(m_result);
}

Downtime afterDowntime(const Evaluation& character, const Plan& plan, const DieSource& dice) {
    forecastOf(character, plan);
    return Week(character, plan, dice).run();
}

}  // namespace sheetwright
