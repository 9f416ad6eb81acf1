#include "play/action_plan.h"

#include <algorithm>

#include "change/running.h"
#include "character/tally.h"
#include "evaluation/distances.h"
#include "play/d20_rolls.h"
#include "play/damage_rolls.h"
#include "play/fitness.h"
#include "play/spellcasting.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright {
namespace {

Economy economyOfSpell(const SpellFacts& spell) {
    if (spell.castingTime.starts_with("1 action")) return Economy::Action;
    if (spell.castingTime.starts_with("1 bonus action")) return Economy::Bonus;
    return spell.castingTime.starts_with("1 reaction") ? Economy::Reaction : Economy::Longer;
}

Economy economyOf(const ActionPlan& plan) {
    const Act& act = *plan.act;
    if (const Casting* casting = plan.casting) {
        if (casting->payment == Payment::Ritual) return Economy::Longer;
        if (casting->terms != nullptr && casting->terms->economy) return *casting->terms->economy;
    }
    if (act.rule->economy) return *act.rule->economy;
    if (act.attack != nullptr) return act.attack->economy;
    if (act.creature != nullptr && act.roll.empty()) return Economy::Action;
    if (const auto& spell = act.entry->spell()) return act.rule->follows ? Economy::Free : economyOfSpell(*spell);
    switch (act.entry->activation) {
        case Activation::Action: return Economy::Action;
        case Activation::BonusAction: return Economy::Bonus;
        case Activation::Reaction: return Economy::Reaction;
        case Activation::Passive: break;
    }
    return Economy::Free;
}

void changeEconomy(ActionPlan& plan) {
    if (!plan.ownUse || plan.act->rule->follows || plan.act->ofAlly || plan.row.request.way.payment == Payment::Ritual)
        return;
    Scope scope = plan.scope;
    scope.item = &*plan.ownUse;
    scope.build->forEach<effect::ChangeEconomy>([&](const effect::ChangeEconomy& change, const LiveEffect& live) {
        if (scope.applies(live)) plan.row.economy = change.economy;
    });
}

std::optional<int> durationOf(const ActionPlan& plan, const Rulebook& rulebook) {
    const Act& act = *plan.act;
    if (act.rule->yield.rounds) return std::max(0, bounded(plan.scope.value(*act.rule->yield.rounds)));
    const std::string_view key = switchStartedBy(act);
    const Entry* started = key.empty() ? nullptr : findSwitchEntry(rulebook, key, act.entry);
    if (started != nullptr && started->definition().lastsRounds) return started->definition().lastsRounds;
    return act.entry->definition().lastsRounds;
}

void planTarget(ActionPlan& plan) {
    const Act& act = *plan.act;
    const Yield& yield = act.rule->yield;
    const auto isOnStart = [](const Effect& effect) {
        const auto* trigger = std::get_if<effect::Trigger>(&effect.action);
        return trigger != nullptr && std::ranges::count(trigger->after, Occasion::Start) > 0;
    };
    const bool touchesATarget = !yield.healing.empty() || !yield.temporary.empty() || !yield.ends.empty() ||
                                yield.exhaustion < 0 || !switchStartedBy(act).empty() ||
                                (act.piece && std::ranges::any_of(act.entry->definition().effects, isOnStart));
    if (!touchesATarget) return;
    const auto& spell = act.entry->spell();
    const bool reachesOthers = spell ? !spell->range.starts_with("self") : act.piece.has_value();
    const CastingTerms* terms = plan.casting != nullptr ? plan.casting->terms : nullptr;
    const Target usual = yield.target.value_or(reachesOthers ? Target::Any : Target::Self);
    const Target target = terms != nullptr ? terms->target.value_or(usual) : usual;
    plan.row.target = act.ofAlly ? Target::Others : target;
    Perform& request = plan.row.request;
    if (request.onSelf && plan.row.target == Target::Others)
        plan.refuse(Reason{.cause = Cause::NotOnSelf, .subject = act.name});
    // A potion is drunk unless it is given.
    const bool isDrunk = act.piece && !spell && target == Target::Any && !request.onOthers;
    request.onSelf = plan.row.target == Target::Self || isDrunk || request.onSelf;
}

void planConcentration(ActionPlan& plan, const Evaluation& character) {
    const Casting* casting = plan.casting;
    bool concentrates = plan.act->rule->concentration;
    if (casting != nullptr && plan.ownUse && plan.act->entry->hasTag(tags::concentration)) {
        Scope scope = character.numbers().scope();
        scope.item = &*plan.ownUse;
        const bool isFreedByTerms = casting->terms != nullptr && casting->terms->noConcentration;
        concentrates =
            !isFreedByTerms && scope.numbers->combine({}, {std::string(stats::noConcentration)}, scope).total() <= 0;
    }
    plan.row.concentration = concentrates;
    if (concentrates) plan.row.wouldEnd = concentratedOn(character.rulebook(), character.character().state);
}

void planCreature(ActionPlan& plan, const Sheet& sheet) {
    const ActionRule& rule = *plan.act->rule;
    const std::optional<CreatureRule>& creatures = rule.form ? rule.form : rule.summon;
    if (!creatures) return;
    std::string& asked = plan.row.request.pick;
    for (const Entry* creature : candidatesOf(*creatures, plan.scope, sheet)) {
        plan.row.picks.push_back({.id = creature->key, .name = creature->name, .creature = creature});
    }
    const std::vector<PickRow>& picks = plan.row.picks;
    // A familiar that stands on the sheet is the one that the player means.
    const auto isOnTheSheet = [&](const PickRow& pick) {
        return std::ranges::count(sheet.companions, pick.creature, &CompanionLine::entry) > 0;
    };
    const auto usual = std::ranges::find_if(picks, isOnTheSheet);
    if (asked.empty() && !picks.empty()) asked = (usual != picks.end() ? *usual : picks.front()).id;
    if (const auto pick = std::ranges::find(picks, asked, &PickRow::id); pick != picks.end())
        plan.creature = pick->creature;
    if (plan.creature == nullptr) plan.refuse(Reason{.cause = Cause::NothingToPick, .subject = asked});
}

/// An action that gives back slots lets the player say from which level down.
void planSlotsToRegain(ActionPlan& plan, const Repertoire& repertoire) {
    for (const RegainRule& regain : plan.act->rule->yield.regains) {
        if (regain.what != RegainRule::What::Slot && regain.what != RegainRule::What::SlotLevels) continue;
        int highest = regain.highestSlot;
        if (regain.what == RegainRule::What::SlotLevels && !regain.amount.parts.front().sides &&
            regain.amount.parts.size() == 1)
            highest = std::min(highest, plan.scope.value(regain.amount.parts.front().count));
        for (int level = highest; level > 0; --level) {
            if (countOf(repertoire.character().character().state.slotsSpent, slotKey(level)) > 0)
                plan.row.picks.push_back({.id = slotKey(level), .name = {}, .slot = level});
        }
        std::string& asked = plan.row.request.pick;
        const bool regainsNothingElse = plan.act->rule->yield.regains.size() == 1;
        if (plan.row.picks.empty() && regainsNothingElse) plan.refuse(Reason{.cause = Cause::NothingSpent});
        if (asked.empty() && !plan.row.picks.empty()) asked = plan.row.picks.front().id;
        if (!asked.empty() && std::ranges::count(plan.row.picks, asked, &PickRow::id) == 0)
            plan.refuse(Reason{.cause = Cause::NothingToPick, .subject = asked});
    }
}

void planCastingChecks(ActionPlan& plan, const Evaluation& character) {
    const auto& spell = plan.act->entry->spell();
    if (plan.casting == nullptr || !plan.ownUse || !spell) return;
    const auto require = [&](const Entry* cause, int dc) {
        const Ability ability = plan.ownUse->ability.value_or(Ability::Int);
        plan.row.castingChecks.push_back({.cause = cause, .dc = dc, .d20 = abilityCheck(character, ability)});
    };
    Scope scope = character.numbers().scope();
    scope.item = &*plan.ownUse;
    scope.build->forEach<effect::SpellFailure>([&](const effect::SpellFailure& failure, const LiveEffect& live) {
        if (scope.applies(live))
            require(live.grant->entry, scope.from(*live.grant).value(failure.baseDc) + plan.outlay.slot);
    });
    if (!plan.act->isScroll) return;
    constexpr int scrollDc = 10;
    const int highest = plan.scope.value({.op = Expression::Op::Read, .variable = Variable::SpellLevel});
    if (plan.scope.grant->ofClass == nullptr)
        plan.refuse(Reason{.cause = Cause::NotOnSpellList, .subject = plan.act->entry->name});
    if (spell->level > highest) require(plan.casting->source, scrollDc + spell->level);
}

/// What keeps the character from doing this at all, whatever it costs.
std::optional<Reason> barAgainst(const ActionPlan& plan, const Repertoire& repertoire) {
    const Act& act = *plan.act;
    const Evaluation& character = repertoire.character();
    if (act.ofAlly)
        return act.creature->hitPoints > 0 ? std::nullopt : std::optional(Reason{.cause = Cause::NoHitPoints});
    if (act.roll == stats::concentration && character.character().state.concentration.empty())
        return Reason{.cause = Cause::NotConcentrating};
    const Status status = repertoire.vitals().status;
    if (status == Status::Dead) return Reason{.cause = Cause::Dead};
    // What goes on by itself, such as a save or a burning wall, asks nothing of the character.
    if (!act.roll.empty() || (act.rule->follows && plan.row.economy == Economy::Free)) return std::nullopt;
    if (status != Status::Conscious) return Reason{.cause = Cause::NoHitPoints};
    std::optional<Reason> bar;
    const Economy taken = plan.row.economy == Economy::Attack ? Economy::Action : plan.row.economy;
    forEachInForce<effect::BarsActions>(character, [&](const effect::BarsActions& bars, const Scope& scope) {
        const Grant* cause = scope.grant;
        while (cause->parent != nullptr && cause->parent->entry->kind == Kind::Condition) cause = cause->parent;
        if (!bar &&
            std::ranges::count(bars.economies, taken) + std::ranges::count(bars.economies, plan.row.economy) > 0)
            bar = Reason{.cause = Cause::CannotAct, .subject = cause->entry->name};
    });
    if (!bar && plan.casting != nullptr) bar = refusalToCast(character);
    if (!bar && !plan.scope.holds(act.rule->needs)) bar = plan.scope.explain(act.rule->needs);
    return bar;
}

void askForMode(D20& d20, const ActionPlan& plan) {
    const Perform& request = plan.row.request;
    if (request.overrules) {
        d20.advantage = d20.disadvantage = false;
        if (!d20.fails) d20.reasons.clear();
    }
    addMode(d20, request.asked);
    for (const AppliedRider& rider : plan.riders) {
        if (rider.source->rule->reroll == RiderRule::Reroll::WithAdvantage && d20.mode() == RollMode::Advantage)
            ++d20.extraDice;
    }
}

void sumUpDamage(ActionPlan& plan) {
    plan.row.damage = damageOfAHit(plan, false);
    for (DamageSum& sum : plan.row.damage) {
        // A weakling's punch deals nothing, and not less.
        const bool hasDice = std::ranges::any_of(sum.terms, [](const RollTerm& term) { return term.dice.sides > 1; });
        if (!hasDice && formulaOf(sum.terms).starts_with('-')) sum.terms = {RollTerm{}};
    }
    const std::string& asked = plan.row.request.damageType;
    if (!asked.empty() && std::ranges::count(plan.row.damageTypes, asked) == 0)
        plan.refuse(Reason{.cause = Cause::NothingToPick, .subject = asked});
}

void describe(ActionPlan& plan, const Evaluation& character) {
    const Act& act = *plan.act;
    ActionRow& row = plan.row;
    const PlayState& state = character.character().state;
    row.name = act.name;
    row.ends = act.rule->yield.ends;
    row.turnsAside = act.rule->answer && !act.rule->answer->armor.empty();
    row.entry = act.entry;
    row.sort = act.sort;
    row.pinned = std::ranges::count(state.pinned, act.id) > 0;
    if (act.attack == nullptr && act.roll.empty()) row.line = lineOfDeed(*act.rule, *act.entry, plan.scope);
    if (const std::string_view key = switchStartedBy(act); !key.empty() && isSwitchedOn(state, key)) row.switchOn = key;
    if (!act.rule->range.empty()) row.range = act.rule->range;
    const auto& spell = act.entry->spell();
    if (!spell || plan.casting == nullptr || !plan.ownUse) return;
    row.spellLevel = spell->level;
    Scope scope = plan.scope;
    scope.item = &*plan.ownUse;
    if (act.rule->range.empty() || act.rule->range == spell->range) row.range = changedRange(spell->range, scope);
    if (const CastingTerms* terms = plan.casting->terms; terms != nullptr && !terms->range.empty())
        row.range = terms->range;
}

}  // namespace

std::string lineOfDeed(const DeedRule& rule, const Entry& entry, const Scope& scope) {
    if (!rule.line.parts.empty()) return scope.render(rule.line);
    const std::optional<Text>& line = entry.definition().line;
    return line ? scope.render(*line) : entry.line;
}

ActionPlan planOf(const Repertoire& repertoire, const Act& act, const Perform& request) {
    const Evaluation& character = repertoire.character();
    ActionPlan plan;
    plan.act = &act;
    plan.row.request = request;
    plan.row.request.action = act.id;
    plan.scope = character.numbers().scope(act.grant);
    Reckoning reckoning(character, repertoire.vitals());
    planPayment(plan, repertoire, reckoning);
    plan.row.economy = economyOf(plan);
    plan.rounds = durationOf(plan, character.rulebook());
    planRolls(plan, repertoire);
    changeEconomy(plan);
    planAmmunition(plan, repertoire, reckoning);
    planTarget(plan);
    planConcentration(plan, character);
    planCreature(plan, character.sheet());
    planSlotsToRegain(plan, repertoire);
    planRiders(plan, repertoire, reckoning);
    planCastingChecks(plan, character);
    if (plan.row.d20) askForMode(*plan.row.d20, plan);
    askForMode(plan.laterD20, plan);
    sumUpDamage(plan);
    describe(plan, character);
    if (auto bar = barAgainst(plan, repertoire)) plan.row.refusal = std::move(bar);
    return plan;
}

}  // namespace sheetwright
