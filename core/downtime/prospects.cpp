#include "sheetwright/downtime/prospects.h"

#include <algorithm>

#include "downtime/checked_plan.h"
#include "downtime/counters.h"
#include "play/fitness.h"

namespace sheetwright {
namespace {

std::optional<Reason> whatBars(const Evaluation& character, const Entry& activity) {
    if (auto refusal = refusalIfDown(character)) return refusal;
    if (auto refusal = refusalIfConfined(character, *activity.definition().procedure)) return refusal;
    const Scope scope = character.numbers().scope();
    const Condition& prerequisite = activity.definition().prerequisite;
    if (scope.holds(prerequisite)) return std::nullopt;
    return scope.explain(prerequisite);
}

/// Adds up the outcomes of a table's rows, each weighed by its chance.
class GainReckoner {
public:
    GainReckoner(const Evaluation& character, const CheckedPlan& checked)
        : m_character(&character), m_checked(&checked) {}

    ExpectedGain reckon(const std::vector<Chance>& chances) {
        const Entry* table = m_checked->resultsTable();
        for (std::size_t row = 0; table != nullptr && row < chances.size(); ++row) {
            const double chance = chances[row].probability;
            for (const Outcome& outcome : table->definition().outcomes->at(row)) add(outcome, chance);
            if (m_checked->work != ActivityKind::CraftMagic) continue;
            addTo(m_gain.workGold, chance * std::min(m_checked->weeklyWork(row), m_checked->checkedWorkLeft()));
        }
        if (m_gain.copper) *m_gain.copper -= static_cast<double>(costs());
        return m_gain;
    }

private:
    static void addTo(std::optional<double>& sum, double amount) { sum = sum.value_or(0) + amount; }

    [[nodiscard]] std::int64_t costs() const { return m_checked->upFront + m_checked->livingFor(m_checked->days); }

    /// In gold pieces, or in a counter's units.
    [[nodiscard]] double meanOf(const Outcome& outcome) const {
        double mean = outcome.amount;
        if (outcome.dice)
            mean *= (outcome.dice->dice.count * (outcome.dice->dice.sides + 1) / 2.0) + outcome.dice->bonus;
        if (!outcome.share) return mean;
        return outcome.share == Outcome::Share::Stake ? mean * m_checked->stake / whole : 0;
    }

    [[nodiscard]] bool takesAlternativeTo(const Outcome& outcome) const {
        if (outcome.does != Outcome::Does::Gold || outcome.alternative.empty()) return false;
        const auto held = static_cast<double>(copperIn(m_character->character().purse) - costs());
        const bool cannotPay = -meanOf(outcome) * copperPerGold > held;
        return m_checked->plan.takeAlternative || cannotPay;
    }

    void addToCounter(const Entry& counter, double amount, double chance) {
        if (counter.id == stats::counterDebt) {
            addTo(m_gain.copper, -chance * amount * copperPerGold);
            return;
        }
        const int cap = m_character->sheet().stat(counter.id);
        const double room = std::max(0, cap - counterValue(m_character->character(), counter));
        auto count = std::ranges::find(m_gain.counts, &counter, &ExpectedGain::Count::counter);
        if (count == m_gain.counts.end()) count = m_gain.counts.insert(count, ExpectedGain::Count{.counter = &counter});
        count->amount += chance * (cap > 0 ? std::min(amount, room) : amount);
    }

    void add(const Outcome& listed, double chance) {
        using enum Outcome::Does;
        if (!listed.check.empty()) return;
        const Outcome& outcome = takesAlternativeTo(listed) ? listed.alternative.front() : listed;
        if (outcome.does == Gold) addTo(m_gain.copper, chance * meanOf(outcome) * copperPerGold);
        if (outcome.does == Count) addToCounter(*outcome.entry, meanOf(outcome), chance);
        if (outcome.does == ScalePrice) addTo(m_gain.pricePercent, chance * outcome.amount);
        if (outcome.does != Lifestyle) return;
        const int covered = std::min(m_checked->weeklyLiving, outcome.entry->definition().gold * copperPerGold);
        addTo(m_gain.copper, chance * covered * m_checked->days / daysPerWeek);
    }

    const Evaluation* m_character;
    const CheckedPlan* m_checked;
    ExpectedGain m_gain;
};

}  // namespace

std::vector<ActivityRow> activityRowsOf(const Evaluation& character) {
    std::vector<ActivityRow> rows;
    for (const Entry* activity : character.rulebook().list(Kind::Activity)) {
        const bool sells = activity->activity().value_or(ActivityFacts{}).work == ActivityKind::Sell;
        rows.push_back({.entry = activity,
                        .refusal = whatBars(character, *activity),
                        .lacksGoods = sells && activityFormOf(character, *activity).subjects.empty()});
    }
    std::ranges::stable_partition(rows, &ActivityRow::isOpen);
    return rows;
}

std::variant<Prospect, Reason> prospectOf(const Evaluation& character, const Plan& plan) {
    try {
        const CheckedPlan checked(character, plan);
        Prospect prospect{.forecast = forecastFor(character, checked), .freeSuccesses = checked.freeSuccesses};
        if (const std::optional<int> least = checked.terms->dc) {
            DiceSum dc = checked.activity->dcDice.value_or(DiceSum{});
            dc.bonus += *least;
            prospect.dc = dc;
        }
        prospect.gain = GainReckoner(character, checked).reckon(prospect.forecast.chances);
        return prospect;
    } catch (const Refused& refused) {
        return refused.reason;
    }
}

}  // namespace sheetwright
