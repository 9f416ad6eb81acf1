// What an action rolls before any rider: its d20, its damage and its save.

#include <algorithm>

#include "evaluation/attack_calculator.h"
#include "evaluation/distances.h"
#include "play/action_plan.h"
#include "play/formulas.h"

namespace sheetwright {
namespace {

constexpr int mostTimes = 100;

ItemUse useOf(const AttackLine& line, const BuildState& build) {
    ItemUse use{.entry = line.source,
                .carried = line.possession ? &build.gear[*line.possession] : nullptr,
                .tags = line.tags,
                .ability = line.ability,
                .damageType = line.damageType};
    const bool isRanged =
        feetOf(line.range) > 0 && (line.source->kind != Kind::Creature || line.range.find('/') != std::string::npos);
    if (line.source->kind == Kind::Creature)
        use.tags = {tags::natural, tags::weapon, tags::proficient, isRanged ? tags::ranged : tags::melee};
    if (!line.save) use.tags.push_back(isRanged ? tags::rangedAttack : tags::meleeAttack);
    return use;
}

void setRoll(ActionPlan& plan, NamedRoll roll) {
    plan.laterD20 = roll.d20;
    plan.row.d20 = std::move(roll.d20);
    plan.row.bonus = std::move(roll.bonus);
    plan.rollNames = std::move(roll.names);
    plan.isTrained = roll.trained;
    plan.isSave = roll.isSave;
    if (plan.ownUse && roll.ability) plan.ownUse->ability = roll.ability;
}

void addEffectsOfLine(ActionPlan& plan, const AttackLine& line) {
    plan.criticalFrom = line.criticalFrom;
    plan.criticalDice = line.criticalDice;
    plan.handling.rerollsUpTo = line.rerollsUpTo;
    for (auto extra = line.extraDamage.begin(); extra != line.extraDamage.end(); ++extra) {
        // A spell that is had in two ways still adds its damage once.
        if (std::find(line.extraDamage.begin(), extra, *extra) != extra || (extra->once && plan.act->rule->follows))
            continue;
        plan.damage.push_back({.term = {.source = extra->source, .dice = extra->sum.dice, .bonus = extra->sum.bonus},
                               .type = extra->damageType,
                               .doubles = extra->on == HitKind::Any,
                               .firstHitOnly = extra->once,
                               .on = extra->on});
    }
}

void planWeaponAttack(ActionPlan& plan, const Repertoire& repertoire, const AttackLine& line) {
    plan.weaponUse = useOf(line, *plan.scope.build);
    plan.weaponUse->tags.insert(plan.weaponUse->tags.end(), plan.act->rule->tags.begin(), plan.act->rule->tags.end());
    if (line.save) {
        plan.row.saves.push_back({.ability = *line.save, .dc = line.toHit.total(), .source = line.source});
    } else {
        plan.row.isAttack = true;
        setRoll(plan, attackRollOf(repertoire.rollerOf(*plan.act), line));
    }
    if (line.dice.count != 0) {
        plan.damage.push_back({.term = {.source = line.source, .dice = line.dice, .bonus = line.damageBonus.total()},
                               .type = line.damageType,
                               .isOwn = true});
    }
    addEffectsOfLine(plan, line);
    if (plan.row.range.empty())
        plan.row.range = line.range.empty() && line.reach > 0 ? std::to_string(line.reach) + " ft" : line.range;
    if (plan.act->attack != nullptr) plan.row.notes = line.notes;
}

/// The one that is asked for, or else the one that hits hardest.
const AttackLine* pickWeapon(ActionPlan& plan, const Repertoire& repertoire, const Condition& suits) {
    const BuildState& build = *plan.scope.build;
    const bool holdsAShield = std::ranges::any_of(
        build.gear, [](const Carried& gear) { return gear.held && ItemUse::of(gear).hasTag(tags::shields); });
    const bool hasBothHands = !holdsAShield && (build.offHand == nullptr || build.offHand == build.mainHand);
    const auto merit = [&](const AttackLine& line) {
        const bool fitsTheHands = hasBothHands || std::ranges::count(line.tags, tags::inTwoHands) == 0;
        return std::tuple(fitsTheHands, line.economy == Economy::Attack,
                          doubledAverage({.dice = line.dice, .bonus = line.damageBonus.total()}));
    };
    std::string& asked = plan.row.request.pick;
    const AttackLine* best = nullptr;
    for (const AttackLine& line : repertoire.attacks()) {
        const ItemUse use = useOf(line, *plan.scope.build);
        Scope scope = plan.scope;
        scope.item = &use;
        if (line.save || doingsOf(*line.source).attackIsAction || !scope.holds(suits)) continue;
        plan.row.picks.push_back(
            {.id = line.key, .name = line.mode.empty() ? line.name : line.name + ", " + line.mode});
        const bool isBetter = asked.empty() ? best == nullptr || merit(line) > merit(*best) : line.key == asked;
        if (isBetter) best = &line;
    }
    if (best == nullptr) plan.refuse(Reason{.cause = Cause::NoWeapon, .subject = asked});
    if (best != nullptr) asked = best->key;
    return best;
}

ItemUse ownUseOf(const ActionPlan& plan) {
    const Act& act = *plan.act;
    const ActionRule& rule = *act.rule;
    const Grant* grant = plan.scope.grant;
    const auto& spell = act.entry->spell();
    ItemUse use{
        .entry = act.entry,
        .tags = {rule.tags.begin(), rule.tags.end()},
        .ability = rule.ability ? rule.ability : plan.scope.castingAbility(),
        .casterClass = spell && grant != nullptr && grant->ofClass != nullptr ? grant->ofClass->entry : nullptr};
    const auto tagIf = [&](bool holds, std::string_view tag) {
        if (holds) use.tags.push_back(tag);
    };
    tagIf(rule.attack == ActionRule::Attack::Melee, tags::meleeAttack);
    tagIf(rule.attack == ActionRule::Attack::Ranged, tags::rangedAttack);
    tagIf(rule.yield.save.has_value(), tags::callsForSave);
    tagIf(rule.targets && plan.scope.value(*rule.targets) == 1 && plan.row.times == 1, tags::oneTarget);
    if (!spell) return use;
    use.slot = plan.casting != nullptr ? plan.outlay.slot : 0;
    const std::string_view components = std::string_view(spell->components).substr(0, spell->components.find('('));
    tagIf(rule.attack.has_value() || rule.weapon.has_value(), tags::spellAttack);
    tagIf(plan.row.economy == Economy::Action, tags::oneAction);
    tagIf(plan.rounds >= roundsInAMinute, tags::lasting);
    tagIf(spell->range.starts_with("self"), tags::rangeSelf);
    tagIf(components.find('V') != std::string_view::npos, tags::verbal);
    tagIf(components.find('S') != std::string_view::npos, tags::somatic);
    return use;
}

std::optional<int> fixedNumber(const ActionPlan& plan, std::optional<Expression> CastingTerms::* ofTerms,
                               std::optional<int> Running::* ofRunning) {
    const CastingTerms* terms = plan.casting != nullptr ? plan.casting->terms : nullptr;
    if (terms != nullptr) {
        if (const auto& formula = terms->*ofTerms) return plan.scope.value(*formula);
    }
    return plan.act->running != nullptr ? plan.act->running->*ofRunning : std::nullopt;
}

Number castingNumberOf(const Scope& scope, const Sheet& sheet, std::string_view family) {
    if (scope.castingAbility()) return scope.numbers->number(scope.castingStatName(family));
    const bool isDc = family == stats::spellDc;
    Number best{{scope.numbers->proficiencyTerm(Training::Proficient)}};
    if (isDc) best.terms.push_back({.amount = baseSaveDc, .role = TermRole::Base});
    for (const CasterLine& caster : sheet.casters) {
        const Number& own = isDc ? caster.saveDc : caster.attackBonus;
        if (own.total() > best.total()) best = own;
    }
    return best;
}

/// A bonus to one damage roll goes with the first type that earns it.
void addDamageOnce(ActionPlan& plan, ItemUse use) {
    Scope scope = plan.scope.numbers->scope();
    scope.item = &use;
    if (!scope.numbers->isModified(stats::damageOnce) || plan.act->rule->follows) return;
    for (const DamageTerm& part : plan.damage) {
        use.damageType = part.type;
        const Number bonus = scope.numbers->combine({}, {std::string(stats::damageOnce)}, scope);
        if (!part.isOwn || bonus.total() == 0) continue;
        DamageTerm once{.term = {.source = bonus.terms.front().source, .bonus = bonus.total()},
                        .type = part.type,
                        .firstHitOnly = true};
        plan.damage.push_back(std::move(once));
        return;
    }
}

/// A spell or a feature that attacks or harms takes the effects that an attack line would.
void planOwnAttack(ActionPlan& plan, const Repertoire& repertoire, ItemUse use) {
    const ActionRule& rule = *plan.act->rule;
    Numbers& numbers = *plan.scope.numbers;
    const std::string ownType = plan.damage.empty() ? std::string() : plan.damage.front().type;
    use.damageType = ownType;
    AttackCalculator calculator(numbers, std::move(use));
    const Ability ability = calculator.use().ability.value_or(Ability::Int);
    AttackLine line;
    line.toHit = rule.ability ? calculator.baseToHit(ability, true)
                              : castingNumberOf(plan.scope, repertoire.character().sheet(), stats::spellAttack);
    calculator.finish(line, ability, false);
    const auto fixed =
        rule.toHit ? plan.scope.value(*rule.toHit) : fixedNumber(plan, &CastingTerms::toHit, &Running::toHit);
    if (fixed) line.toHit = {{{.source = plan.act->entry, .amount = *fixed, .role = TermRole::Base}}};
    if (rule.attack) {
        plan.row.isAttack = true;
        setRoll(plan, attackRollOf(repertoire.rollerOf(*plan.act), line));
    }
    if (plan.damage.empty()) return;
    for (DamageTerm& part : plan.damage) {
        if (part.type == ownType) part.type = line.damageType;
    }
    RollTerm& own = plan.damage.front().term;
    own.dice = calculator.bestDice(calculator.enlarged(own.dice));
    Scope scope = numbers.scope();
    scope.item = &calculator.use();
    own.bonus += numbers.combine({}, {std::string(stats::damage)}, scope).total();
    addEffectsOfLine(plan, line);
    addDamageOnce(plan, calculator.use());
}

void planToolCheck(ActionPlan& plan, const Repertoire& repertoire) {
    std::string& asked = plan.row.request.pick;
    for (const AbilityLine& line : repertoire.character().sheet().abilities.values)
        plan.row.picks.push_back({.id = line.entry->id, .name = line.entry->name});
    if (asked.empty()) asked = idOf(Ability::Dex);
    const std::optional<Ability> ability = abilityFromId(asked);
    if (!ability) plan.refuse(Reason{.cause = Cause::NothingToPick, .subject = asked});
    setRoll(plan, toolRoll(repertoire.rollerOf(*plan.act), *plan.act->entry, ability.value_or(Ability::Dex)));
}

void planCheck(ActionPlan& plan, const Repertoire& repertoire) {
    const Act& act = *plan.act;
    std::optional<NamedRoll> best;
    const auto merit = [](const NamedRoll& roll) {
        constexpr int worthOfAdvantage = 4;
        const int edge = static_cast<int>(roll.d20.advantage) - static_cast<int>(roll.d20.disadvantage);
        return std::pair(!roll.d20.fails, roll.d20.bonus + (worthOfAdvantage * edge));
    };
    for (const std::string& name : act.roll.empty() ? act.rule->checks : Words{act.roll}) {
        NamedRoll roll = rollNamed(repertoire.rollerOf(act), name);
        if (!best || merit(roll) > merit(*best)) best = std::move(roll);
    }
    if (!best) return;
    append(best->d20.added, termsOf(act.rule->added, plan.scope, act.entry));
    setRoll(plan, std::move(*best));
    const Evaluation& character = repertoire.character();
    if (act.rule->checkDc) plan.row.dc = plan.scope.value(*act.rule->checkDc);
    if (act.roll == stats::deathSave) plan.row.dc = character.sheet().stat(stats::deathSaveDc);
    constexpr int leastConcentrationDc = 10;
    if (act.roll == stats::concentration)
        plan.row.dc = std::max(leastConcentrationDc, character.character().state.concentrationDc);
}

int ownSaveDc(const ActionPlan& plan, const Sheet& sheet) {
    const Act& act = *plan.act;
    if (const auto fixed = fixedNumber(plan, &CastingTerms::saveDc, &Running::saveDc)) return *fixed;
    if (act.rule->yield.saveDc) return plan.scope.value(*act.rule->yield.saveDc);
    if (act.creature != nullptr) return act.creatureDc;
    Numbers& numbers = *plan.scope.numbers;
    const auto& ability = act.rule->ability;
    const int usual = ability ? baseSaveDc + numbers.modifier(*ability) + numbers.total(stats::proficiencyBonus)
                              : usualSaveDc(plan.scope, sheet);
    if (!plan.ownUse || !numbers.isModified(stats::attackDc)) return usual;
    Scope scope = numbers.scope();
    scope.item = &*plan.ownUse;
    return numbers.combine({{{.amount = usual}}}, {std::string(stats::attackDc)}, scope).total();
}

}  // namespace

int usualSaveDc(const Scope& scope, const Sheet& sheet) {
    return castingNumberOf(scope, sheet, stats::spellDc).total();
}

void planYield(ActionPlan& plan, const Yield& yield, const Scope& scope, const DamageTerm& pattern) {
    ActionRow& row = plan.row;
    const std::string ownType = plan.damage.empty() ? std::string() : plan.damage.front().type;
    for (const DamageRule& rule : yield.damage) {
        std::string type = rule.types.empty() ? ownType : rule.types.front();
        if (rule.types.size() > 1) {
            if (row.damageTypes.empty()) row.damageTypes = rule.types;
            if (std::ranges::count(rule.types, row.request.damageType) > 0) type = row.request.damageType;
        }
        for (RollTerm& term : termsOf(rule.dice, scope, pattern.term.source)) {
            DamageTerm& part = plan.damage.emplace_back(pattern);
            part.term = std::move(term);
            part.type = type;
            part.doubles = rule.doubles;
        }
    }
    append(row.dice, termsOf(yield.dice, scope, pattern.term.source));
    if (row.diceFor.empty()) row.diceFor = yield.diceFor;
}

void planRolls(ActionPlan& plan, const Repertoire& repertoire) {
    const Act& act = *plan.act;
    const ActionRule& rule = *act.rule;
    ActionRow& row = plan.row;
    row.times = std::clamp(plan.scope.value(rule.times), 1, mostTimes);
    if (act.attack == nullptr) plan.ownUse = ownUseOf(plan);
    const AttackLine* weapon = rule.weapon ? pickWeapon(plan, repertoire, *rule.weapon) : act.attack;
    if (weapon != nullptr) planWeaponAttack(plan, repertoire, *weapon);
    planYield(plan, rule.yield, plan.scope, {.term = {.source = act.entry}, .type = {}, .isOwn = weapon == nullptr});
    const bool takesEffects = weapon == nullptr && act.creature == nullptr && (rule.attack || !plan.damage.empty());
    if (plan.ownUse && takesEffects) planOwnAttack(plan, repertoire, *plan.ownUse);
    if (act.roll.starts_with(toolPrefix)) {
        planToolCheck(plan, repertoire);
    } else if (!row.isAttack) {
        planCheck(plan, repertoire);
    }
    if (rule.yield.save) {
        row.saves.push_back({.ability = *rule.yield.save,
                             .dc = ownSaveDc(plan, repertoire.character().sheet()),
                             .half = rule.yield.halfOnSave,
                             .source = act.entry});
    }
    row.healing = termsOf(rule.yield.healing, plan.scope, act.entry);
    row.temporary = termsOf(rule.yield.temporary, plan.scope, act.entry);
    if (rule.answer) {
        row.reduction = termsOf(rule.answer->reduces, plan.scope, act.entry);
        row.armor = termsOf(rule.answer->armor, plan.scope, act.entry);
    }
}

}  // namespace sheetwright
