#include "sheetwright/play/rolls.h"

#include <algorithm>
#include <memory>

#include "dice/seeded_dice.h"
#include "evaluation/numbers.h"
#include "sheetwright/change/refusal.h"

namespace sheetwright {
namespace {

int checked(int sides, const Entry* purpose, const DieSource& source) {
    const int face = source(sides, purpose);
    if (face < 1 || face > sides) throw Refused(Bar::Unmet, {.cause = Cause::BadRoll, .needed = sides, .actual = face});
    return face;
}

D20 made(const Sheet& sheet, const Entry* purpose, int bonus, const Words& names, const std::vector<RollRule>& rules) {
    D20 d20{.purpose = purpose, .bonus = bonus, .rerollsOne = sheet.stat(stats::rerollOnes) > 0};
    for (const RollRule& rule : rules) {
        if (std::ranges::find(names, rule.roll) == names.end()) continue;
        d20.advantage = d20.advantage || rule.kind == TraitKind::Advantage;
        d20.disadvantage = d20.disadvantage || rule.kind == TraitKind::Disadvantage;
        d20.fails = d20.fails || rule.kind == TraitKind::Failure;
        if (std::ranges::find(d20.reasons, rule.source) == d20.reasons.end()) d20.reasons.push_back(rule.source);
    }
    return d20;
}

std::string named(std::string_view family, Ability ability) {
    return std::string(family) + "." + std::string(idOf(ability));
}

}  // namespace

DieSource seededDice(std::uint64_t seed) {
    return [dice = std::make_shared<SeededDice>(seed)](int sides, const Entry*) {
        return static_cast<int>(dice->below(static_cast<std::size_t>(sides))) + 1;
    };
}

int averageDie(int sides, const Entry* /*purpose*/) { return (sides / 2) + 1; }

RollMode D20::mode() const {
    if (advantage == disadvantage) return RollMode::Normal;
    return advantage ? RollMode::Advantage : RollMode::Disadvantage;
}

D20 abilityCheck(const Evaluation& character, Ability ability, const Entry* skillOrTool) {
    const Sheet& sheet = character.sheet();
    const Entry* proficiency = skillOrTool != nullptr ? skillOrTool : nullptr;
    D20 d20 = made(sheet, proficiency != nullptr ? proficiency : sheet.abilities[ability].entry,
                   character.numbers().check(ability, proficiency).total(),
                   {"check", named("check", ability), proficiency != nullptr ? "skill." + proficiency->id : ""},
                   sheet.rollRules);
    if (proficiency != nullptr && character.numbers().scope().build->proficient(*proficiency))
        d20.least = std::clamp(sheet.stat(stats::leastTrainedRoll), 1, d20Sides);
    return d20;
}

D20 savingThrow(const Evaluation& character, Ability ability) {
    const AbilityLine& line = character.sheet().abilities[ability];
    return made(character.sheet(), line.entry, line.save.total(), {"save", named("save", ability)},
                character.sheet().rollRules);
}

D20 initiativeRoll(const Evaluation& character) {
    return made(character.sheet(), character.rulebook().find(Kind::Stat, stats::initiative),
                character.sheet().stat(stats::initiative), {"initiative", "check", named("check", Ability::Dex)},
                character.sheet().rollRules);
}

D20 deathSave(const Evaluation& character) {
    return made(character.sheet(), character.rulebook().find(Kind::Stat, stats::deathSaveDc),
                character.sheet().stat(stats::deathSave), {"death_save", "save"}, character.sheet().rollRules);
}

D20 attackRoll(const Evaluation& character, const AttackLine& attack) {
    return made(character.sheet(), attack.source, attack.toHit.total(), {"attack", named("attack", attack.ability)},
                attack.rollRules);
}

DiceSum damageRoll(const AttackLine& attack, bool critical) {
    DiceSum damage{.dice = attack.dice, .bonus = attack.damageBonus.total()};
    // A flat 1, as of a bare fist, is not a die.
    if (critical && damage.dice.sides > 1) damage.dice.count = (2 * damage.dice.count) + attack.criticalDice;
    return damage;
}

D20Result roll(const D20& d20, const DieSource& source) {
    if (d20.taken > 0) return {.dice = {}, .natural = d20.taken, .total = d20.taken + d20.bonus};
    D20Result result;
    std::vector<int> faces(d20.mode() == RollMode::Normal ? 1 : 2);
    for (int& face : faces) face = result.dice.emplace_back(checked(d20Sides, d20.purpose, source));
    if (const auto one = std::ranges::find(faces, 1); one != faces.end() && d20.rerollsOne)
        *one = result.dice.emplace_back(checked(d20Sides, d20.purpose, source));
    result.natural = d20.mode() == RollMode::Advantage ? std::ranges::max(faces) : std::ranges::min(faces);
    result.total = std::max(result.natural, d20.least) + d20.bonus;
    return result;
}

int roll(DiceSum sum, const Entry* purpose, const DieSource& source) {
    int total = sum.bonus;
    for (int die = 0; die < sum.dice.count; ++die)
        total += sum.dice.sides > 1 ? checked(sum.dice.sides, purpose, source) : 1;
    return total;
}

Dice fallingDamage(const Evaluation& character, int feet) {
    const Sheet& sheet = character.sheet();
    return {.count = std::min(feet / std::max(1, sheet.stat(stats::fallFeetPerDie)), sheet.stat(stats::fallMostDice)),
            .sides = sheet.stat(stats::fallDie)};
}

}  // namespace sheetwright
