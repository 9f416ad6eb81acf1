#pragma once

// What a player wants to know before choosing an activity.

#include "sheetwright/downtime/activities.h"

namespace sheetwright {

struct ActivityRow {
    const Entry* entry = nullptr;
    std::optional<Reason> refusal{};  ///< What bars it, whatever is chosen for it.
    bool lacksGoods = false;          ///< It is a sale, and there is nothing to sell.

    [[nodiscard]] bool isOpen() const { return !refusal && !lacksGoods; }
};

/// Those that are open come first.
std::vector<ActivityRow> activityRowsOf(const Evaluation& character);

/// The mean of a week's results, without complications. What the activity cannot bring is empty.
struct ExpectedGain {
    struct Count {
        const Entry* counter = nullptr;
        double amount = 0;
    };

    std::optional<double> copper;  ///< After all costs, and with new debt taken off.
    std::vector<Count> counts;
    std::optional<double> workGold;      ///< On a magic item, if the purse keeps up.
    std::optional<double> pricePercent;  ///< Of a sale.
};

struct Prospect {
    Forecast forecast;
    std::optional<DiceSum> dc{};  ///< Of each check. Without one, the lowest total picks the result.
    int freeSuccesses = 0;
    ExpectedGain gain{};
};

/// The reason is that for which the week would be refused.
std::variant<Prospect, Reason> prospectOf(const Evaluation& character, const Plan& plan);

}  // namespace sheetwright
