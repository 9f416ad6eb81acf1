#include <algorithm>

#include "play/formulas.h"
#include "sheetwright/evaluation/vitals.h"
#include "sheetwright/play/actions.h"

namespace sheetwright {
namespace {

/// The formulas of a spell that has no caster: only the slot and the character level have values.
std::string formulaAt(const std::vector<const DiceFormula*>& formulas, int slot, int characterLevel) {
    const auto valueOf = [&](const Expression& formula) {
        return evaluate(formula, [&](const Expression& read) {
            if (read.variable == Variable::Slot) return slot;
            return read.variable == Variable::CharacterLevel || read.variable == Variable::Level ? characterLevel : 0;
        });
    };
    RollTerms terms;
    for (const DiceFormula* formula : formulas) {
        for (const DiceFormula::Part& part : formula->parts) {
            const int count = (part.takenOff ? -1 : 1) * valueOf(part.count);
            terms.push_back(part.sides ? RollTerm{.dice = {.count = count, .sides = valueOf(*part.sides)}}
                                       : RollTerm{.bonus = count});
        }
    }
    return formulaOf(terms);
}

std::map<int, std::string> tableOf(const std::vector<const DiceFormula*>& formulas, int spellLevel) {
    std::map<int, std::string> table;
    if (formulas.empty()) return table;
    for (int slot = spellLevel; spellLevel > 0 && slot <= highestSlotLevel; ++slot)
        table[slot] = formulaAt(formulas, slot, 1);
    for (int level = 1; spellLevel == 0 && level <= maxLevel; ++level) {
        std::string formula = formulaAt(formulas, 0, level);
        if (table.empty() || table.rbegin()->second != formula) table[level] = std::move(formula);
    }
    return table;
}

/// The damage that a spell's standing effects add to a hit, or deal as an attack of their own.
std::optional<DiceFormula> damageOfEffects(const Entry& spell) {
    for (const Effect& effect : spell.definition().effects) {
        if (const auto* extra = std::get_if<effect::ExtraDamage>(&effect.action))
            return DiceFormula{{{.count = extra->die.count, .sides = extra->die.sides}, {.count = extra->bonus}}};
        if (const auto* attack = std::get_if<effect::Attack>(&effect.action))
            return DiceFormula{{{.count = attack->die.count, .sides = attack->die.sides}}};
    }
    return std::nullopt;
}

}  // namespace

SpellDice spellDiceOf(const Entry& spell) {
    const Doings& doings = doingsOf(spell);
    SpellDice dice;
    std::vector<const DiceFormula*> damage;
    std::vector<const DiceFormula*> healing;
    // The first action or rider that says something counts.
    const auto note = [&](const Yield& yield) {
        if (!dice.save) dice.save = yield.save;
        if (healing.empty() && !yield.healing.empty()) healing.push_back(&yield.healing);
        if (!damage.empty()) return;
        for (const DamageRule& rule : yield.damage) damage.push_back(&rule.dice);
    };
    if (doings.actions) {
        for (const ActionRule& action : *doings.actions) {
            if (dice.attack.empty() && action.attack)
                dice.attack = action.attack == ActionRule::Attack::Melee ? "melee" : "ranged";
            note(action.yield);
        }
    }
    for (const RiderRule& rider : doings.riders) note(rider.yield);
    const std::optional<DiceFormula> ofEffects = damageOfEffects(spell);
    if (damage.empty() && ofEffects) damage.push_back(&*ofEffects);
    const int level = spell.spell().value_or(SpellFacts{}).level;
    dice.damage = tableOf(damage, level);
    dice.healing = tableOf(healing, level);
    return dice;
}

}  // namespace sheetwright
