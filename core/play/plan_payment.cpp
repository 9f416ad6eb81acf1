// How an action is paid for: the way of casting, slots, points and ammunition.

#include <algorithm>
#include <span>

#include "play/action_plan.h"
#include "play/fitness.h"
#include "play/spellcasting.h"

namespace sheetwright {
namespace {

/// One try at paying.
struct Tender {
    Reckoning reckoning;
    Outlay outlay{};
    std::vector<Price> prices{};
    std::optional<Reason> refusal{};
    std::vector<int> slots{};
    std::pair<int, int> points{};

    void note(const std::optional<Reason>& reason) {
        if (!refusal) refusal = reason;
    }

    void addCosts(std::span<const CostRule> costs, Scope scope, int slot, int amount) {
        for (const CostRule& cost : costs) {
            scope.outlay = outlay;
            const bool isSlot = cost.what == CostRule::What::Slot || cost.what == CostRule::What::PactSlot;
            if (isSlot) slots = reckoning.slotsFor(cost, scope);
            if (!isSlot && cost.most) points = reckoning.pointsFor(cost, scope);
            const int askedPoints = cost.most || costs.size() == 1 ? amount : 0;
            note(reckoning.add(cost, scope, isSlot ? slot : askedPoints, outlay, prices));
        }
    }
};

Tender tenderFor(const Casting& casting, const Evaluation& character, const Reckoning& reckoning, int slot,
                 int amount) {
    const auto& facts = casting.grant->entry->spell();
    const int level = facts ? facts->level : 0;
    Scope scope = character.numbers().scope(casting.grant);
    Tender tender{.reckoning = reckoning, .outlay = {.slot = level}};
    if (casting.freeUses != nullptr) tender.note(tender.reckoning.addUses(*casting.freeUses, 1, tender.prices));
    if (casting.terms != nullptr) {
        tender.outlay.casterLevel = casting.terms->casterLevel;
        tender.addCosts(casting.terms->costs, scope, slot, amount);
        scope.outlay = tender.outlay;
        if (casting.terms->slot)
            tender.outlay.slot = std::clamp(scope.value(*casting.terms->slot), level, highestSlotLevel);
        if (tender.outlay.slot < level) tender.note(Reason{.cause = Cause::NoSlot, .needed = level});
    } else if (casting.payment == Payment::Slot) {
        const CostRule anySlot{.what = CostRule::What::Slot, .least = Expression::of(level)};
        tender.addCosts({&anySlot, 1}, scope, slot, 0);
    } else if (casting.payment == Payment::Exhaustion) {
        tender.prices.push_back({.what = Price::What::Exhaustion});
        tender.note(refusalToChannel(character, level));
    }
    return tender;
}

bool isAskedFor(const Casting& casting, const Act& act, const Way& way) {
    if (!way.source.empty() && casting.source->id != way.source) return false;
    if (way.payment) return casting.payment == *way.payment;
    if (way.slot > 0) return casting.payment == Payment::Slot;
    // Nobody falls into a ritual or exhaustion for want of a slot.
    return casting.payment < Payment::Ritual || act.castings.front().payment >= Payment::Ritual;
}

void listWays(ActionPlan& plan, const Casting& casting, const Tender& usual) {
    const auto list = [&](int slot) {
        const auto isSame = [&](const WayRow& other) {
            const bool isByAnySource = casting.terms == nullptr && casting.freeUses == nullptr;
            return other.way.payment == casting.payment && other.way.slot == slot &&
                   (isByAnySource || other.source == casting.source);
        };
        if (std::ranges::any_of(plan.row.ways, isSame)) return;
        plan.row.ways.push_back({.way = {.payment = casting.payment, .slot = slot, .source = casting.source->id},
                                 .source = casting.source,
                                 .prices = slot == 0 ? usual.prices : std::vector<Price>{}});
    };
    if (usual.refusal) return;
    if (casting.payment != Payment::Slot) list(0);
    std::ranges::for_each(usual.slots, list);
}

void accept(ActionPlan& plan, Tender tender, Reckoning& reckoning) {
    reckoning = std::move(tender.reckoning);
    plan.outlay = tender.outlay;
    plan.row.prices = std::move(tender.prices);
    plan.refuse(tender.refusal);
    std::tie(plan.row.leastAmount, plan.row.mostAmount) = tender.points;
    if (plan.row.mostAmount > 0 && plan.row.request.amount == 0) plan.row.request.amount = plan.row.leastAmount;
}

void planCasting(ActionPlan& plan, const Evaluation& character, Reckoning& reckoning) {
    const Act& act = *plan.act;
    Perform& request = plan.row.request;
    std::optional<Tender> best;
    for (const Casting& casting : act.castings) {
        Tender tender = tenderFor(casting, character, reckoning, 0, 0);
        listWays(plan, casting, tender);
        if (!isAskedFor(casting, act, request.way) || (best && !best->refusal)) continue;
        if (request.way.slot > 0 || request.amount > 0)
            tender = tenderFor(casting, character, reckoning, request.way.slot, request.amount);
        // If none can be paid, the last says why: that is the slot, if there could be one.
        best = std::move(tender);
        plan.casting = &casting;
    }
    if (!best) {
        plan.casting = &act.castings.front();
        plan.refuse(Reason{.cause = Cause::NotCastThatWay, .subject = act.entry->name});
        best = tenderFor(*plan.casting, character, reckoning, 0, 0);
    }
    accept(plan, std::move(*best), reckoning);
    const bool takesSlot = plan.casting->payment == Payment::Slot;
    request.way = {
        .payment = plan.casting->payment, .slot = takesSlot ? plan.outlay.slot : 0, .source = plan.casting->source->id};
    plan.scope = character.numbers().scope(plan.casting->grant);
}

void planOwnCosts(ActionPlan& plan, Reckoning& reckoning) {
    const Act& act = *plan.act;
    Perform& request = plan.row.request;
    Tender tender{.reckoning = reckoning};
    if (act.running != nullptr)
        tender.outlay = {.slot = act.running->slot, .points = act.running->points, .rolled = act.running->rolled};
    if (const auto& spell = act.entry->spell()) tender.outlay.slot = std::max(tender.outlay.slot, spell->level);
    tender.addCosts(act.rule->costs, plan.scope, request.way.slot, request.amount);
    const bool paysOwnUse = act.rule->costs.empty() && !act.rule->free && !act.rule->follows && act.grant != nullptr &&
                            act.creature == nullptr;
    if (const ResourceLine* own = paysOwnUse ? reckoning.resourceOf(act.entry->key, act.grant) : nullptr;
        own != nullptr && own->spell == nullptr)
        tender.note(tender.reckoning.addUses(*own, 1, tender.prices));
    if (request.way.payment == Payment::Ritual || request.way.payment == Payment::Exhaustion)
        tender.note(Reason{.cause = Cause::NotCastThatWay, .subject = act.name});
    for (const int slot : tender.slots) plan.row.ways.push_back({.way = {.slot = slot}});
    if (!tender.slots.empty()) request.way = {.slot = tender.outlay.slot};
    accept(plan, std::move(tender), reckoning);
}

}  // namespace

void planPayment(ActionPlan& plan, const Repertoire& repertoire, Reckoning& reckoning) {
    if (plan.act->castings.empty()) {
        planOwnCosts(plan, reckoning);
    } else {
        planCasting(plan, repertoire.character(), reckoning);
    }
    if (plan.act->piece) plan.refuse(reckoning.addPiece(*plan.act->piece, plan.row.prices));
    plan.scope.outlay = plan.outlay;
}

void planAmmunition(ActionPlan& plan, const Repertoire& repertoire, const Reckoning& reckoning) {
    if (!plan.weaponUse || plan.weaponUse->carried == nullptr || plan.weaponUse->hasTag(tags::selfLoading)) return;
    Scope scope = repertoire.character().numbers().scope();
    scope.item = &*plan.weaponUse;
    const Filter* fits = nullptr;
    scope.build->forEach<effect::Ammunition>([&](const effect::Ammunition& ammunition, const LiveEffect& live) {
        if (scope.applies(live)) fits = &ammunition.filter;
    });
    if (fits == nullptr) return;
    // A magic piece is shot only once it is equipped, since only then does the attack count its bonus.
    const auto rank = [](const Carried& pile) {
        const bool isMagic = pile.magic != nullptr;
        if (isMagic) return pile.inUse ? 2 : 0;
        return 1;
    };
    const Carried* best = nullptr;
    for (const Carried& pile : scope.build->gear) {
        if (pile.item == nullptr || pile.stored || pile.possession->quantity <= 0 || !scope.matches(*fits, *pile.item))
            continue;
        if (best == nullptr || rank(pile) > rank(*best)) best = &pile;
    }
    if (best == nullptr) {
        plan.refuse(Reason{.cause = Cause::NoAmmunition, .subject = plan.weaponUse->entry->name});
        return;
    }
    plan.refuse(reckoning.addPiece(best->index, plan.row.prices));
    Price& shots = plan.row.prices.back();
    shots.amount = plan.row.times;
    if (shots.left < shots.amount)
        plan.refuse(
            Reason{.cause = Cause::NoUses, .subject = shots.name, .needed = shots.amount, .actual = shots.left});
}

}  // namespace sheetwright
