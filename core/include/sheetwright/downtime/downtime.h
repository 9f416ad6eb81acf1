#pragma once

#include "sheetwright/play/play.h"

namespace sheetwright {

inline constexpr int daysPerWeek = 10;

/// What a player means to do with a week, or with the next week of a longer project.
struct Plan {
    const Entry* activity = nullptr;
    std::string option{};
    const Entry* lifestyle = nullptr;
    int stake = 0;                ///< In gold pieces.
    const Entry* item = nullptr;  ///< What is made or sold: an item, a magic item, or magic on an item.
    const Entry* magic = nullptr;
    const Entry* spell = nullptr;
    bool advantage = false;  ///< From a helper or a good library.
    bool takeTen = false;
    bool takeAlternative = false;  ///< Jail rather than a fine.
    bool buyOutright = false;      ///< A stronghold that already stands.
    bool complications = true;
    int partySize = 1;
    int dmDc = 15;  ///< For checks to which the book gives no DC.
};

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

/// One thing that happened.
struct DowntimeEvent {
    enum class Type : std::uint8_t { Check, Row, Complication, Avoided, Counter, Made, Spoiled, Progress, Trained };
    Type type = Type::Row;
    const Entry* entry = nullptr;
    std::string text{};
    int amount = 0;  ///< A check's total, a counter's change, work done.
    int target = 0;  ///< A check's DC, or 0; work needed.
};

struct Downtime {
    Character character;
    std::vector<DowntimeEvent> happenings;
};

// These throw Refused.

Forecast forecastOf(const Evaluation& character, const Plan& plan);
Downtime afterDowntime(const Evaluation& character, const Plan& plan, const DieSource& dice);
/// One roll settles the price of one of the state's deals for good.
Character afterHaggling(const Evaluation& character, std::size_t deal, const DieSource& dice);
/// Buys or sells. Magic that sits on a weapon or the like is bought on the given base.
Character afterClosing(const Evaluation& character, std::size_t deal, const Entry* base = nullptr);
/// Spends one of a counter, pays off debt, or serves out the days of a sentence.
Character afterSettling(const Evaluation& character, const Entry& counter);

bool isSale(const Rulebook& rulebook, const Deal& deal);
/// Contacts, debt, jail time and the like; a counter's stat is its cap, if above 0.
std::vector<const Entry*> countersOf(const Rulebook& rulebook);
int counterValue(const Character& character, const Entry& counter);
/// What the week's living costs this character, before any wages.
int lifestyleCopper(const Evaluation& character, const Entry& lifestyle);

}  // namespace sheetwright
