#include "evaluation/weapon_lines.h"

#include <algorithm>

#include "evaluation/attack_calculator.h"
#include "evaluation/attacks.h"
#include "evaluation/conjured_weapons.h"

namespace sheetwright {
namespace {

/// As with a conjured weapon, thrown from the off hand. More would only multiply the lines.
constexpr std::size_t mostModesAtOnce = 3;

using Modes = std::vector<const effect::AttackMode*>;

bool isAmong(const std::string& tag, const Words& tags) { return std::ranges::find(tags, tag) != tags.end(); }

/// The lines of one weapon.
class WeaponWays {
public:
    WeaponWays(ItemUse weapon, const WeaponFacts& facts, const std::vector<ConjuredWeapon>& conjured, Numbers& numbers)
        : m_weapon(std::move(weapon)), m_facts(&facts), m_conjured(&conjured), m_numbers(&numbers) {}

    /// Adds the line with these modes, and then those with one more.
    void addLines(std::vector<AttackLine>& lines, const Modes& modes = {}) const {
        AttackCalculator calculator(*m_numbers, useWith(modes));
        // A weapon that is not carried exists only in the modes that conjure it.
        if (m_weapon.carried != nullptr || !modes.empty()) lines.push_back(lineOf(calculator, modes));
        if (modes.size() == mostModesAtOnce) return;

        Words tried;
        calculator.forEachApplying<effect::AttackMode>([&](const effect::AttackMode& mode, const Scope&) {
            if (calculator.use().hasTag(mode.tag) || isAmong(mode.tag, tried) || !mayAdd(mode, modes)) return;
            tried.push_back(mode.tag);
            Modes more = modes;
            more.push_back(&mode);
            addLines(lines, more);
        });
    }

private:
    [[nodiscard]] bool mayAdd(const effect::AttackMode& mode, const Modes& modes) const {
        bool conjuresThis = false;
        bool conjuresAnother = false;
        for (const ConjuredWeapon& conjured : *m_conjured) {
            if (!isAmong(mode.tag, conjured.conjure->modes)) continue;
            conjuresThis = conjuresThis || conjured.entry == m_weapon.entry;
            conjuresAnother = conjuresAnother || conjured.entry != m_weapon.entry;
        }
        if (conjuresAnother && !conjuresThis) return false;
        if (modes.empty()) return m_weapon.carried != nullptr || conjuresThis;
        return isAmong(modes.back()->tag, mode.onTopOf);
    }

    [[nodiscard]] ItemUse useWith(const Modes& modes) const {
        ItemUse use = m_weapon;
        use.damageType = m_facts->damageType;
        for (const effect::AttackMode* mode : modes) {
            use.tags.emplace_back(mode->tag);
            if (!mode->damageType.empty()) use.damageType = mode->damageType;
        }
        return use;
    }

    [[nodiscard]] AttackLine lineOf(AttackCalculator& calculator, const Modes& modes) const {
        const ItemUse& use = calculator.use();
        AttackLine line;
        line.key = use.entry->id;
        line.name = use.carried != nullptr ? displayName(*use.carried) : use.entry->name;
        line.proficient = m_numbers->scope().build->proficient(*use.entry) || use.hasTag(tags::proficient);
        const Ability ability = calculator.chooseAbility(use.hasTag(tags::melee) ? Ability::Str : Ability::Dex);
        if (!use.hasTag(tags::melee) || use.hasTag(tags::throwing)) line.range = calculator.range(m_facts->range);

        const bool inTwoHands = use.hasTag(tags::inTwoHands);
        Dice dice = calculator.enlarged(inTwoHands ? m_facts->versatile.value_or(m_facts->damage) : m_facts->damage);
        bool addsAbility = true;
        for (const effect::AttackMode* mode : modes) {
            line.key += "." + mode->tag;
            line.mode += (line.mode.empty() ? "" : ", ") + mode->name;
            dice = mode->dice.value_or(dice);
            line.economy = mode->economy.value_or(line.economy);
            addsAbility = addsAbility && mode->addsAbility;
        }
        line.dice = calculator.bestDice(dice);
        line.toHit = calculator.baseToHit(ability, line.proficient);
        calculator.finish(line, ability, addsAbility);
        if (line.dice.count == 0) line.damageBonus = {};
        return line;
    }

    ItemUse m_weapon;
    const WeaponFacts* m_facts;
    const std::vector<ConjuredWeapon>* m_conjured;
    Numbers* m_numbers;
};

}  // namespace

std::vector<AttackLine> weaponLines(const BuildState& build, Numbers& numbers) {
    const std::vector<ConjuredWeapon> conjured = conjuredWeapons(numbers.scope());
    std::vector<AttackLine> lines;
    const auto addIfWeapon = [&](ItemUse use) {
        const auto& item = use.entry->item();
        if (item && item->weapon) WeaponWays(std::move(use), *item->weapon, conjured, numbers).addLines(lines);
    };
    for (const Carried& carried : build.gear) {
        if (carried.inUse && carried.item != nullptr) addIfWeapon(ItemUse::of(carried));
    }
    for (const ConjuredWeapon& weapon : conjured) {
        if (!weapon.isCarried) addIfWeapon({.entry = weapon.entry});
    }
    return lines;
}

}  // namespace sheetwright
