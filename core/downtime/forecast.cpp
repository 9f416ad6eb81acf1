#include <algorithm>
#include <limits>

#include "downtime/checked_plan.h"
#include "gear/belongings.h"

namespace sheetwright {
namespace {

/// The chance of each value.
using Spread = std::map<int, double>;

Spread naturals(const D20& d20) {
    if (d20.taken > 0) return {{d20.taken, 1}};
    Spread spread;
    constexpr double each = 1.0 / (d20Sides * d20Sides * d20Sides);
    const bool twoDice = d20.mode() != RollMode::Normal;
    for (int first = 1; first <= d20Sides; ++first) {
        for (int second = 1; second <= d20Sides; ++second) {
            for (int again = 1; again <= d20Sides; ++again) {
                const int one = d20.rerollsOne && first == 1 ? again : first;
                const int other = d20.rerollsOne && first != 1 && second == 1 ? again : second;
                const int kept = d20.mode() == RollMode::Advantage ? std::max(one, other) : std::min(one, other);
                spread[twoDice ? kept : one] += each;
            }
        }
    }
    return spread;
}

template <typename Combine>
Spread combined(const Spread& one, const Spread& other, Combine combine) {
    Spread spread;
    for (const auto& [left, leftChance] : one) {
        for (const auto& [right, rightChance] : other) spread[combine(left, right)] += leftChance * rightChance;
    }
    return spread;
}

Spread spreadOf(DiceSum sum) {
    Spread die;
    for (int face = 1; face <= sum.dice.sides; ++face) die[face] = 1.0 / sum.dice.sides;
    Spread spread{{sum.bonus, 1}};
    for (int count = 0; count < sum.dice.count; ++count) spread = combined(spread, die, std::plus{});
    return spread;
}

/// Of the number of successes or, with no DC, of the lowest total.
Spread results(const CheckedPlan& checkedPlan) {
    const auto& dc = checkedPlan.terms->dc;
    const Spread dcDice = spreadOf(checkedPlan.activity->dcDice.value_or(DiceSum{}));
    Spread spread{{dc ? checkedPlan.freeSuccesses : std::numeric_limits<int>::max(), 1}};
    for (std::size_t index = 0; index < checkedPlan.checks.size(); ++index) {
        const D20& d20 = checkedPlan.checks[index];
        const Spread own = combined(naturals(d20), dcDice, [&](int natural, int harder) {
            const int total = std::max(natural, d20.least) + d20.bonus;
            return dc ? static_cast<int>(succeeds(checkedPlan, index, natural, total, *dc + harder)) : total;
        });
        spread = combined(spread, own, [&](int sofar, int next) { return dc ? sofar + next : std::min(sofar, next); });
    }
    return spread;
}

std::vector<Chance> chancesOf(const CheckedPlan& checkedPlan) {
    if (checkedPlan.checks.empty()) return {};
    const Entry* table =
        checkedPlan.work == ActivityKind::Sell ? checkedPlan.activity->haggle : checkedPlan.activity->results;
    std::vector<Chance> chances{{.text = "", .success = true}, {.text = "", .success = false}};
    if (table != nullptr) {
        chances.clear();
        const TableFacts facts = table->table().value_or(TableFacts{});
        for (const TableRow& row : facts.rows) chances.push_back({.text = row.text});
    }
    for (const auto& [result, chance] : results(checkedPlan)) {
        const std::size_t passOrFail = result > 0 ? 0 : 1;
        chances.at(table != nullptr ? rowAt(*table, result) : passOrFail).probability += chance;
    }
    return chances;
}

/// Returns what the week's materials cost at the slowest pace.
std::int64_t forecastMagicWork(Forecast& forecast, const CheckedPlan& checkedPlan) {
    const int checked = checkedPlan.checkedWorkLeft();
    const int fixed = checkedPlan.project.needed - checkedPlan.project.done - checked;
    const auto costAt = [&](std::size_t row) {
        const int work = checked > 0 ? std::min(checked, checkedPlan.weeklyWork(row))
                                     : std::min(fixed, checkedPlan.weeklyWork(std::nullopt));
        return percentOf(std::int64_t{work} * copperPerGold, checkedPlan.goldPercent);
    };
    forecast.daysInAll = bounded(checkedPlan.daysFor(checked, 0) + checkedPlan.daysFor(fixed, std::nullopt));
    forecast.days = std::min(daysPerWeek, checked > 0 ? bounded(checkedPlan.daysFor(checked, 0)) : forecast.daysInAll);
    forecast.livingCopper = checkedPlan.livingFor(forecast.days);
    forecast.copper += costAt(checkedPlan.activity->results->definition().outcomes->size() - 1);
    return costAt(0);
}

}  // namespace

Forecast forecastFor(const Evaluation& character, const CheckedPlan& checkedPlan) {
    const ResolvedPlan& plan = checkedPlan.plan;
    const Project& project = checkedPlan.project;
    Forecast forecast{.days = checkedPlan.days,
                      .daysInAll = checkedPlan.isProject() ? project.needed - project.done : checkedPlan.days,
                      .copper = checkedPlan.upFront,
                      .livingCopper = checkedPlan.livingFor(checkedPlan.days),
                      .checks = checkedPlan.checks,
                      .chances = chancesOf(checkedPlan)};
    std::int64_t atHand = forecast.copper + (checkedPlan.activity->stakeSpent || checkedPlan.terms->stake > 0
                                                 ? 0
                                                 : std::int64_t{checkedPlan.stake} * copperPerGold);
    if (checkedPlan.work == ActivityKind::CraftMagic) atHand += forecastMagicWork(forecast, checkedPlan);
    if (const auto& batch = checkedPlan.terms->batch)
        forecast.copper *= (batch->dice.count * batch->dice.sides) + batch->bonus;
    if (plan.buyOutright) forecast.daysInAll = 0;
    // A job may pay for the week's living.
    if (!plan.activityEntry->hasTag(tags::work)) atHand += forecast.livingCopper;
    refuseIf(refusalToPay(character.character(), atHand));
    if (plan.complications && checkedPlan.terms->complications != nullptr) {
        forecast.complication = std::clamp(character.sheet().stat(stats::complicationChance), 0, d20Sides) /
                                static_cast<double>(d20Sides * std::max(1, plan.partySize));
    }
    return forecast;
}

std::variant<Forecast, Reason> forecastOf(const Evaluation& character, const Plan& plan) {
    try {
        return forecastFor(character, CheckedPlan(character, plan));
    } catch (const Refused& refused) {
        return refused.reason;
    }
}

}  // namespace sheetwright
