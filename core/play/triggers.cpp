#include "play/triggers.h"

#include "evaluation/spent_uses.h"
#include "play/defences.h"
#include "play/fitness.h"

namespace sheetwright {
namespace {

using effect::Trigger;

void regainUses(Change& change, const Trigger& trigger, const Entry& source, int amount) {
    const ResourceLine* resource = findResource(change.sheet(), trigger.regained);
    if (resource == nullptr || resource->unlimited) return;
    const int maximum = std::max(0, resource->maximum.total());
    const int had = usesLeft(change.draft(), *resource);
    const int left = std::min(maximum, trigger.exactly ? amount : had + amount);
    if (left == had || (trigger.onlyIfEmpty && had > 0)) return;
    setSpent(change.next(), *resource, maximum - left);
    change.tell(Restored{.source = &source, .what = Restored::What::Uses, .amount = left, .resource = resource->name});
}

int rollAmount(Change& change, const Trigger& trigger, const Entry& source, const Scope& scope) {
    constexpr int mostDice = 1000;
    const Dice dice{.count = std::min(scope.value(trigger.diceCount), mostDice),
                    .sides = std::min(scope.value(trigger.diceSides), mostDice)};
    return change.roll(DiceSum{.dice = dice, .bonus = bounded(scope.value(trigger.amount))}, &source);
}

void fire(Change& change, const Trigger& trigger, const Entry& source, const Scope& scope, int times = 1) {
    if (refusalIfDead(change.now())) return;
    const int amount = std::max(0, bounded(std::int64_t{rollAmount(change, trigger, source, scope)} * times));
    const auto report = [&](Restored::What what, int gained) {
        if (gained > 0) change.tell(Restored{.source = &source, .what = what, .amount = gained});
    };
    PlayState& state = change.state();
    switch (trigger.outcome) {
        case Trigger::Outcome::Heal: report(Restored::What::HitPoints, restoreHitPoints(change, amount)); break;
        case Trigger::Outcome::TemporaryHitPoints:
            if (amount > state.temporary) report(Restored::What::TemporaryHitPoints, amount);
            state.temporary = std::max(state.temporary, amount);
            break;
        case Trigger::Outcome::Regain: regainUses(change, trigger, source, amount); break;
        case Trigger::Outcome::RelieveExhaustion:
            report(Restored::What::Exhaustion, std::min(amount, state.exhaustion));
            state.exhaustion = std::max(0, state.exhaustion - amount);
            break;
        case Trigger::Outcome::End:
            for (const Entry* entry : trigger.ended) endEffect(change, *entry);
            break;
    }
}

bool follows(const Trigger& trigger, Occasion occasion) { return std::ranges::count(trigger.after, occasion) > 0; }

template <typename Test>
void fireThose(Change& change, Occasion occasion, Test isMeant, int times = 1) {
    forEachInForce<Trigger>(change.now(), [&](const Trigger& trigger, const Scope& scope) {
        const Entry& source = *scope.grant->entry;
        if (follows(trigger, occasion) && isMeant(trigger, source)) fire(change, trigger, source, scope, times);
    });
}

}  // namespace

void triggerAfter(Change& change, Occasion occasion) {
    fireThose(change, occasion, [](const Trigger&, const Entry&) { return true; });
}

void triggerAfterStarting(Change& change, const Entry& entry) {
    if (!entry.hasTag(tags::consumable)) {
        fireThose(change, Occasion::Start, [&](const Trigger&, const Entry& source) { return &source == &entry; });
        return;
    }
    // A potion in a pack has no effect in force, and several at the belt would each have theirs.
    const Scope scope = change.now().numbers().scope();
    for (const Effect& effect : entry.definition().effects) {
        const auto* trigger = std::get_if<Trigger>(&effect.action);
        if (trigger != nullptr && follows(*trigger, Occasion::Start) && scope.holds(effect.when))
            fire(change, *trigger, entry, scope);
    }
}

void triggerAfterSpending(Change& change, const std::string& resource, int uses) {
    const auto isMeant = [&](const Trigger& trigger, const Entry&) { return trigger.spent == resource; };
    fireThose(change, Occasion::Spend, isMeant, uses);
}

void triggerAfterDamage(Change& change, const TakeDamage& blow) {
    fireThose(change, Occasion::Damage,
              [&](const Trigger& trigger, const Entry&) { return covers(trigger.against, blow); });
}

void endEffect(Change& change, const Entry& entry) {
    PlayState& state = change.state();
    if (entry.kind == Kind::Spell && state.concentration == entry.id) {
        // Settling tells of its end, and takes its switches with it.
        state.concentration.clear();
        return;
    }
    const bool wasOn = entry.kind == Kind::Condition ? std::erase(state.conditions, entry.id) > 0
                                                     : std::erase(state.switchedOn, entry.key) > 0;
    if (wasOn) change.tell(EffectEnded{&entry});
}

}  // namespace sheetwright
