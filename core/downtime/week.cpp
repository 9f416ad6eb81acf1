#include "downtime/week.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "downtime/counters.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/play/rests.h"

namespace sheetwright {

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
        m_change->tell(DowntimeEvent{
            .type = DowntimeEvent::Type::Check, .entry = d20.purpose, .amount = rolled.total, .target = target});
        result = dc ? result + static_cast<int>(succeeds(m_checked, index, rolled.natural, rolled.total, target))
                    : std::min(result, rolled.total);
    }
    return result;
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

void Week::liveThroughTheDays() {
    Character& character = m_change->next();
    takeNightlyRests();
    advanceCalendar(character, m_before.rulebook(), m_days);
    if (m_days == 0) return;
    std::erase_if(character.state.conditions, [&](const std::string& id) {
        const Entry* condition = m_before.rulebook().find(Kind::Condition, id);
        return condition != nullptr && condition->hasTag(tags::endsAfterDowntime);
    });
    for (const Outcome& outcome : m_checked.plan.lifestyleEntry->definition().outcomes->front()) apply(outcome);
}

void Week::spendOrdinaryWeek() {
    liveThroughTheDays();
    // Living is paid first, so that a fine meets what is left. Only a job may still cover it.
    const bool earnsItsLiving = m_checked.plan.activityEntry->hasTag(tags::work);
    const std::int64_t paidAhead = earnsItsLiving ? 0 : m_checked.livingFor(m_days);
    addCopper(-paidAhead);
    const int result = makeChecks();
    if (m_checked.work == ActivityKind::Sell) offerToSell();
    if (const Entry* table = m_checked.resultsTable()) readRow(*table, result);
    addCopper(paidAhead - m_checked.livingFor(m_days));
    rollComplication();
}

bool Week::run() {
    // A week that cannot be paid for is refused before anything is rolled.
    forecastFor(m_before, m_checked);
    addCopper(-m_checked.upFront);
    if (m_checked.isProject()) {
        workOnProject();
    } else {
        spendOrdinaryWeek();
    }
    const std::string& name = m_checked.plan.activityEntry->name;
    const std::string option = m_checked.optionName.empty() ? "" : " (" + m_checked.optionName + ")";
    const bool onlyLookedOn = m_checked.work == ActivityKind::Build && !m_checked.starts;
    if (!onlyLookedOn) {
        JournalEntry& entry = m_change->journal(entry_types::downtime, m_days, name + option, m_note);
        entry.about = referenceTo(*m_checked.plan.activityEntry);
        entry.secret = m_secret;
    }
    if (m_bountyCopper) m_change->journal(entry_types::bounty, *m_bountyCopper, name + option);
    return m_workHasEnded;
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
