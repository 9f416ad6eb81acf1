#include "evaluation/attacks.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "evaluation/attack_calculator.h"
#include "evaluation/weapon_lines.h"

namespace sheetwright {
namespace {

AttackLine featureAttackLine(const effect::Attack& attack, const Scope& scope, Numbers& numbers) {
    const Grant& grant = *scope.grant;
    const std::optional<SpellFacts>& spell = grant.entry->spell();
    AttackCalculator calculator(numbers,
                                {.entry = grant.entry,
                                 .tags = {attack.tags.begin(), attack.tags.end()},
                                 .damageType = attack.damageType,
                                 .casterClass = spell && grant.ofClass != nullptr ? grant.ofClass->entry : nullptr});
    AttackLine line;
    line.key = attack.key;
    line.name = attack.name;
    line.save = attack.save;
    line.economy = attack.economy;
    const Ability usualAbility = attack.ability ? *attack.ability : scope.castingAbility().value_or(Ability::Int);
    const Ability ability = calculator.chooseAbility(usualAbility);
    // What lengthens a spell's range does not help something that the spell makes, such as a flame to hurl.
    const bool rangeIsFixed = attack.range.empty() || (spell && spell->range != attack.range);
    line.range = rangeIsFixed ? attack.range : calculator.range(attack.range);
    const Dice dice{.count = scope.value(attack.die.count), .sides = scope.value(attack.die.sides)};
    line.dice = calculator.bestDice(calculator.enlarged(dice));
    line.toHit = calculator.baseToHit(ability, true);
    if (!attack.ability && scope.castingAbility()) {
        line.toHit = numbers.number(scope.castingStatName(attack.save ? stats::spellDc : stats::spellAttack));
    } else if (attack.save) {
        line.toHit.terms.insert(line.toHit.terms.begin(), {.amount = baseSaveDc, .role = TermRole::Base});
    }
    std::string note = scope.render(attack.note);
    if (!note.empty()) line.notes.push_back({.text = std::move(note)});
    calculator.finish(line, ability, attack.addsAbility);
    return line;
}

std::int64_t doubledDamage(const AttackLine& line) {
    std::int64_t total = doubledAverage({.dice = line.dice, .bonus = line.damageBonus.total()});
    for (const ExtraDamage& extra : line.extraDamage) {
        if (extra.on == HitKind::Any) total += doubledAverage(extra.sum);
    }
    return total;
}

/// One of the ways in which a character has the same attack, as with a cantrip from both race and class.
struct AttackWay {
    AttackLine line;
    const Grant* grant = nullptr;
};

/// The best way comes first. Another is kept only for what it does better or differently, and says where it is from.
void addWaysWorthUsing(std::vector<AttackLine>& lines, std::vector<AttackWay> ways) {
    std::ranges::stable_sort(ways, std::greater{}, [](const AttackWay& way) {
        return std::tuple(way.line.toHit.total(), doubledDamage(way.line), way.grant->ofClass != nullptr);
    });
    const auto first = std::ssize(lines);
    for (AttackWay& way : ways) {
        const auto outdoesIt = [&](const AttackLine& kept) {
            return kept.damageType == way.line.damageType && doubledDamage(kept) >= doubledDamage(way.line) &&
                   kept.rangeFeet >= way.line.rangeFeet;
        };
        if (std::any_of(lines.begin() + first, lines.end(), outdoesIt)) continue;
        if (std::ssize(lines) > first) way.line.mode = way.grant->origin().name;
        lines.push_back(std::move(way.line));
    }
}

void addFeatureLines(std::vector<AttackLine>& lines, const BuildState& build, Numbers& numbers) {
    std::vector<const effect::Attack*> inOrder;
    std::map<const effect::Attack*, std::vector<AttackWay>> waysOf;
    build.forEach<effect::Attack>([&](const effect::Attack& attack, const LiveEffect& live) {
        if (!numbers.scope().applies(live)) return;
        std::vector<AttackWay>& ways = waysOf[&attack];
        if (ways.empty()) inOrder.push_back(&attack);
        ways.push_back({.line = featureAttackLine(attack, numbers.scope(live.grant), numbers), .grant = live.grant});
    });
    for (const effect::Attack* attack : inOrder) addWaysWorthUsing(lines, std::move(waysOf[attack]));
}

bool isSameAttack(const AttackLine& one, const AttackLine& other) {
    return one.name == other.name && one.mode == other.mode && one.toHit.total() == other.toHit.total() &&
           one.dice == other.dice && one.damageBonus.total() == other.damageBonus.total() &&
           one.damageType == other.damageType && one.extraDamage == other.extraDamage && one.range == other.range &&
           one.hasDisadvantage() == other.hasDisadvantage();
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
    std::vector<AttackLine> all = weaponLines(build, numbers);
    addFeatureLines(all, build, numbers);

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
