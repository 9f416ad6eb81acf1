#pragma once

#include "downtime/checked_plan.h"

namespace sheetwright {

/// One stretch of downtime as it is played out.
class Week {
public:
    /// Throws Refused.
    Week(Change& change, const Plan& plan);

    /// Returns whether a piece of work came to its end.
    bool run();
    void haggle(std::size_t deal);

private:
    // week.cpp
    /// The number of successes or, with no DC, the lowest total.
    int makeChecks();
    /// Lets the stretch's days go by, with their nights and all that the lifestyle brings.
    void liveThroughTheDays();
    void takeNightlyRests();
    void spendOrdinaryWeek();

    // outcomes.cpp
    void readRow(const Entry& table, int total, DowntimeEvent::Type type = DowntimeEvent::Type::Row);
    void note(const std::string& text);
    void rollComplication();
    void complicate(const Entry& table);
    [[nodiscard]] bool happens(const Outcome& outcome);
    void apply(const Outcome& outcome);
    void applyGold(const Outcome& outcome);
    [[nodiscard]] std::int64_t copperOf(const Outcome& outcome);
    /// What the purse cannot pay becomes debt.
    void addCopper(std::int64_t copper);
    void count(const Entry& counter, std::int64_t change);
    void hurt(bool byHalf);
    void offerBounty(const Outcome& outcome);

    // deals.cpp
    Deal& addDeal(const ResolvedWare& ware, int quantity, std::int64_t copper);
    [[nodiscard]] ResolvedWare drawWare(const Entries& stock);
    void offerWares(const Outcome& outcome);
    void offerToSell();
    /// The deal whose price an outcome changes, if there is one.
    [[nodiscard]] Deal* dealAtHand();
    void withdrawOffers();
    void loseWhatIsForSale();

    // projects.cpp
    void workOnProject();
    void craftMagic(Project& project);
    /// Returns whether the work is sound.
    bool workByTheDay(Project& project);
    /// What a finished project has made, paid for in full. Nothing for training.
    [[nodiscard]] std::optional<Possession> productOf(const Project& project);
    [[nodiscard]] const Entry* productEntry() const;
    void finishTraining();

    Change* m_change;
    Evaluation m_before;
    CheckedPlan m_checked;
    int m_days;
    int m_depth = 0;
    std::optional<std::size_t> m_deal;
    std::optional<int> m_daysPercent;  ///< What an outcome makes of the time.
    std::int64_t m_winnings = 0;
    std::optional<int> m_bountyCopper;
    std::string m_note;
    std::string m_secret;  ///< As in JournalEntry.
    bool m_hadComplication = false;
    bool m_workIsLost = false;
    bool m_workHasEnded = false;
};

}  // namespace sheetwright
