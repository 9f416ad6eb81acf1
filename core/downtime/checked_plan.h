#pragma once

#include "change/change.h"
#include "character/tally.h"
#include "evaluation/numbers.h"
#include "gear/resolved_ware.h"
#include "packs/downtime_definition.h"
#include "sheetwright/downtime/activities.h"

namespace sheetwright {

inline constexpr int whole = 100;  ///< As a percentage.

/// A plan with the entries that its ids name; null for none.
struct ResolvedPlan : Plan {
    /// Throws Refused for an unknown id.
    ResolvedPlan(const Rulebook& rulebook, const Plan& ids);

    const Entry* activityEntry = nullptr;
    const Entry* lifestyleEntry = nullptr;
    ResolvedWare goods;
};

/// A plan that the rules allow, with all that is known of it before a die is rolled. Throws Refused.
class CheckedPlan {
public:
    // checked_plan.cpp
    CheckedPlan(const Evaluation& character, const Plan& intent);

    /// The best of the ways, as the week's circumstances make it.
    [[nodiscard]] D20 best(const std::vector<CheckWay>& ways) const;
    [[nodiscard]] bool isProject() const { return project.needed > 0; }
    [[nodiscard]] std::int64_t livingFor(int stretch) const;
    /// The table that the checks are read on, if there is one.
    [[nodiscard]] const Entry* resultsTable() const;

    // project_plan.cpp
    [[nodiscard]] int madeQuantity() const;
    [[nodiscard]] bool isLastStretch() const { return project.done + days >= project.needed; }
    /// What each of a batch costs.
    [[nodiscard]] std::int64_t batchPieceCopper() const;
    /// The gold pieces of a magic item's work that are left before the part with a fixed pace.
    [[nodiscard]] int checkedWorkLeft() const;
    /// A week's work on a magic item, by a row of the results or, without one, at its fixed pace.
    [[nodiscard]] int weeklyWork(std::optional<std::size_t> row) const;
    /// The days that so much work takes at that pace.
    [[nodiscard]] std::int64_t daysFor(int gold, std::optional<std::size_t> row) const;

    ResolvedPlan plan;
    Evaluation during;
    const Activity* activity = nullptr;
    ActivityKind work = ActivityKind::Week;
    const ActivityTerms* terms = nullptr;
    std::string optionName;
    int stake = 0;
    int freeSuccesses = 0;
    /// Those that are still to be made: a mundane item has its one at the start, and a brew at the end.
    std::vector<D20> checks;
    std::vector<bool> isAttack;
    std::size_t soldPlace = 0;  ///< In the inventory, for a sale.
    Project project;
    bool starts = false;
    int goldPercent = 100;
    int timePercent = 100;
    /// What is paid before anything is rolled, living apart.
    std::int64_t upFront = 0;
    /// The days of this stretch, unless a check shortens it.
    int days = 0;
    int weeklyLiving = 0;

private:
    // checked_plan.cpp
    [[nodiscard]] Scope scope() const { return during.numbers().scope(); }
    void require(const Condition& condition) const;
    void chooseTerms(const ActivityFacts& facts);
    void checkCircumstances() const;
    void checkHelp() const;
    void chooseWhatIsSold();
    void gatherChecks();
    [[nodiscard]] std::vector<D20> rollsFor(const CheckWay& way) const;

    // project_plan.cpp
    void chooseTools();
    void checkMagicProduct();
    void checkScribedSpell() const;
    void layOutProject();
    /// Sets what a new project needs, and returns the price of its materials.
    std::int64_t measureProject();
    /// What features and complications make of so many days.
    [[nodiscard]] int slowed(int usual) const;
    [[nodiscard]] int craftStat(std::string_view stat, int start, const Entry* subject) const;
    [[nodiscard]] const Entry* tool() const;

    /// The ways to make the check that the work is done with.
    std::vector<CheckWay> m_workWays;
};

/// Throws Refused if the purse cannot pay for the stretch.
Forecast forecastFor(const Evaluation& character, const CheckedPlan& checkedPlan);
/// Whether another activity, such as brewing, has this item among its options.
bool isMadeOtherwise(const Rulebook& rulebook, const Entry& magic);
/// The tools that make a mundane item: none for an animal, and nothing if the activity does not say.
std::optional<Entries> toolsFor(const Evaluation& character, const Activity& activity, const Entry& item);
/// Known or prepared, as a scroll needs it.
bool canBeScribed(const SpellLine& line);
/// In jail, or banned from this activity.
std::optional<Reason> refusalIfConfined(const Evaluation& character, const Activity& activity);
bool mayHaveAdvantage(const Entry& activity);
bool mayTakeTen(const Sheet& sheet, const Entry& activity);
bool isSameWork(const Project& one, const Project& other);
std::size_t rowAt(const Entry& table, int total);
std::int64_t percentOf(std::int64_t amount, int percent);
bool succeeds(const CheckedPlan& checkedPlan, std::size_t check, int natural, int total, int dc);

}  // namespace sheetwright
