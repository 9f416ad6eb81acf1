#include "play/yields.h"

#include <algorithm>

#include "change/running.h"
#include "evaluation/spent_uses.h"
#include "play/fitness.h"
#include "play/formulas.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/play/harm.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright {
namespace {

void regainPoints(Change& change, const RegainRule& regain, const Scope& scope, int amount) {
    const Evaluation character = change.draft();
    const ResourceLine* resource =
        Reckoning(character, vitalsOf(character)).resourceOf(regain.resource, scope.grant, 0);
    if (resource == nullptr || resource->unlimited) return;
    const int maximum = std::max(0, resource->maximum.total());
    const int had = usesLeft(character, *resource);
    const int left = static_cast<int>(std::min<std::int64_t>(maximum, std::int64_t{had} + amount));
    if (left <= had) return;
    setSpent(change.next(), *resource, maximum - left);
    change.tell(Restored{
        .source = scope.grant->entry, .what = Restored::What::Uses, .amount = left, .resource = resource->name});
}

/// Returns whether one was spent.
bool regainSlot(Change& change, const Entry& source, std::string_view key, int level, int maximum) {
    const int spent = std::min(maximum, countOf(change.state().slotsSpent, key));
    if (spent <= 0) return false;
    setCount(change.state().slotsSpent, key, spent - 1);
    change.tell(Restored{.source = &source, .what = Restored::What::Slot, .amount = level});
    return true;
}

void regain(Change& change, const RegainRule& rule, const Scope& scope, int highestSlot) {
    const Entry& source = *scope.grant->entry;
    const Sheet& sheet = change.sheet();
    int amount = totalOf(change.roll(termsOf(rule.amount, scope, &source)));
    if (rule.what == RegainRule::What::Resource) {
        regainPoints(change, rule, scope, amount);
    } else if (rule.what == RegainRule::What::PactSlots) {
        while (amount > 0 && regainSlot(change, source, pactSlotKey, sheet.stat(stats::pactSlotsLevel),
                                        sheet.stat(stats::pactSlotsCount)))
            --amount;
    } else {
        const bool countsLevels = rule.what == RegainRule::What::SlotLevels;
        for (int level = highestSlot > 0 ? std::min(highestSlot, rule.highestSlot) : rule.highestSlot; level > 0;
             --level) {
            const int price = countsLevels ? level : 1;
            const int maximum = sheet.spellSlots.at(static_cast<std::size_t>(level) - 1);
            while (amount >= price && regainSlot(change, source, slotKey(level), level, maximum)) amount -= price;
        }
    }
}

}  // namespace

void healSelf(Change& change, const Entry& source, int hitPoints) {
    const int regained = restoreHitPoints(change, hitPoints);
    if (regained > 0) change.tell(Restored{.source = &source, .what = Restored::What::HitPoints, .amount = regained});
}

void gainTemporary(Change& change, const Entry& source, int hitPoints) {
    if (hitPoints <= change.state().temporary) return;
    change.state().temporary = bounded(hitPoints);
    change.tell(Restored{.source = &source, .what = Restored::What::TemporaryHitPoints, .amount = hitPoints});
}

void relieve(Change& change, const Yield& yield) {
    for (const Entry* entry : yield.ends) endEffect(change, *entry);
    if (yield.exhaustion < 0) change.state().exhaustion = std::max(0, change.state().exhaustion + yield.exhaustion);
}

void takeConsequences(Change& change, const Yield& yield, const Scope& scope, int damageDealt, int highestSlot) {
    const Entry& source = *scope.grant->entry;
    constexpr int whole = 100;
    if (const int drained = bounded(std::int64_t{damageDealt} * yield.drainPercent / whole); drained > 0) {
        const int regained = restoreHitPoints(change, drained);
        if (regained > 0)
            change.tell(Restored{.source = &source, .what = Restored::What::HitPoints, .amount = regained});
        if (yield.drainOverflows) gainTemporary(change, source, drained - regained);
    }
    if (!yield.regains.empty()) {
        // The journal shows what was spent apart from what came back for it.
        change.continueJournal(entry_types::play);
        for (const RegainRule& rule : yield.regains) regain(change, rule, scope, highestSlot);
        change.continueJournal(entry_types::regain);
    }
    if (yield.table != nullptr) run(change, RollOnTable{yield.table->id});
    for (const DamageRule& harm : yield.selfDamage) {
        const int amount = totalOf(change.roll(termsOf(harm.dice, scope, &source)));
        change.settle();
        if (amount > 0 && !refusalIfDead(change.now()))
            run(change, TakeDamage{.amount = amount,
                                   .type = harm.types.empty() ? std::string() : harm.types.front(),
                                   .irreducible = true});
    }
    if (yield.exhaustion > 0 && !refusalIfDead(change.draft()))
        run(change, SetExhaustion{change.state().exhaustion + yield.exhaustion});
}

}  // namespace sheetwright
