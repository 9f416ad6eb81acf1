#pragma once

// The effects that change nothing on the sheet, and act when something happens in play.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "packs/expression.h"
#include "sheetwright/packs/entry.h"

namespace sheetwright {

/// What can be true of damage, apart from its type.
enum class DamageTrait : std::uint8_t { Nonmagical, Unsilvered, Weapon, RangedWeapon, Spell, Trap, Fall, Creature };

struct DamageFilter {
    std::vector<std::string> types{};  ///< None means any.
    std::vector<std::string> except{};
    std::vector<DamageTrait> traits{};  ///< All must hold.
};

enum class Occasion : std::uint8_t {
    ShortRest,
    LongRest,
    HitDice,
    Initiative,
    Start,
    Spend,
    Damage,
    Turn,
    Attack,
    Cast,
    Stop,
    Emptied
};

namespace effect {

struct Defence {
    enum class Sort : std::uint8_t { Reduction, Resistance, Immunity, Vulnerability };
    Sort sort = Sort::Resistance;
    DamageFilter against;
    Expression reduction{};
};

/// Something that happens by itself on an occasion.
struct Trigger {
    enum class Outcome : std::uint8_t {
        Heal,
        TemporaryHitPoints,
        Regain,
        RelieveExhaustion,
        End,
        Exhaust,
        Suffer,
        RollOn
    };
    Outcome outcome = Outcome::Heal;
    std::vector<Occasion> after{};
    std::string spent{};     ///< For Occasion::Spend: the resource. The amount then counts for each use.
    DamageFilter against{};  ///< For Occasion::Damage.
    Expression amount{};
    Expression diceCount{};
    Expression diceSides{};
    std::string regained{};
    bool exactly = false;  ///< The amount is what is left afterwards.
    bool onlyIfEmpty = false;
    std::vector<const Entry*> ended{};
    std::string damageType{};
    const Entry* table = nullptr;
};

/// Damage that would leave 0 hit points may leave more.
struct StayUp {
    Expression hitPoints;
    std::string spends;
    bool unasked = false;
    DamageFilter against{};
    std::optional<Ability> save{};
    Expression saveDc{};
};

/// A resource that takes damage in the character's place.
struct Ward {
    std::string resource;
};

struct BarsCasting {};

/// Changes what the actions that its condition selects take of a turn.
struct ChangeEconomy {
    Economy economy = Economy::Action;
};

struct BarsActions {
    std::vector<Economy> economies;
};

/// A check with the casting ability, without which a spell is wasted.
struct SpellFailure {
    Expression baseDc;  ///< The spell's level is added.
};

}  // namespace effect
}  // namespace sheetwright
