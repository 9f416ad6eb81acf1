#pragma once

#include "downtime/checked_plan.h"

namespace sheetwright {

/// One stretch of downtime as it is played out.
class Week {
public:
    /// Throws Refused.
    Week(Change& change, const Plan& plan);

    /// Returns whether it finished a piece of work.
    bool run();
    void haggle(std::size_t deal);

private:
    // week.cpp
    /// The number of successes or, with no DC, the lowest total.
    int makeChecks();
    void readRow(const Entry& table, int total, DowntimeEvent::Type type = DowntimeEvent::Type::Row);
    void rollComplication();
    void apply(const Outcome& outcome);
    [[nodiscard]] std::int64_t copperOf(const Outcome& outcome);
    void addCopper(std::int64_t copper);
    void count(const Entry& counter, std::int64_t change);
    void hurt(bool byHalf);
    void takeNightlyRests();

    // deals.cpp
    void addDeal(const Entry& magic, int quantity, std::int64_t copper);
    void offerWares(const Outcome& outcome);
    void offerToSell();
    /// The deal whose price an outcome changes, if there is one.
    [[nodiscard]] Deal* dealAtHand();

    // projects.cpp
    void workOnProject();
    void craftMagic(Project& project);
    void finish(const Project& project, bool succeeded);

    Change* m_change;
    Evaluation m_before;
    CheckedPlan m_checked;
    int m_days;
    int m_depth = 0;
    std::optional<std::size_t> m_deal;
    int m_daysPercent = 100;
    std::int64_t m_winnings = 0;
    std::string m_note;
    bool m_hadComplication = false;
    bool m_finishedWork = false;
};

}  // namespace sheetwright
