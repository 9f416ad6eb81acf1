#pragma once

#include "packs/definition.h"

// The typed form of tables and activities. vocabulary_downtime.cpp describes the JSON form.

namespace sheetwright {

/// One way to make a roll. A check is with a skill, a tool or the plain ability.
struct CheckWay {
    /// Again stands for the check that the activity's work is done with.
    enum class Roll : std::uint8_t { Check, Save, MeleeAttack, Again };

    Roll roll = Roll::Check;
    Ability ability = Ability::Str;
    const Entry* skill = nullptr;
    std::string tool{};  ///< An id or a tag.
};

struct Outcome {
    enum class Does : std::uint8_t {
        Gold,
        Count,
        Work,
        HurtByHalf,
        HurtToHalf,
        Lifestyle,
        Roll,
        Stock,
        ScalePrice,
        ScaleDays,
        LoseItem,
        LoseOffers,
        Bounty,
        Tell
    };
    enum class Share : std::uint8_t { Stake, Winnings, Price };

    Does does = Does::Gold;
    int amount = 1;  ///< With a share or a scale, a percentage.
    std::optional<Share> share;
    std::optional<DiceSum> dice;
    const Entry* entry = nullptr;  ///< The counter, lifestyle or table.
    std::string tag;
    std::string text;
    Expression factor;  ///< Of a bounty.
    bool leavesDebt = true;
    std::vector<CheckWay> check;  ///< The best of these decides whether it happens.
    bool followsSuccess = false;  ///< Otherwise a success avoids it.
    std::optional<int> dc;
    std::vector<Outcome> alternative;  ///< At most one.
};

/// What an activity asks, which one of its options may change.
struct ActivityTerms {
    Expression days = Expression::of(10);
    int copper = 0;
    std::optional<int> dc;
    int stake = 0;
    const Entry* lifestyle = nullptr;
    const Entry* complications = nullptr;
    const Entry* item = nullptr;
    bool renames = false;
    int pricePercent = 100;  ///< Of a renamed item.
    std::optional<DiceSum> batch;
    int spellLevel = 0;
    const Entry* supports = nullptr;
    Condition prerequisite;
};

struct Activity {
    struct Check {
        std::vector<CheckWay> ways;
        Condition onlyIf;
    };

    struct Craft {
        Filter goods;
        std::optional<Filter> tools;
    };

    ActivityTerms terms;
    std::vector<ActivityTerms> options;
    std::vector<Check> checks;
    std::vector<CheckWay> again;
    std::vector<Craft> crafts;
    std::optional<int> resalePercent;
    std::optional<DiceSum> dcDice;
    std::optional<Condition> freeSuccess;
    bool naturalOneFails = false;
    bool stakeSpent = false;
    int bonusEvery = 0;
    int bonusFrom = 0;
    int bonusMost = 0;
    const Entry* leastLifestyle = nullptr;
    const Entry* results = nullptr;
    const Entry* haggle = nullptr;
    const Entry* barredBy = nullptr;
};

}  // namespace sheetwright
