#pragma once

// What an item of one's own does, in the shapes that a menu can offer.

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

struct ItemEffect {
    enum class Type : std::uint8_t { Bonus, ScoreAtLeast, Resistance, Proficiency, Spell };

    Type type = Type::Bonus;
    std::string subject{};           ///< One of effectSubjectsOf().
    int amount = 1;                  ///< Of a bonus or a score.
    Ability ability = Ability::Cha;  ///< What a spell is cast with, once a day.
    bool operator==(const ItemEffect&) const = default;
};

struct ItemPowers {
    bool needsAttunement = false;
    int charges = 0;
    Recharge recharge = Recharge::Dawn;
    std::vector<ItemEffect> effects{};
    std::vector<std::string> handWritten{};  ///< Effects of any other shape, each as JSON text. They are kept.
    bool operator==(const ItemPowers&) const = default;
};

ItemPowers powersOf(const Possession& possession);
/// A weapon's bonus to attack or damage counts for that weapon alone.
void setPowers(Possession& possession, const ItemPowers& powers, bool isWeapon);

/// A kind of roll and a damage type have no entry.
struct EffectSubject {
    std::string id;
    const Entry* entry = nullptr;
};

std::vector<EffectSubject> effectSubjectsOf(const Evaluation& character, ItemEffect::Type type);
/// The character's own casting ability, or the best of the three mental ones.
Ability itemCastingAbilityOf(const Sheet& sheet);

}  // namespace sheetwright
