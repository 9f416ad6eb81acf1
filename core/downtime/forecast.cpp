#include <algorithm>
#include <cstdlib>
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
    const int sign = sum.dice.count < 0 ? -1 : 1;
    for (int face = 1; face <= sum.dice.sides; ++face) die[sign * face] = 1.0 / sum.dice.sides;
    Spread spread{{sum.bonus, 1}};
    for (int count = 0; count < std::abs(sum.dice.count); ++count) spread = combined(spread, die, std::plus{});
    return spread;
}

/// Of the number of successes or, with no DC, of the lowest total.
Spread results(const CheckedPlan& checkedPlan) {
    const auto& dc = checkedPlan.terms->dc;
    const Spread dcDice = spreadOf(dc ? checkedPlan.activity->dcDice.value_or(DiceSum{}) : DiceSum{});
    Spread spread{{dc ? checkedPlan.freeSuccesses : std::numeric_limits<int>::max(), 1}};
    for (std::size_t index = 0; index < checkedPlan.checks.size(); ++index) {
        const D20& d20 = checkedPlan.checks[index];
        // A die that raises the DC is as good as one that lowers the total.
        Spread setback = dcDice;
        for (const RollTerm& term : d20.added) {
            if (d20.taken == 0) setback = combined(setback, spreadOf({.dice = term.dice}), std::minus{});
        }
        const Spread own = combined(naturals(d20), setback, [&](int natural, int lost) {
            const int total = std::max(natural, d20.least) + d20.bonus - lost;
            return dc ? static_cast<int>(succeeds(checkedPlan, index, natural, total, *dc)) : total;
        });
        spread = combined(spread, own, [&](int sofar, int next) { return dc ? sofar + next : std::min(sofar, next); });
    }
    return spread;
}

std::vector<Chance> chancesOf(const CheckedPlan& checkedPlan) {
    if (checkedPlan.checks.empty()) return {};
    const Entry* table = checkedPlan.resultsTable();
    std::vector<Chance> chances{{.text = "", .success = false}, {.text = "", .success = true}};
    if (table != nullptr) {
        chances.clear();
        const TableFacts facts = table->table().value_or(TableFacts{});
        for (const TableRow& row : facts.rows) chances.push_back({.text = row.text});
    }
    for (const auto& [result, chance] : results(checkedPlan)) {
        const std::size_t passOrFail = result > 0 ? 1 : 0;
        chances.at(table != nullptr ? rowAt(*table, result) : passOrFail).probability += chance;
    }
    return chances;
}

/// One way in which a stretch can go.
struct Bill {
    std::int64_t copper = 0;
    std::int64_t living = 0;

    [[nodiscard]] std::int64_t total() const { return copper + living; }
};

/// For each pace that the week's check may set, the slowest first.
std::vector<Bill> billsForMagicWork(const CheckedPlan& checkedPlan) {
    const auto billAt = [&](std::optional<std::size_t> row, int left) {
        const int work = std::min(left, checkedPlan.weeklyWork(row));
        return Bill{
            .copper = checkedPlan.upFront + percentOf(std::int64_t{work} * copperPerGold, checkedPlan.goldPercent),
            .living = checkedPlan.livingFor(bounded(checkedPlan.daysFor(work, row)))};
    };
    const int checked = checkedPlan.checkedWorkLeft();
    if (checked == 0) return {billAt(std::nullopt, checkedPlan.project.needed - checkedPlan.project.done)};
    const std::size_t rows = checkedPlan.activity->results->definition().outcomes->size();
    std::vector<Bill> bills;
    bills.reserve(rows);
    for (std::size_t row = 0; row < rows; ++row) bills.push_back(billAt(row, checked));
    return bills;
}

/// For each wage, the best first: what is left to pay for the chosen lifestyle.
std::vector<Bill> billsForAJob(const CheckedPlan& checkedPlan, const Entry& wages) {
    std::vector<Bill> bills;
    for (const std::vector<Outcome>& row : *wages.definition().outcomes) {
        std::int64_t weekly = checkedPlan.weeklyLiving;
        for (const Outcome& outcome : row) {
            if (outcome.does == Outcome::Does::Lifestyle)
                weekly -= std::int64_t{outcome.entry->definition().gold} * copperPerGold;
        }
        bills.push_back({.copper = checkedPlan.upFront,
                         .living = std::max<std::int64_t>(0, weekly) * checkedPlan.days / daysPerWeek});
    }
    std::ranges::sort(bills, {}, &Bill::total);
    return bills;
}

/// What the stretch may cost. The purse has to hold the first; where it holds no more, less work is done.
std::vector<Bill> billsFor(const CheckedPlan& checkedPlan) {
    if (checkedPlan.work == ActivityKind::CraftMagic) return billsForMagicWork(checkedPlan);
    const Entry* results = checkedPlan.activity->results;
    if (checkedPlan.plan.activityEntry->hasTag(tags::work) && results != nullptr)
        return billsForAJob(checkedPlan, *results);
    const Bill usual{.copper = checkedPlan.upFront, .living = checkedPlan.livingFor(checkedPlan.days)};
    const auto& batch = checkedPlan.terms->batch;
    if (!batch || !checkedPlan.isLastStretch()) return {usual};
    const int further = (batch->dice.count * batch->dice.sides) + batch->bonus - 1;
    return {usual, {.copper = usual.copper + (further * checkedPlan.batchPieceCopper()), .living = usual.living}};
}

void forecastDays(Forecast& forecast, const CheckedPlan& checkedPlan) {
    const int left = checkedPlan.project.needed - checkedPlan.project.done;
    forecast.days = checkedPlan.days;
    forecast.daysInAll = checkedPlan.isProject() ? left : checkedPlan.days;
    if (checkedPlan.work == ActivityKind::Build && checkedPlan.plan.buyOutright) forecast.daysInAll = 0;
    if (checkedPlan.work != ActivityKind::CraftMagic) return;
    const int checked = checkedPlan.checkedWorkLeft();
    forecast.daysInAll = bounded(checkedPlan.daysFor(checked, 0) + checkedPlan.daysFor(left - checked, std::nullopt));
    forecast.days = std::min(daysPerWeek, checked > 0 ? bounded(checkedPlan.daysFor(checked, 0)) : forecast.daysInAll);
}

double complicationChanceOf(const Sheet& sheet, const CheckedPlan& checkedPlan) {
    const ResolvedPlan& plan = checkedPlan.plan;
    if (checkedPlan.terms->complications == nullptr) return 0;
    if (plan.complication) return *plan.complication > 0 ? 1 : 0;
    if (!plan.complications) return 0;
    const double inTheParty = std::clamp(sheet.stat(stats::complicationChance), 0, d20Sides) / double{d20Sides};
    return inTheParty / std::max(1, plan.partySize);
}

}  // namespace

Forecast forecastFor(const Evaluation& character, const CheckedPlan& checkedPlan) {
    const std::vector<Bill> bills = billsFor(checkedPlan);
    const bool wagers = !checkedPlan.activity->stakeSpent && checkedPlan.terms->stake == 0;
    const std::int64_t wager = wagers ? std::int64_t{checkedPlan.stake} * copperPerGold : 0;
    refuseIf(refusalToPay(character.character(), bills.front().total() + wager));

    const Bill dearest = std::ranges::max(bills, {}, &Bill::total);
    Forecast forecast{.copper = dearest.copper,
                      .livingCopper = dearest.living,
                      .checks = checkedPlan.checks,
                      .chances = chancesOf(checkedPlan),
                      .complication = complicationChanceOf(character.sheet(), checkedPlan)};
    forecastDays(forecast, checkedPlan);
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
