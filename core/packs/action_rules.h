#pragma once

// The typed form of an entry's actions and riders. The tables in vocabulary_actions.cpp describe the JSON form.

#include "packs/definition.h"

namespace sheetwright {

/// "{slot + 5}d6 + 2"
struct DiceFormula {
    struct Part {
        Expression count;
        std::optional<Expression> sides{};  ///< Without any, the count is a plain number.
        bool takenOff = false;
    };
    std::vector<Part> parts;

    [[nodiscard]] bool empty() const { return parts.empty(); }
};

struct DamageRule {
    DiceFormula dice;
    Words types{};  ///< The player picks one. Without any, the type of the attack that it is added to.
    bool doubles = true;
};

struct CostRule {
    enum class What : std::uint8_t { Resource, Slot, PactSlot, HitDice };
    What what = What::Resource;
    std::string resource{};
    Expression least = Expression::of(1);  ///< Points, or the level of a slot.
    std::optional<Expression> most{};
    std::shared_ptr<const CostRule> otherwise{};
};

struct RegainRule {
    enum class What : std::uint8_t { Resource, SlotLevels, Slot, PactSlots };
    What what = What::Resource;
    std::string resource{};
    DiceFormula amount{};
    int highestSlot = 0;
};

/// What an action or a rider brings about.
struct Yield {
    std::vector<DamageRule> damage;
    std::optional<Ability> save;
    std::optional<Expression> saveDc;
    bool halfOnSave = false;
    DiceFormula healing;
    DiceFormula temporary;
    std::optional<Target> target;
    std::vector<DamageRule> selfDamage;
    int drainPercent = 0;
    bool drainOverflows = false;
    DiceFormula dice;
    std::string diceFor;
    std::vector<RegainRule> regains;
    std::string starts;
    std::optional<Expression> rounds;
    Entries ends;
    int exhaustion = 0;
    const Entry* table = nullptr;
};

/// The keys that actions and riders share.
struct DeedRule {
    std::string id;
    std::string name;
    Text line;
    int level = 0;
    Condition when;
    Condition needs;
    std::optional<Economy> economy;
    std::vector<CostRule> costs;
    bool free = false;
    bool usesUp = false;
    std::string group;
    Yield yield;
};

/// Creatures to turn into or to call.
struct CreatureRule {
    std::vector<Query> from;  ///< Without any, those that the entry gives or offers.
    Expression count = Expression::of(1);
    bool adds = false;
};

/// What an action does about damage that the character has just taken.
struct AnswerRule {
    DamageFilter against;
    DiceFormula reduces;
    bool halves = false;
    bool negates = false;
    DiceFormula armor;
};

struct ActionRule : DeedRule {
    enum class Attack : std::uint8_t { Melee, Ranged };

    bool follows = false;
    bool concentration = false;
    std::optional<Attack> attack;
    std::optional<Ability> ability;
    std::optional<Expression> toHit;
    std::optional<Condition> weapon;
    Expression times = Expression::of(1);
    std::optional<Expression> targets;
    std::string range;
    Words tags;
    Words checks;  ///< The best of these rolls is made.
    DiceFormula added;
    std::optional<Expression> checkDc;
    bool readsScroll = false;
    int casterLevel = 0;
    bool freesAction = false;
    std::optional<CreatureRule> form;
    std::optional<CreatureRule> summon;
    std::optional<AnswerRule> answer;
};

struct RiderRule : DeedRule {
    enum class Subject : std::uint8_t { Spell, Damage, Healing };
    enum class Reroll : std::uint8_t { Again, Better, WithAdvantage };

    Words rolls;
    std::vector<Subject> subjects;
    Moment moment = Moment::Before;
    bool unasked = false;
    bool onceATurn = false;
    bool eachHit = false;
    std::string beside;

    DiceFormula added;
    bool advantage = false;
    bool disadvantage = false;
    std::optional<Reroll> reroll;
    std::optional<Expression> face;
    std::optional<Expression> leastFace;
    std::optional<Expression> leastTotal;
    bool critical = false;

    std::optional<Expression> weaponDice;
    std::string damageType;
    bool maximises = false;
    std::optional<Expression> rerolledDice;
    bool rollsTwice = false;
    bool explodes = false;
    int leastDie = 0;
    int damagePercent = 0;
    int lastsPercent = 0;
    bool silent = false;
};

/// How a feature or an item casts a spell, where that is not the usual way.
struct CastingTerms {
    std::vector<CostRule> costs;
    std::optional<Expression> slot;
    std::optional<Expression> saveDc;
    std::optional<Expression> toHit;
    std::optional<Economy> economy;
    bool noConcentration = false;
    std::string range{};
    std::optional<Target> target{};
    int casterLevel = 0;
};

/// What an entry does in play.
struct Doings {
    std::optional<std::vector<ActionRule>> actions;  ///< Without a list, it has the action that its other keys imply.
    std::vector<RiderRule> riders;
    std::optional<Condition> until;
    std::vector<int> strengths;
    bool attackIsAction = false;  ///< Its attack line is on the sheet, but its action makes the attack.
    std::string unrolled;
};

/// Empty ones for an entry that has none.
inline const Doings& doingsOf(const Entry& entry) {
    static const Doings none;
    return entry.definition().doings ? *entry.definition().doings : none;
}

}  // namespace sheetwright
