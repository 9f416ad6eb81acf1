#include "play/triggers.h"

#include <set>
#include <utility>

#include "change/running.h"
#include "evaluation/spent_uses.h"
#include "play/defences.h"
#include "play/fitness.h"
#include "sheetwright/play/rolls.h"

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
        case Trigger::Outcome::Exhaust:
            run(change, SetExhaustion{bounded(std::int64_t{state.exhaustion} + amount)});
            break;
        case Trigger::Outcome::Suffer:
            change.settle();
            run(change, TakeDamage{.amount = amount, .type = trigger.damageType});
            break;
        case Trigger::Outcome::RollOn: run(change, RollOnTable{trigger.table->id}); break;
    }
}

bool follows(const Trigger& trigger, Occasion occasion) { return std::ranges::count(trigger.after, occasion) > 0; }

template <typename Test>
void fireThose(Change& change, Occasion occasion, Test isMeant, int times = 1) {
    // A trigger may settle the change, and a spell that is had in two ways has its triggers twice.
    const Evaluation character = change.now();
    std::set<const Trigger*> fired;
    forEachInForce<Trigger>(character, [&](const Trigger& trigger, const Scope& scope) {
        const Entry& source = *scope.grant->entry;
        if (!follows(trigger, occasion) || !isMeant(trigger, source)) return;
        // Damage that called for more damage would never end.
        if (occasion == Occasion::Damage && trigger.outcome == Trigger::Outcome::Suffer) return;
        if (fired.insert(&trigger).second || scope.grant->possession) fire(change, trigger, source, scope, times);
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
    const Evaluation character = change.now();
    const Scope scope = character.numbers().scope();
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

void triggerAfterEmptying(Change& change, const Entry& entry) {
    bool hasFired = false;
    // Of twin wands only one has run out.
    fireThose(change, Occasion::Emptied,
              [&](const Trigger&, const Entry& source) { return &source == &entry && !std::exchange(hasFired, true); });
}

void triggerAfterDamage(Change& change, const TakeDamage& blow) {
    fireThose(change, Occasion::Damage,
              [&](const Trigger& trigger, const Entry&) { return covers(trigger.against, blow); });
}

bool hasTriggerAfter(const Evaluation& character, Occasion occasion) {
    bool found = false;
    forEachInForce<Trigger>(character,
                            [&](const Trigger& trigger, const Scope&) { found = found || follows(trigger, occasion); });
    return found;
}

}  // namespace sheetwright
