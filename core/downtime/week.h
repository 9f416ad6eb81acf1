#pragma once

#include "downtime/undertaking.h"

namespace sheetwright {

/// One stretch of downtime as it is played out.
class Week {
public:
    Week(const Evaluation& character, const Plan& plan, const DieSource& dice);
    Week(const Week&) = delete;
    Week& operator=(const Week&) = delete;
    ~Week() = default;

    Downtime run();
    Deal haggle(Deal deal);

private:
    // week.cpp
    /// The number of successes or, with no DC, the lowest total.
    int makeChecks();
    void readRow(const Definition& table, int total, Happening::Type type = Happening::Type::Row);
    void rollComplication();
    void apply(const Outcome& outcome);
    [[nodiscard]] std::int64_t copperOf(const Outcome& outcome);
    void addCopper(std::int64_t copper);
    void count(const Entry& counter, std::int64_t change);
    void hurt(bool byHalf);
    void offer(const Outcome& outcome);
    void takeNightlyRests();

    // projects.cpp
    void workOnProject();
    void craftMagic(Project& project);
    void finish(const Project& project, bool succeeded);

    const Evaluation* m_before;
    Undertaking m_task;
    std::vector<int> m_rolls;
    DieSource m_dice;
    Downtime m_result;
    int m_days;
    int m_depth = 0;

    int m_daysPercent = 100;
    std::int64_t m_winnings = 0;
    std::string m_note;
};

}  // namespace sheetwright
