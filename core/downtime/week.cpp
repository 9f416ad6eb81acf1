#include "downtime/week.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "character/purse.h"
#include "downtime/counters.h"
#include "play/fitness.h"
#include "sheetwright/play/rests.h"

namespace sheetwright {
namespace {

using Does = Outcome::Does;
using Type = DowntimeEvent::Type;

/// Tables that roll on one another stop here.
constexpr int deepestRoll = 4;

}  // namespace

Week::Week(Change& change, const Plan& plan)
    : m_change(&change), m_before(change.now()), m_checked(m_before, plan), m_days(m_checked.days) {}

int Week::makeChecks() {
    const auto& dc = m_checked.terms->dc;
    int result = dc ? m_checked.freeSuccesses : std::numeric_limits<int>::max();
    for (std::size_t index = 0; index < m_checked.checks.size(); ++index) {
        const D20& d20 = m_checked.checks[index];
        const int target =
            dc ? *dc + m_change->roll(m_checked.activity->dcDice.value_or(DiceSum{}), m_checked.plan.activityEntry) : 0;
        const D20Result rolled = m_change->roll(d20);
        m_change->tell(
            DowntimeEvent{.type = Type::Check, .entry = d20.purpose, .amount = rolled.total, .target = target});
        result = dc ? result + static_cast<int>(succeeds(m_checked, index, rolled.natural, rolled.total, target))
                    : std::min(result, rolled.total);
    }
    return result;
}

void Week::readRow(const Entry& table, int total, Type type) {
    const std::size_t row = rowAt(table, total);
    const std::string text = table.table().value_or(TableFacts{}).rows.at(row).text;
    m_change->tell(DowntimeEvent{.type = type, .entry = &table, .text = text, .amount = total});
    m_hadComplication = m_hadComplication || type == Type::Complication;
    m_note += (m_note.empty() ? "" : " ") + text;
    if (++m_depth <= deepestRoll) {
        for (const Outcome& outcome : table.definition().outcomes->at(row)) apply(outcome);
    }
    --m_depth;
}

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

void Week::apply(const Outcome& outcome) {
    if (!outcome.unless.empty()) {
        const D20 d20 = m_checked.best(outcome.unless);
        const int total = m_change->roll(d20).total;
        const int dc = outcome.dc.value_or(m_checked.plan.dmDc);
        m_change->tell(DowntimeEvent{
            .type = total >= dc ? Type::Avoided : Type::Check, .entry = d20.purpose, .amount = total, .target = dc});
        if (total >= dc) return;
    }
    Deal* const deal = dealAtHand();
    switch (outcome.does) {
        case Does::Gold: {
            const std::int64_t copper = copperOf(outcome);
            if (!outcome.alternative.empty() &&
                (m_checked.plan.takeAlternative || -copper > copperIn(m_change->next().purse))) {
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
            m_checked.weeklyLiving =
                std::max(0, m_checked.weeklyLiving - (outcome.entry->definition().gold * copperPerGold));
            break;
        case Does::Roll:
            readRow(*outcome.entry, m_change->rollDie(outcome.entry->table().value_or(TableFacts{}).die, outcome.entry),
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
    const Entry* table = m_checked.terms->complications;
    if (table == nullptr || !m_checked.plan.complications || m_hadComplication) return;
    const Entry* chance = m_before.rulebook().find(Kind::Stat, stats::complicationChance);
    if (m_change->rollDie(d20Sides, chance) > m_before.sheet().stat(stats::complicationChance)) return;
    if (m_change->rollDie(m_checked.plan.partySize, chance) != 1) return;
    readRow(*table, m_change->rollDie(table->table().value_or(TableFacts{}).die, table), Type::Complication);
}

/// Each night is a long rest, on which Hit Dice are spent at their average while there are wounds.
void Week::takeNightlyRests() {
    Character& character = m_change->next();

    for (int night = 0; night < std::min(m_days, daysPerWeek) && !m_checked.plan.lifestyleEntry->hasTag(tags::noRest);
         ++night) {
        Character resting = character;
        resting.state.conditions.clear();
        const Evaluation now(m_before.rulebook(), std::move(resting));
        const Rest rest{.isLong = true, .hitDice = character.state.damage > 0 ? vitalsOf(now).hitDiceInAll : 0};
        const CommandResult result = sheetwright::apply(now, rest, averageDice());
        if (!std::holds_alternative<Applied>(result)) break;
        Character rested = std::get<Applied>(result).next.character();
        rested.state.day = character.state.day;
        rested.state.conditions = character.state.conditions;
        if (rested.state == character.state && rested.inventory == character.inventory) break;
        character.state = std::move(rested.state);
        character.inventory = std::move(rested.inventory);
    }
}

bool Week::run() {
    // A week that cannot be paid for is refused before anything is rolled.
    forecastFor(m_before, m_checked);
    Character& character = m_change->next();
    takeNightlyRests();
    advanceCalendar(character, m_before.rulebook(), m_checked.isProject() ? 0 : m_days);
    addCopper(-m_checked.upFront);
    if (m_checked.isProject()) {
        workOnProject();
    } else {
        const int result = makeChecks();
        if (m_checked.work == ActivityKind::Sell) offerToSell();
        if (const Entry* table =
                m_checked.work == ActivityKind::Sell ? m_checked.activity->haggle : m_checked.activity->results)
            readRow(*table, result);
        rollComplication();
    }
    addCopper(-m_checked.livingFor(m_days));
    const std::string option = m_checked.optionName.empty() ? "" : " (" + m_checked.optionName + ")";
    m_change->journal("downtime", m_days, m_checked.plan.activityEntry->name + option, m_note);
    return m_finishedWork;
}

void run(Change& change, const SpendDowntime& command) {
    bool finished = Week(change, command.plan).run();
    for (int week = 1; week < command.weeks && !finished; ++week) {
        change.settle();
        const auto forecast = forecastOf(change.now(), command.plan);
        if (const Reason* refusal = std::get_if<Reason>(&forecast)) {
            change.tell(Stopped{*refusal});
            return;
        }
        finished = Week(change, command.plan).run();
    }
}

}  // namespace sheetwright
