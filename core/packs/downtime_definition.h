#pragma once

#include "packs/definition.h"

// The typed form of tables and activities. vocabulary_downtime.cpp describes the JSON form.

namespace sheetwright {

/// One way to make a check: a skill, a plain ability, an ability with a tool, or a melee attack.
struct CheckWay {
    bool attack = false;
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
        ScaleDays
    };
    enum class Share : std::uint8_t { Stake, Winnings, Price };

    Does does = Does::Gold;
    int amount = 1;  ///< With a share or a scale, a percentage.
    std::optional<Share> share;
    std::optional<DiceSum> dice;
    const Entry* entry = nullptr;  ///< The counter, lifestyle or table.
    std::string tag;
    std::vector<CheckWay> unless;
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

    ActivityTerms terms;
    std::vector<ActivityTerms> options;
    std::vector<Check> checks;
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
