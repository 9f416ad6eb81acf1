#pragma once

#include <variant>

#include "sheetwright/gear/wares.h"

namespace sheetwright {

inline constexpr int daysPerWeek = 10;

/// What a player means to do with a week, or with the next week of a longer project.
struct Plan {
    std::string activity;
    std::string option{};
    std::string lifestyle{};
    std::optional<int> stake{};  ///< In gold pieces; by default the least.
    Ware ware{};                 ///< What is made or sold, or what the DM has for sale.
    std::string possession{};    ///< In place of the ware, the inventory entry that is sold.
    int quantity = 1;            ///< Bundles of a cheap mundane item.
    bool advantage = false;      ///< From a helper or a good library.
    bool takeTen = false;
    bool takeAlternative = false;  ///< Jail rather than a fine.
    bool buyOutright = false;      ///< A stronghold that already stands.
    bool complications = true;     ///< Whether the weekly roll for one is made.
    /// The face of the week's one complication, where the DM names it; 0 for none at all.
    std::optional<int> complication{};
    int partySize = 1;
    int dmDc = 15;  ///< For checks to which the book gives no DC.
};

/// Repeats the week, and stops early when the work is done or a week is refused.
struct SpendDowntime {
    Plan plan;
    int weeks = 1;
};
void run(Change& change, const SpendDowntime& command);

struct Chance {
    std::string text;  ///< A table's row; empty where there is only success and failure.
    bool success = false;
    double probability = 0;
};

struct Forecast {
    int days = 0;       ///< Of this stretch; at most, where a check can shorten it.
    int daysInAll = 0;  ///< To finish, at the slowest.
    // The two parts of the most that this stretch costs, without a wager, a fine or a complication.
    std::int64_t copper = 0;
    std::int64_t livingCopper = 0;
    std::vector<D20> checks;
    std::vector<Chance> chances;  ///< The worst first.
    double complication = 0;      ///< From the weekly roll.
};

/// The reason is that for which the week would be refused.
std::variant<Forecast, Reason> forecastOf(const Evaluation& character, const Plan& plan);

/// What came of a command of downtime or trade.
struct DowntimeReport {
    int days = 0;
    std::int64_t copper = 0;
    Tally items;              ///< Gained or lost, by id or as "BASE+MAGIC".
    std::vector<int> checks;  ///< The totals, lowest first.
    int complication = 0;     ///< The face of its die, or 0.
    int left = 0;             ///< Of the project: days or, for a magic item, gold pieces of work.
    std::optional<int> bountyCopper;
};

DowntimeReport downtimeReportOf(const Applied& result);

/// What the week's living costs this character, before any wages.
int lifestyleCopper(const Evaluation& character, const Entry& lifestyle);

/// What there is to decide about one activity. What is empty or false does not apply to it.
struct ActivityForm {
    struct Subject {
        std::string id;
        std::string name;
    };

    std::vector<ActivityOption> options;
    std::vector<Subject> subjects;  ///< What may be made, sold, scribed or put up for sale by the DM.
    Entries lifestyles;             ///< Cheapest first.
    bool needsBase = false;         ///< Magic that sits on a weapon or the like is made on one of its bases.
    bool subjectIsOptional = false;
    bool takesQuantity = false;
    bool paysForLiving = false;
    bool repeats = false;
    bool mayHaveAdvantage = false;
    bool mayTakeTen = false;
    bool mayTakeAlternative = false;
    bool mayBuyOutright = false;
};

ActivityForm activityFormOf(const Evaluation& character, const Entry& activity);
/// A plan for one of the form's subjects.
Plan planFor(const Entry& activity, const std::string& subject, const std::string& base = {});
/// The reverse, for work that is under way.
std::string subjectOf(const Project& project);

}  // namespace sheetwright
