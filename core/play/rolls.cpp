#include "sheetwright/play/rolls.h"

#include <algorithm>

#include "change/change.h"
#include "evaluation/numbers.h"
#include "play/triggers.h"
#include "sheetwright/character/journal.h"

namespace sheetwright {
namespace {

D20 underRules(const Sheet& sheet, const Entry* purpose, int bonus, const Words& names,
               const std::vector<RollRule>& rules) {
    D20 d20{.purpose = purpose, .bonus = bonus, .rerollsOne = sheet.stat(stats::rerollOnes) > 0};
    for (const RollRule& rule : rules) {
        if (std::ranges::find(names, rule.roll) == names.end()) continue;
        d20.advantage = d20.advantage || rule.kind == TraitKind::Advantage;
        d20.disadvantage = d20.disadvantage || rule.kind == TraitKind::Disadvantage;
        if (rule.kind == TraitKind::AddedDice) d20.added.push_back(rule.dice);
        d20.fails = d20.fails || rule.kind == TraitKind::Failure;
        if (std::ranges::find(d20.reasons, rule.source) == d20.reasons.end()) d20.reasons.push_back(rule.source);
    }
    return d20;
}

std::string rollName(std::string_view family, Ability ability) {
    return std::string(family) + "." + std::string(idOf(ability));
}

D20Result rollAndTell(Change& change, D20 d20, RollMode asked) {
    d20.advantage = d20.advantage || asked == RollMode::Advantage;
    d20.disadvantage = d20.disadvantage || asked == RollMode::Disadvantage;
    D20Result result = change.roll(d20);
    change.tell(D20Rolled{.d20 = std::move(d20), .result = result});
    return result;
}

int rollOwnDamage(Change& change, const AttackLine& attack, bool critical) {
    const DiceSum damage = damageRoll(attack, critical);
    const int sides = damage.dice.sides;
    int total = damage.bonus;
    int rerolls = 0;
    for (const int face : change.roll(Pool{.count = damage.dice.count, .sides = sides, .purpose = attack.source})) {
        if (face <= attack.rerollsUpTo) {
            ++rerolls;
        } else {
            total += face;
        }
    }
    return total + change.roll(DiceSum{.dice = {.count = rerolls, .sides = sides}}, attack.source);
}

/// One sum for each type of damage, the attack's own first.
std::vector<DiceRolled> rollDamage(Change& change, const AttackLine& attack, int natural) {
    const bool critical = !attack.save && natural >= attack.criticalFrom;
    std::vector<DiceRolled> sums{
        {.total = rollOwnDamage(change, attack, critical), .damageType = attack.damageType, .critical = critical}};
    for (const ExtraDamage& extra : attack.extraDamage) {
        if (extra.on == HitKind::Critical && !critical) continue;
        if (extra.on == HitKind::NaturalTwenty && natural != d20Sides) continue;
        DiceSum sum = extra.sum;
        if (critical && extra.on == HitKind::Any && sum.dice.count > 0 && sum.dice.sides > 1) sum.dice.count *= 2;
        auto ofType = std::ranges::find(sums, extra.damageType, &DiceRolled::damageType);
        if (ofType == sums.end()) ofType = sums.insert(ofType, {.damageType = extra.damageType});
        ofType->total += change.roll(sum, extra.source);
    }
    for (DiceRolled& sum : sums) sum.total = std::max(0, sum.total);
    return sums;
}

}  // namespace

D20 abilityCheck(const Evaluation& character, Ability ability, const Entry* proficiency) {
    const Sheet& sheet = character.sheet();
    D20 d20 =
        underRules(sheet, proficiency != nullptr ? proficiency : sheet.abilities[ability].entry,
                   character.numbers().check(ability, proficiency).total(),
                   {"check", rollName("check", ability), proficiency != nullptr ? "skill." + proficiency->id : ""},
                   sheet.rollRules);
    if (proficiency != nullptr && character.numbers().scope().build->proficient(*proficiency))
        d20.least = std::clamp(sheet.stat(stats::leastTrainedRoll), 1, d20Sides);
    return d20;
}

D20 savingThrow(const Evaluation& character, Ability ability) {
    const AbilityLine& line = character.sheet().abilities[ability];
    return underRules(character.sheet(), line.entry, line.save.total(), {"save", rollName("save", ability)},
                      character.sheet().rollRules);
}

D20 initiativeRoll(const Evaluation& character) {
    return underRules(character.sheet(), character.rulebook().find(Kind::Stat, stats::initiative),
                      character.sheet().stat(stats::initiative),
                      {"initiative", "check", rollName("check", Ability::Dex)}, character.sheet().rollRules);
}

D20 deathSave(const Evaluation& character) {
    return underRules(character.sheet(), character.rulebook().find(Kind::Stat, stats::deathSaveDc),
                      character.sheet().stat(stats::deathSave), {"death_save", "save"}, character.sheet().rollRules);
}

D20 attackRoll(const Evaluation& character, const AttackLine& attack) {
    return underRules(character.sheet(), attack.source, attack.toHit.total(),
                      {"attack", rollName("attack", attack.ability)}, attack.rollRules);
}

DiceSum damageRoll(const AttackLine& attack, bool critical) {
    DiceSum damage{.dice = attack.dice, .bonus = attack.damageBonus.total()};
    // A flat 1, as of a bare fist, is not a die.
    if (critical && damage.dice.sides > 1) damage.dice.count = (2 * damage.dice.count) + attack.criticalDice;
    return damage;
}

Dice fallingDamage(const Evaluation& character, int feet) {
    const Sheet& sheet = character.sheet();
    return {.count = std::min(feet / std::max(1, sheet.stat(stats::fallFeetPerDie)), sheet.stat(stats::fallMostDice)),
            .sides = sheet.stat(stats::fallDie)};
}

void run(Change& change, const RollCheck& command) {
    const Entry* proficiency =
        command.skillOrTool.empty() ? nullptr : &entryOf(change.rulebook(), Kind::Proficiency, command.skillOrTool);
    rollAndTell(change, abilityCheck(change.now(), command.ability, proficiency), command.asked);
}

void run(Change& change, const RollSave& command) {
    rollAndTell(change, savingThrow(change.now(), command.ability), command.asked);
}

void run(Change& change, const RollInitiative& command) {
    rollAndTell(change, initiativeRoll(change.now()), command.asked);
    const Tally usedBefore = change.state().used;
    triggerAfter(change, Occasion::Initiative);
    if (change.state().used != usedBefore) change.continueJournal(entry_types::regain);
}

void run(Change& change, const RollAttack& command) {
    const std::vector<AttackLine>& attacks = change.sheet().attacks;
    const auto attack = std::ranges::find(attacks, command.key, &AttackLine::key);
    if (attack == attacks.end()) throw Refused({.cause = Cause::NotThere, .subject = command.key});
    const int natural =
        attack->save ? 0 : rollAndTell(change, attackRoll(change.now(), *attack), command.asked).natural;
    for (DiceRolled& damage : rollDamage(change, *attack, natural)) change.tell(std::move(damage));
}

void run(Change& change, const RollDice& command) {
    change.tell(DiceRolled{.total = change.roll(command.sum, nullptr)});
}

}  // namespace sheetwright
