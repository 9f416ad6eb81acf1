#include "evaluation/attacks.h"

#include <algorithm>

namespace sheetwright {
namespace {

constexpr int usualReach = 5;
constexpr int mostCriticalDice = 100;

/// Twice the average is a whole number, and compares the same.
int doubledAverage(Dice dice) { return dice.count * (dice.sides + 1); }

/// Works out one line. The steps run in order, since each can make the next one's conditions hold.
class AttackCalculator {
public:
    AttackCalculator(Numbers& numbers, ItemUse use)
        : m_numbers(&numbers), m_use(std::move(use)), m_scope(numbers.scope()) {
        m_scope.item = &m_use;
        if (m_use.hasTag(tags::twoHanded)) m_use.tags.emplace_back(tags::inTwoHands);
        if (m_use.hasTag(tags::thrown) && !m_use.hasTag(tags::melee)) m_use.tags.emplace_back(tags::throwing);
        forEachApplying<effect::WeaponTag>(
            [&](const effect::WeaponTag& added, const Scope&) { m_use.tags.emplace_back(added.tag); });
    }
    AttackCalculator(const AttackCalculator&) = delete;
    AttackCalculator& operator=(const AttackCalculator&) = delete;
    ~AttackCalculator() = default;

    [[nodiscard]] const ItemUse& use() const { return m_use; }

    template <typename Action, typename Visit>
    void forEachApplying(Visit visit) const {
        m_scope.build->forEach<Action>([&](const Action& action, const LiveEffect& live) {
            if (m_scope.applies(live)) visit(action, m_scope.from(*live.grant));
        });
    }

    /// Takes the best of the abilities allowed, and lets later conditions see it.
    Ability chooseAbility(Ability usual) {
        Ability best = usual;
        forEachApplying<effect::AttackAbility>([&](const effect::AttackAbility& allowed, const Scope& scope) {
            const Ability ability = allowed.ability ? *allowed.ability : scope.castingAbility().value_or(best);
            if (m_numbers->modifier(ability) > m_numbers->modifier(best)) best = ability;
        });
        m_use.ability = best;
        return best;
    }

    [[nodiscard]] Dice bestDice(Dice dice) const {
        std::vector<int> limits;
        forEachApplying<effect::DieStep>(
            [&](const effect::DieStep& step, const Scope&) { limits.push_back(step.upTo); });
        // The step with the lower limit goes first, or the other would use it up.
        std::ranges::sort(limits);
        for (const int limit : limits) {
            if (dice.sides > 1 && dice.count * dice.sides < limit) dice.sides += 2;
        }
        forEachApplying<effect::DamageDie>([&](const effect::DamageDie& die, const Scope& scope) {
            const Dice other{.count = scope.value(die.count), .sides = scope.value(die.sides)};
            if (doubledAverage(other) > doubledAverage(dice)) dice = other;
        });
        return dice;
    }

    Number baseToHit(Ability ability, bool proficient) {
        Number number{{m_numbers->abilityTerm(ability)}};
        if (proficient) number.terms.push_back(m_numbers->proficiencyTerm(Training::Proficient));
        return number;
    }

    void finish(AttackLine& line, Ability ability, bool addsAbility) {
        line.ability = ability;
        line.source = m_use.entry;
        const Term term = m_numbers->abilityTerm(ability);
        // A weapon's damage takes a penalty even where it would not take a bonus.
        const bool isWeaponPenalty = term.amount < 0 && m_use.hasTag(tags::weapon);
        if (addsAbility || m_use.hasTag(tags::addsAbility) || isWeaponPenalty) line.damageBonus.terms.push_back(term);
        if (!line.save) line.toHit = m_numbers->combine(std::move(line.toHit), {"attack"}, m_scope);
        line.damageBonus = m_numbers->combine(std::move(line.damageBonus), {"damage"}, m_scope);
        if (line.range.empty()) line.reach = modified(usualReach, {"reach"});
        line.criticalFrom = modified(line.criticalFrom, {"critical_from"});
        line.criticalDice = std::clamp(m_numbers->combine({}, {"critical_dice"}, m_scope).total(), 0, mostCriticalDice);
        forEachApplying<effect::AttackNote>(
            [&](const effect::AttackNote& note, const Scope& scope) { line.notes.push_back(scope.render(note.text)); });
        m_scope.build->forEach<effect::Trait>([&](const effect::Trait& trait, const LiveEffect& live) {
            for (const std::string& roll : trait.rolls) {
                if (roll.starts_with("attack") && m_scope.applies(live))
                    line.rollRules.push_back({.kind = trait.kind, .roll = roll, .source = live.grant->entry});
            }
        });
    }

private:
    int modified(int usual, const Words& stats) {
        Number number{.terms = {Term{.amount = usual}}};
        return m_numbers->combine(std::move(number), stats, m_scope).total();
    }

    Numbers* m_numbers;
    ItemUse m_use;
    Scope m_scope;
};

AttackLine weaponLine(AttackCalculator& calculator, const BuildState& build, const WeaponFacts& weapon,
                      const effect::AttackMode* mode) {
    const ItemUse& use = calculator.use();
    AttackLine line;
    line.key = use.entry->id;
    line.name = displayName(*use.carried);
    line.proficient = build.proficient(*use.entry) || use.hasTag(tags::proficient);
    line.damageType = mode != nullptr && !mode->damageType.empty() ? mode->damageType : weapon.damageType;
    if (!use.hasTag(tags::melee) || use.hasTag(tags::throwing)) line.range = weapon.range;
    const Dice dice = use.hasTag(tags::inTwoHands) ? weapon.versatile.value_or(weapon.damage) : weapon.damage;
    if (mode != nullptr) {
        line.key += "." + mode->tag;
        line.mode = mode->name;
    }
    const Ability ability = calculator.chooseAbility(use.hasTag(tags::melee) ? Ability::Str : Ability::Dex);
    line.dice = mode != nullptr && mode->dice ? *mode->dice : calculator.bestDice(dice);
    line.toHit = calculator.baseToHit(ability, line.proficient);
    calculator.finish(line, ability, mode == nullptr || mode->addsAbility);
    if (line.dice.count == 0) line.damageBonus = {};
    return line;
}

void addWeaponLines(std::vector<AttackLine>& lines, const Carried& carried, const BuildState& build, Numbers& numbers) {
    if (!carried.inUse || carried.item == nullptr || !carried.item->item() || !carried.item->item()->weapon) return;
    const WeaponFacts& weapon = *carried.item->item()->weapon;
    AttackCalculator usual(numbers, ItemUse::of(carried));
    lines.push_back(weaponLine(usual, build, weapon, nullptr));
    std::vector<std::string_view> modesAdded;
    usual.forEachApplying<effect::AttackMode>([&](const effect::AttackMode& mode, const Scope&) {
        if (usual.use().hasTag(mode.tag) || std::ranges::find(modesAdded, mode.tag) != modesAdded.end()) return;
        modesAdded.push_back(mode.tag);
        ItemUse use = ItemUse::of(carried);
        use.tags.emplace_back(mode.tag);
        AttackCalculator other(numbers, std::move(use));
        lines.push_back(weaponLine(other, build, weapon, &mode));
    });
}

AttackLine featureAttackLine(const effect::Attack& attack, const Scope& scope, Numbers& numbers) {
    const Entry& entry = *scope.grant->entry;
    AttackCalculator calculator(
        numbers, {.entry = &entry, .carried = nullptr, .tags = {attack.tags.begin(), attack.tags.end()}});
    AttackLine line;
    line.key = attack.key;
    line.name = attack.name;
    line.save = attack.save;
    line.damageType = attack.damageType;
    line.range = attack.range;
    const Ability usualAbility = attack.ability ? *attack.ability : scope.castingAbility().value_or(Ability::Int);
    const Ability ability = calculator.chooseAbility(usualAbility);
    line.dice = calculator.bestDice({.count = scope.value(attack.die.count), .sides = scope.value(attack.die.sides)});
    line.toHit = calculator.baseToHit(ability, true);
    if (!attack.ability && scope.castingAbility()) {
        line.toHit = numbers.number(scope.castingStatName(attack.save ? "spell_dc" : "spell_attack"));
    } else if (attack.save) {
        line.toHit.terms.insert(line.toHit.terms.begin(), {.amount = baseSaveDc, .role = TermRole::Base});
    }
    std::string note = scope.render(attack.note);
    if (!note.empty()) line.notes.push_back(std::move(note));
    calculator.finish(line, ability, attack.addsAbility);
    return line;
}

bool isSameAttack(const AttackLine& one, const AttackLine& other) {
    return one.name == other.name && one.mode == other.mode && one.toHit.total() == other.toHit.total() &&
           one.dice == other.dice && one.damageBonus.total() == other.damageBonus.total();
}

/// Lines that share a key become "dagger", "dagger#2" and so on.
std::string unusedAttackKey(const std::string& wanted, const std::vector<AttackLine>& lines) {
    std::string key = wanted;
    for (int suffix = 2; std::ranges::find(lines, key, &AttackLine::key) != lines.end(); ++suffix)
        key = wanted + "#" + std::to_string(suffix);
    return key;
}

}  // namespace

std::string displayName(const Carried& carried) {
    if (!carried.possession->name.empty()) return carried.possession->name;
    if (carried.item != nullptr && carried.magic != nullptr) {
        // "Weapon, +1" on a dagger reads "Dagger +1".
        const std::string& magic = carried.magic->name;
        const std::size_t comma = magic.find(", +");
        const bool isPlainBonus = comma != std::string::npos && magic.find(' ') > comma;
        return isPlainBonus ? carried.item->name + magic.substr(comma + 1) : magic + " (" + carried.item->name + ")";
    }
    if (carried.item != nullptr) return carried.item->name;
    return carried.magic != nullptr ? carried.magic->name : carried.possession->item;
}

std::vector<AttackLine> attackLines(const BuildState& build, Numbers& numbers) {
    std::vector<AttackLine> all;
    for (const Carried& carried : build.gear) addWeaponLines(all, carried, build, numbers);
    build.forEach<effect::Attack>([&](const effect::Attack& attack, const LiveEffect& live) {
        if (numbers.scope().applies(live)) all.push_back(featureAttackLine(attack, numbers.scope(live.grant), numbers));
    });

    std::vector<AttackLine> lines;
    for (AttackLine& line : all) {
        const auto readsTheSame = [&](const AttackLine& other) { return isSameAttack(line, other); };
        if (std::ranges::any_of(lines, readsTheSame)) continue;
        line.key = unusedAttackKey(line.key, lines);
        lines.push_back(std::move(line));
    }
    return lines;
}

}  // namespace sheetwright
