#include <algorithm>
#include <limits>

#include "downtime/undertaking.h"
#include "equipment/belongings.h"
#include "sheetwright/inventory.h"

namespace sheetwright {
namespace {

/// The chance of each value.
using Spread = std::map<int, double>;

Spread naturals(const D20& d20) {
    if (d20.taken > 0) return {{d20.taken, 1}};
    Spread spread;
    constexpr double each = 1.0 / (d20Sides * d20Sides * d20Sides);
    const bool twoDice = d20.edge() != Edge::None;
    for (int first = 1; first <= d20Sides; ++first) {
        for (int second = 1; second <= d20Sides; ++second) {
            for (int again = 1; again <= d20Sides; ++again) {
                const int one = d20.rerollsOne && first == 1 ? again : first;
                const int other = d20.rerollsOne && first != 1 && second == 1 ? again : second;
                const int kept = d20.edge() == Edge::Advantage ? std::max(one, other) : std::min(one, other);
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
Spread results(const Undertaking& undertaking) {
    const auto& dc = undertaking.terms->dc;
    const Spread dcDice = spreadOf(undertaking.activity->dcDice.value_or(DiceSum{}));
    Spread spread{{dc ? undertaking.freeSuccesses : std::numeric_limits<int>::max(), 1}};
    for (std::size_t index = 0; index < undertaking.checks.size(); ++index) {
        const D20& d20 = undertaking.checks[index];
        const Spread own = combined(naturals(d20), dcDice, [&](int natural, int harder) {
            const int total = std::max(natural, d20.least) + d20.bonus;
            return dc ? static_cast<int>(succeeds(undertaking, index, natural, total, *dc + harder)) : total;
        });
        spread = combined(spread, own, [&](int sofar, int next) { return dc ? sofar + next : std::min(sofar, next); });
    }
    return spread;
}

std::vector<Chance> chancesOf(const Undertaking& undertaking) {
    if (undertaking.checks.empty()) return {};
    const Definition* table =
        undertaking.work == Work::Sell ? undertaking.activity->haggle : undertaking.activity->results;
    std::vector<Chance> chances{{.text = "", .success = true}, {.text = "", .success = false}};
    if (table != nullptr) {
        chances.clear();
        const TableFacts facts = table->table.value_or(TableFacts{});
        for (const TableRow& row : facts.rows) chances.push_back({.text = row.text});
    }
    for (const auto& [result, chance] : results(undertaking)) {
        const std::size_t passOrFail = result > 0 ? 0 : 1;
        chances.at(table != nullptr ? rowAt(*table, result) : passOrFail).probability += chance;
    }
    return chances;
}

/// Returns what the week's materials cost at the slowest pace.
std::int64_t forecastMagicWork(Forecast& forecast, const Undertaking& undertaking) {
    const int checked = undertaking.checkedWorkLeft();
    const int fixed = undertaking.project.needed - undertaking.project.done - checked;
    const auto costAt = [&](std::size_t row) {
        const int work = checked > 0 ? std::min(checked, undertaking.weeklyWork(row))
                                     : std::min(fixed, undertaking.weeklyWork(std::nullopt));
        return percentOf(std::int64_t{work} * copperPerGold, undertaking.goldPercent);
    };
    forecast.daysInAll = bounded(undertaking.daysFor(checked, 0) + undertaking.daysFor(fixed, std::nullopt));
    forecast.days = std::min(daysPerWeek, checked > 0 ? bounded(undertaking.daysFor(checked, 0)) : forecast.daysInAll);
    forecast.livingCopper = undertaking.livingFor(forecast.days);
    forecast.copper += costAt(undertaking.activity->results->outcomes->size() - 1);
    return costAt(0);
}

}  // namespace

Forecast forecastOf(const Evaluation& character, const Plan& plan) {
    const Undertaking undertaking(character, plan);
    const Project& project = undertaking.project;
    Forecast forecast{.days = undertaking.days,
                      .daysInAll = undertaking.isProject() ? project.needed - project.done : undertaking.days,
                      .copper = undertaking.upFront,
                      .livingCopper = undertaking.livingFor(undertaking.days),
                      .checks = undertaking.checks,
                      .chances = chancesOf(undertaking)};
    std::int64_t atHand = forecast.copper + (undertaking.activity->stakeSpent || undertaking.terms->stake > 0
                                                 ? 0
                                                 : std::int64_t{undertaking.stake} * copperPerGold);
    if (undertaking.work == Work::CraftMagic) atHand += forecastMagicWork(forecast, undertaking);
    if (const auto& batch = undertaking.terms->batch)
        forecast.copper *= (batch->dice.count * batch->dice.sides) + batch->bonus;
    if (plan.buyOutright) forecast.daysInAll = 0;
    // A job may pay for the week's living.
    if (!plan.activity->hasTag("work")) atHand += forecast.livingCopper;
    if (const std::int64_t purse = copperIn(character.character().purse); atHand > purse)
        throw Refused(Bar::TooPoor, {.needed = bounded(atHand), .actual = bounded(purse)});
    if (plan.complications && undertaking.terms->complications != nullptr) {
        forecast.complication = std::clamp(character.sheet().stat("complication_chance"), 0, d20Sides) /
                                static_cast<double>(d20Sides * std::max(1, plan.partySize));
    }
    return forecast;
}

}  // namespace sheetwright
