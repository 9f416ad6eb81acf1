#include "sheetwright/play/rolls.h"

#include <algorithm>

#include "evaluation/numbers.h"
#include "evaluation/roll_rules.h"
#include "play/d20_rolls.h"

namespace sheetwright {
namespace {

std::string rollName(std::string_view family, Ability ability) {
    return std::string(family) + "." + std::string(idOf(ability));
}

void applyRules(NamedRoll& roll, const std::vector<RollRule>& rules) {
    D20& d20 = roll.d20;
    for (const RollRule& rule : rules) {
        if (std::ranges::find(roll.names, rule.roll) == roll.names.end()) continue;
        d20.advantage = d20.advantage || rule.kind == TraitKind::Advantage;
        d20.disadvantage = d20.disadvantage || rule.kind == TraitKind::Disadvantage;
        d20.fails = d20.fails || rule.kind == TraitKind::Failure;
        if (rule.kind == TraitKind::AddedDice) {
            // A spell that is had in two ways still adds its die once.
            if (std::ranges::count(d20.added, rule.source, &RollTerm::source) == 0)
                d20.added.push_back({.source = rule.source, .dice = rule.dice});
        } else if (std::ranges::count(d20.reasons, rule.source) == 0) {
            d20.reasons.push_back(rule.source);
        }
    }
}

/// Fills in the d20 of a roll whose bonus and names are set.
NamedRoll underRules(const Roller& roller, NamedRoll roll, const std::vector<RollRule>* ownRules = nullptr) {
    const Sheet& sheet = roller.character->sheet();
    roll.d20.bonus = roll.bonus.total();
    if (roller.isAlly) return roll;
    roll.d20.rerollsOne = sheet.stat(stats::rerollOnes) > 0;
    if (roll.trained && !roll.isSave) roll.d20.least = std::clamp(sheet.stat(stats::leastTrainedRoll), 1, d20Sides);
    if (ownRules != nullptr) {
        applyRules(roll, *ownRules);
    } else if (roller.body != nullptr) {
        Scope shape = roller.character->numbers().scope();
        shape.form = &roller.body->scores;
        applyRules(roll, rollRulesOf(shape, roll.names));
    } else {
        applyRules(roll, sheet.rollRules);
    }
    return roll;
}

Number bonusOfBody(const CompanionLine& body, int amount) {
    return {{{.source = body.entry, .amount = amount, .role = TermRole::Base}}};
}

NamedRoll checkOf(const Roller& roller, Ability ability, const Entry* proficiency) {
    const Evaluation& character = *roller.character;
    NamedRoll roll{
        .d20 = {.purpose = proficiency != nullptr ? proficiency : character.sheet().abilities[ability].entry},
        .bonus = {},
        .names = {std::string(stats::check), rollName(stats::check, ability)},
        .ability = ability};
    if (proficiency != nullptr) {
        roll.names.push_back(memberOf(stats::skillPrefix, proficiency->id));
        roll.trained = !roller.isAlly && character.numbers().scope().build->proficient(*proficiency);
    }
    if (roller.body == nullptr) {
        roll.bonus = character.numbers().check(ability, proficiency);
    } else if (const auto skill = std::ranges::find(roller.body->skills, proficiency, &SkillLine::entry);
               skill != roller.body->skills.end()) {
        roll.bonus = skill->bonus;
    } else {
        roll.bonus = bonusOfBody(*roller.body, modifierOf(roller.body->scores[ability]));
    }
    return roll;
}

NamedRoll saveOf(const Roller& roller, Ability ability) {
    const AbilityLine& line = roller.character->sheet().abilities[ability];
    return {.d20 = {.purpose = line.entry},
            .bonus = roller.body != nullptr ? bonusOfBody(*roller.body, roller.body->saves[ability]) : line.save,
            .names = {std::string(stats::save), rollName(stats::save, ability)},
            .ability = ability,
            .trained = line.saveTraining != Training::None,
            .isSave = true};
}

NamedRoll initiativeOf(const Roller& roller) {
    const Evaluation& character = *roller.character;
    NamedRoll roll = checkOf(roller, Ability::Dex, nullptr);
    roll.names.emplace_back(stats::initiative);
    roll.d20.purpose = character.rulebook().find(Kind::Stat, stats::initiative);
    if (roller.isAlly) return roll;
    const Number& own = character.numbers().number(std::string(stats::initiative));
    if (roller.body == nullptr) {
        roll.bonus = own;
    } else {
        // A form changes only the part that Dexterity gives.
        roll.bonus.terms.push_back(
            {.source = roll.d20.purpose, .amount = own.total() - character.numbers().modifier(Ability::Dex)});
    }
    return roll;
}

NamedRoll bareRollNamed(const Roller& roller, std::string_view name) {
    const Evaluation& character = *roller.character;
    if (name == stats::initiative) return initiativeOf(roller);
    if (name == stats::deathSave) {
        return {.d20 = {.purpose = character.rulebook().find(Kind::Stat, stats::deathSaveDc)},
                .bonus = character.numbers().number(std::string(stats::deathSave)),
                .names = {std::string(stats::deathSave), std::string(stats::save)},
                .ability = std::nullopt,
                .isSave = true};
    }
    if (name == stats::concentration) {
        NamedRoll roll = saveOf(roller, Ability::Con);
        roll.names.emplace_back(name);
        roll.bonus =
            character.numbers().combine(std::move(roll.bonus), {std::string(name)}, character.numbers().scope());
        return roll;
    }
    const std::string_view member = name.substr(name.find('.') + 1);
    if (name.starts_with(stats::skillPrefix)) {
        const Entry* skill = character.rulebook().find(Kind::Proficiency, member);
        return checkOf(roller, skill != nullptr ? skill->definition().ability.value_or(Ability::Dex) : Ability::Dex,
                       skill);
    }
    const Ability ability = abilityFromId(member).value_or(Ability::Str);
    return name.starts_with(stats::save) ? saveOf(roller, ability) : checkOf(roller, ability, nullptr);
}

}  // namespace

NamedRoll rollNamed(const Roller& roller, std::string_view name) {
    return underRules(roller, bareRollNamed(roller, name));
}

D20 concentrationSave(const Evaluation& character) {
    return rollNamed({.character = &character}, stats::concentration).d20;
}

NamedRoll toolRoll(const Roller& roller, const Entry& tool, Ability ability) {
    return underRules(roller, checkOf(roller, ability, &tool));
}

NamedRoll attackRollOf(const Roller& roller, const AttackLine& attack) {
    NamedRoll roll{.d20 = {.purpose = attack.source},
                   .bonus = attack.toHit,
                   .names = {std::string(stats::attack), rollName(stats::attack, attack.ability)},
                   .ability = attack.ability};
    return underRules(roller, std::move(roll), &attack.rollRules);
}

bool passesSave(const Sheet& sheet, const D20& save, const D20Result& result, int dc) {
    if (save.fails) return false;
    const bool isSure = sheet.stat(stats::sureSaves) > 0 && (result.natural == 1 || result.natural == d20Sides);
    return isSure ? result.natural == d20Sides : result.total >= dc;
}

D20 abilityCheck(const Evaluation& character, Ability ability, const Entry* proficiency) {
    const Roller roller{.character = &character};
    return underRules(roller, checkOf(roller, ability, proficiency)).d20;
}

D20 savingThrow(const Evaluation& character, Ability ability) {
    return rollNamed({.character = &character}, rollName(stats::save, ability)).d20;
}

D20 initiativeRoll(const Evaluation& character) { return rollNamed({.character = &character}, stats::initiative).d20; }

D20 deathSave(const Evaluation& character) { return rollNamed({.character = &character}, stats::deathSave).d20; }

D20 attackRoll(const Evaluation& character, const AttackLine& attack) {
    return attackRollOf({.character = &character}, attack).d20;
}

Dice fallingDamage(const Evaluation& character, int feet) {
    const Sheet& sheet = character.sheet();
    return {.count = std::min(feet / std::max(1, sheet.stat(stats::fallFeetPerDie)), sheet.stat(stats::fallMostDice)),
            .sides = sheet.stat(stats::fallDie)};
}

void run(Change& change, const RollDice& command) {
    RollTerms terms = command.terms;
    const auto d20 = std::ranges::find(terms, Dice{.count = 1, .sides = d20Sides}, &RollTerm::dice);
    if (d20 != terms.end() && command.mode != RollMode::Normal) {
        d20->dice.count = 2;
        d20->keeps = command.mode == RollMode::Advantage ? 1 : -1;
    }
    change.tell(Performed{.name = command.name.empty() ? formulaOf(command.terms) : command.name,
                          .dice = change.roll(std::move(terms))});
}

void run(Change& change, const RollOnTable& command) {
    const Entry& table = entryOf(change.rulebook(), Kind::Table, command.table);
    const auto& facts = table.table();
    if (!facts || facts->die <= 0 || facts->rows.empty())
        throw Refused({.cause = Cause::NotThere, .subject = table.name});
    const int total = change.rollDie(facts->die, &table);
    const TableRow* row = &facts->rows.front();
    for (const TableRow& other : facts->rows) {
        if (other.from <= total) row = &other;
    }
    change.tell(TableRolled{.table = &table, .total = total, .text = row->text});
}

}  // namespace sheetwright
