// Which riders go with an action, and what those that are taken do to its plan.

#include <algorithm>

#include "change/running.h"
#include "character/tally.h"
#include "play/action_plan.h"
#include "play/formulas.h"
#include "play/turn_marks.h"

namespace sheetwright {
namespace {

constexpr int wholePercent = 100;

/// What the rider's conditions are judged against; null if it does not go with this kind of action.
const ItemUse* subjectOf(const ActionPlan& plan, const RiderRule& rule) {
    const ItemUse* own = plan.ownUse ? &*plan.ownUse : nullptr;
    const ItemUse* striking = plan.weaponUse ? &*plan.weaponUse : own;
    if (std::ranges::find_first_of(rule.rolls, plan.rollNames) != rule.rolls.end()) return striking;
    for (const RiderRule::Subject subject : rule.subjects) {
        if (subject == RiderRule::Subject::Spell && plan.casting != nullptr) return own;
        if (subject == RiderRule::Subject::Damage && !plan.damage.empty()) return striking;
        if (subject == RiderRule::Subject::Healing && !plan.row.healing.empty()) return own;
    }
    return nullptr;
}

/// The damage type for which a condition holds, which is empty for an action without damage; or nothing.
std::optional<std::string> typeMeeting(const Condition& condition, const ActionPlan& plan, ItemUse use, Scope scope) {
    scope.item = &use;
    scope.trained = plan.isTrained;
    if (plan.damage.empty()) return scope.holds(condition) ? std::optional(std::string()) : std::nullopt;
    for (const DamageTerm& part : plan.damage) {
        use.damageType = part.type;
        if ((part.isOwn || &part == plan.damage.data()) && scope.holds(condition)) return part.type;
    }
    return std::nullopt;
}

void steerD20(D20& d20, const RiderRule& rule, const Scope& scope) {
    const Entry* source = scope.grant->entry;
    append(d20.added, termsOf(rule.added, scope, source));
    d20.advantage = d20.advantage || rule.advantage;
    d20.disadvantage = d20.disadvantage || rule.disadvantage;
    if (rule.advantage || rule.disadvantage) d20.reasons.push_back(source);
    d20.again = d20.again || rule.reroll == RiderRule::Reroll::Again;
    if (rule.reroll == RiderRule::Reroll::Better) ++d20.extraDice;
    if (rule.face) d20.face = std::clamp(scope.value(*rule.face), 1, d20Sides);
    if (rule.leastFace) d20.least = std::clamp(scope.value(*rule.leastFace), d20.least, d20Sides);
    if (rule.leastTotal) d20.leastTotal = std::max(d20.leastTotal, scope.value(*rule.leastTotal));
}

void changeOwnDamage(ActionPlan& plan, const RiderRule& rule, const Scope& scope, const std::string& type) {
    DiceHandling& handling = plan.handling;
    handling.maximises = handling.maximises || rule.maximises;
    handling.rollsTwice = handling.rollsTwice || rule.rollsTwice;
    handling.explodes = handling.explodes || rule.explodes;
    handling.leastDie = std::max(handling.leastDie, rule.leastDie);
    if (rule.rerolledDice) handling.rerolledDice += scope.value(*rule.rerolledDice);
    plan.alwaysCritical = plan.alwaysCritical || rule.critical;
    constexpr int mostPercent = 10'000;
    if (rule.damagePercent > 0)
        plan.damagePercent = std::min(mostPercent, plan.damagePercent * rule.damagePercent / wholePercent);
    if (plan.damage.empty()) return;
    const DamageTerm own = plan.damage.front();
    for (DamageTerm& part : plan.damage) {
        if (!rule.damageType.empty() && part.type == type) part.type = rule.damageType;
    }
    if (!rule.weaponDice) return;
    constexpr int mostDice = 100;
    const Dice dice{.count = std::clamp(scope.value(*rule.weaponDice), 0, mostDice), .sides = own.term.dice.sides};
    plan.damage.push_back({.term = {.source = scope.grant->entry, .dice = dice},
                           .type = plan.damage.front().type,
                           .firstHitOnly = !rule.eachHit});
}

void applyRider(ActionPlan& plan, const AppliedRider& rider, const std::string& type, const Sheet& sheet) {
    const RiderRule& rule = *rider.source->rule;
    const Scope& scope = rider.scope;
    const Entry* source = scope.grant->entry;
    ActionRow& row = plan.row;
    if (row.d20) steerD20(*row.d20, rule, scope);
    const bool isForOneRoll =
        !rider.prices.empty() || rule.onceATurn || rule.usesUp || rule.reroll == RiderRule::Reroll::Again;
    if (rule.eachHit || !isForOneRoll) steerD20(plan.laterD20, rule, scope);
    const std::size_t firstAdded = plan.damage.size();
    planYield(plan, rule.yield, scope, {.term = {.source = source}, .type = {}, .firstHitOnly = !rule.eachHit});
    const bool takesTheActionsType =
        std::ranges::all_of(rule.yield.damage, [](const DamageRule& damage) { return damage.types.empty(); });
    for (std::size_t index = firstAdded; takesTheActionsType && index < plan.damage.size(); ++index)
        plan.damage[index].type = type;
    changeOwnDamage(plan, rule, scope, type);
    if (rule.yield.save) {
        const int dc = rule.yield.saveDc ? scope.value(*rule.yield.saveDc) : usualSaveDc(scope, sheet);
        row.saves.push_back({.ability = *rule.yield.save, .dc = dc, .half = rule.yield.halfOnSave, .source = source});
    }
    if (!rule.yield.target && !row.healing.empty()) append(row.healing, termsOf(rule.yield.healing, scope, source));
    if (rule.economy) row.economy = *rule.economy;
    constexpr std::int64_t day = std::int64_t{24} * 60 * roundsInAMinute;
    if (rule.lastsPercent > 0 && plan.rounds && *plan.rounds < day)
        plan.rounds = static_cast<int>(std::min(day, std::int64_t{*plan.rounds} * rule.lastsPercent / wholePercent));
    if (rule.silent && plan.ownUse)
        std::erase_if(plan.ownUse->tags,
                      [](std::string_view tag) { return tag == tags::verbal || tag == tags::somatic; });
}

/// A rider that goes with the action, before it is known whether it is taken.
struct Candidate {
    AppliedRider rider;
    std::string type;
    std::optional<Reason> unmet;
};

std::vector<Candidate> candidatesFor(const ActionPlan& plan, const Repertoire& repertoire) {
    std::vector<Candidate> found;
    for (const RiderSource& source : repertoire.riders()) {
        const ItemUse* subject = subjectOf(plan, *source.rule);
        const auto isListed = [&](const Candidate& other) { return other.rider.source->id == source.id; };
        const bool isOfTheActionsGroup = !source.rule->group.empty() && source.rule->group == plan.act->rule->group;
        if (subject == nullptr || isOfTheActionsGroup || std::ranges::any_of(found, isListed)) continue;
        Scope scope = repertoire.character().numbers().scope(source.grant);
        // A running spell or switch has an outlay of its own. Any other rider reads the action's slot.
        const Entry& entry = *source.grant->entry;
        const bool runs = entry.kind == Kind::Spell ||
                          (entry.definition().isSwitch && isSwitchedOn(scope.build->character->state, entry.key));
        scope.outlay = runs ? scope.currentOutlay() : Outlay{};
        if (entry.kind != Kind::Spell) scope.outlay->slot = plan.outlay.slot;
        const auto type = typeMeeting(source.rule->when, plan, *subject, scope);
        if (!type) continue;
        Candidate& candidate = found.emplace_back(
            Candidate{.rider = {.source = &source, .scope = scope, .prices = {}}, .type = *type, .unmet = {}});
        if (!typeMeeting(source.rule->needs, plan, *subject, scope))
            candidate.unmet = scope.explain(source.rule->needs);
    }
    return found;
}

std::optional<Reason> charge(AppliedRider& rider, Reckoning& reckoning, int asked) {
    const RiderRule& rule = *rider.source->rule;
    Outlay outlay = rider.scope.currentOutlay();
    std::optional<Reason> refusal;
    for (const CostRule& cost : rule.costs) {
        const bool isChosen = cost.most || cost.what == CostRule::What::Slot || rule.costs.size() == 1;
        if (auto unpaid = reckoning.add(cost, rider.scope, isChosen ? asked : 0, outlay, rider.prices); !refusal)
            refusal = std::move(unpaid);
    }
    rider.scope.outlay = outlay;
    const Grant* grant = rider.scope.grant;
    const bool paysOwnUse = rule.costs.empty() && !rule.free && !rule.unasked && grant->entry->kind != Kind::Spell;
    if (const ResourceLine* own = paysOwnUse ? reckoning.resourceOf(grant->entry->key, grant) : nullptr;
        own != nullptr && own->spell == nullptr)
        return reckoning.addUses(*own, 1, rider.prices);
    return refusal;
}

std::vector<int> amountsFor(const AppliedRider& rider, const Reckoning& reckoning) {
    constexpr int mostChips = 20;
    for (const CostRule& cost : rider.source->rule->costs) {
        std::vector<int> amounts = reckoning.slotsFor(cost, rider.scope);
        const auto [least, most] = reckoning.pointsFor(cost, rider.scope);
        for (int points = least; most > 0 && points <= std::min(most, least + mostChips); ++points)
            amounts.push_back(points);
        if (!amounts.empty()) return amounts;
    }
    return {};
}

RiderRow riderRowOf(const Candidate& candidate, const Evaluation& character, Reckoning reckoning) {
    AppliedRider rider = candidate.rider;
    const RiderRule& rule = *rider.source->rule;
    const Entry& entry = *rider.scope.grant->entry;
    RiderRow row{.id = rider.source->id,
                 .name = rule.name.empty() ? entry.name : rule.name,
                 .line = lineOfDeed(rule, entry, rider.scope),
                 .entry = &entry,
                 .moment = rule.moment,
                 .group = rule.group,
                 .beside = rule.beside,
                 .amounts = amountsFor(rider, reckoning),
                 .usedThisTurn = rule.onceATurn &&
                                 countOf(character.character().state.turn, turn_marks::ofRider(rider.source->id)) > 0};
    row.refusal = charge(rider, reckoning, 0);
    if (candidate.unmet) row.refusal = candidate.unmet;
    row.prices = std::move(rider.prices);
    return row;
}

std::optional<Reason> refusalBesideOthers(const RiderRow& rider, const ActionRow& row) {
    for (const RiderRow& other : row.riders) {
        const bool isRival = !rider.group.empty() && other.group == rider.group && other.id != rider.id;
        if (other.taken && isRival) return Reason{.cause = Cause::OnlyOneOf, .subject = other.name};
    }
    if (rider.beside.empty() || std::ranges::count(row.request.riders, rider.beside, &RiderUse::id) > 0)
        return std::nullopt;
    const auto needed = std::ranges::find(row.riders, rider.beside, &RiderRow::id);
    return Reason{.cause = Cause::OnlyBeside, .subject = needed != row.riders.end() ? needed->name : rider.beside};
}

}  // namespace

void planRiders(ActionPlan& plan, const Repertoire& repertoire, Reckoning& reckoning) {
    const Evaluation& character = repertoire.character();
    ActionRow& row = plan.row;
    std::vector<Candidate> candidates = candidatesFor(plan, repertoire);
    const auto take = [&](Candidate& candidate) {
        applyRider(plan, candidate.rider, candidate.type, character.sheet());
        plan.riders.push_back(candidate.rider);
    };
    for (Candidate& candidate : candidates) {
        if (!candidate.rider.source->rule->unasked) {
            row.riders.push_back(riderRowOf(candidate, character, reckoning));
        } else if (!candidate.unmet && !charge(candidate.rider, reckoning, 0)) {
            take(candidate);
        }
    }
    for (const RiderUse& use : row.request.riders) {
        const auto candidate =
            std::ranges::find(candidates, use.id, [](const Candidate& any) { return any.rider.source->id; });
        if (candidate == candidates.end()) {
            plan.refuse(Reason{.cause = Cause::NoSuchRider, .subject = use.id});
            continue;
        }
        // One that always applies, or is named twice, is there already.
        const auto listed = std::ranges::find(row.riders, use.id, &RiderRow::id);
        if (listed == row.riders.end() || listed->taken) continue;
        std::optional<Reason> refusal = candidate->unmet ? candidate->unmet : refusalBesideOthers(*listed, row);
        if (!refusal) refusal = charge(candidate->rider, reckoning, use.amount);
        if (refusal) plan.refuse(concerning(listed->name, *refusal));
        listed->taken = true;
        listed->prices = candidate->rider.prices;
        take(*candidate);
    }
}

}  // namespace sheetwright
