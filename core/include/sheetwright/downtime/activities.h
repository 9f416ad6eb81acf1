#pragma once

#include <variant>

#include "sheetwright/change/command.h"

namespace sheetwright {

inline constexpr int daysPerWeek = 10;

/// What a player means to do with a week, or with the next week of a longer project.
struct Plan {
    std::string activity;
    std::string option{};
    std::string lifestyle{};
    int stake = 0;       ///< In gold pieces.
    std::string item{};  ///< What is made or sold: an item, a magic item, or magic on an item.
    std::string magic{};
    std::string spell{};
    bool advantage = false;  ///< From a helper or a good library.
    bool takeTen = false;
    bool takeAlternative = false;  ///< Jail rather than a fine.
    bool buyOutright = false;      ///< A stronghold that already stands.
    bool complications = true;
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
    int days = 0;             ///< Of this stretch; at most, where a check can shorten it.
    int daysInAll = 0;        ///< To finish, at the slowest.
    std::int64_t copper = 0;  ///< Spent on the activity in this stretch, at most.
    std::int64_t livingCopper = 0;
    std::vector<D20> checks;
    std::vector<Chance> chances;
    double complication = 0;
};

/// The reason is that for which the week would be refused.
std::variant<Forecast, Reason> forecastOf(const Evaluation& character, const Plan& plan);

/// What the week's living costs this character, before any wages.
int lifestyleCopper(const Evaluation& character, const Entry& lifestyle);

/// What there is to decide about one activity. What is empty or false does not apply to it.
struct ActivityForm {
    std::vector<ActivityOption> options;
    Entries subjects;        ///< What may be made, sold or scribed.
    Entries lifestyles;      ///< Cheapest first.
    bool needsBase = false;  ///< Magic that sits on a weapon or the like is made on one of its bases.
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
