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
    bool critical = false;
    if (!attack->save)
        critical =
            rollAndTell(change, attackRoll(change.now(), *attack), command.asked).natural >= attack->criticalFrom;
    const int damage = std::max(0, change.roll(damageRoll(*attack, critical), attack->source));
    change.tell(DiceRolled{.total = damage, .damageType = attack->damageType, .critical = critical});
}

void run(Change& change, const RollDice& command) {
    change.tell(DiceRolled{.total = change.roll(command.sum, nullptr)});
}

}  // namespace sheetwright
