#include "play/performance.h"

#include <algorithm>

#include "change/running.h"
#include "character/tally.h"
#include "play/damage_rolls.h"
#include "play/fitness.h"
#include "play/formulas.h"
#include "play/spellcasting.h"
#include "play/triggers.h"
#include "play/turn_marks.h"
#include "play/yields.h"
#include "sheetwright/character/journal.h"

namespace sheetwright {
namespace {

/// Carries out one plan. The plan points into the character as it was before, which the caller keeps alive.
class Performance {
public:
    Performance(Change& change, const ActionPlan& plan)
        : m_change(&change),
          m_plan(&plan),
          m_act(plan.act),
          m_row(&plan.row),
          m_done{.action = plan.act->id,
                 .name = plan.row.name,
                 .entry = plan.act->entry,
                 .slot = plan.casting != nullptr ? plan.outlay.slot : 0} {}

    Performed run() {
        const std::ptrdiff_t place = m_change->told();
        rollCastingChecks();
        if (!m_done.wasted) rollD20s();
        payAll();
        markTheTurn();
        if (m_row->concentration) {
            m_change->state().concentration.clear();
            m_change->settle();
        }
        if (!m_done.wasted) takeEffect();
        m_change->tellAt(place, m_done);
        return std::move(m_done);
    }

private:
    void rollCastingChecks() {
        for (CastingCheck check : m_row->castingChecks) {
            check.result = m_change->roll(check.d20);
            m_done.wasted = check.d20.fails || check.result.total < check.dc;
            m_done.castingChecks.push_back(std::move(check));
            if (m_done.wasted) return;
        }
    }

    void rollD20s() {
        const Perform& request = m_row->request;
        const bool rolls = m_row->d20 && !(m_row->isAttack && request.damageOnly);
        if (rolls) m_done.d20 = m_row->d20;
        m_done.isAttack = m_row->isAttack;
        m_done.dc = m_row->dc;
        for (int index = 0; index < m_row->times; ++index) {
            Strike& strike = m_done.strikes.emplace_back();
            if (m_done.d20 && (m_row->isAttack || index == 0))
                strike.roll = m_change->roll(index == 0 ? *m_done.d20 : m_plan->laterD20);
            if (!m_row->isAttack) continue;
            const int natural = strike.roll ? strike.roll->natural : 0;
            strike.hits = natural != 1 && !request.miss && std::ranges::count(request.missed, index) == 0;
            strike.critical = natural >= m_plan->criticalFrom || (m_plan->alwaysCritical && natural != 1);
        }
    }

    [[nodiscard]] bool hasHit() const { return std::ranges::any_of(m_done.strikes, &Strike::hits); }

    /// A miss spends no rider that needs a hit.
    void payAll() {
        m_done.paid = m_row->prices;
        for (const AppliedRider& rider : m_plan->riders) {
            const RiderRule& rule = *rider.source->rule;
            if (rule.moment == Moment::Hit && !hasHit()) continue;
            m_riders.push_back(&rider);
            m_done.paid.insert(m_done.paid.end(), rider.prices.begin(), rider.prices.end());
            if (!rule.unasked || rule.usesUp)
                m_done.riders.push_back(rule.name.empty() ? rider.scope.grant->entry->name : rule.name);
        }
        pay(*m_change, m_done.paid);
    }

    void markTheTurn() {
        if (m_act->ofAlly) return;
        Tally& turn = m_change->state().turn;
        switch (m_row->economy) {
            case Economy::Attack: addCount(turn, turn_marks::attack, 1); break;
            case Economy::Action: setCount(turn, turn_marks::action, 1); break;
            case Economy::Bonus: setCount(turn, turn_marks::bonus, 1); break;
            case Economy::Reaction: setCount(turn, turn_marks::reaction, 1); break;
            case Economy::Free:
            case Economy::Longer: break;
        }
        if (m_act->rule->freesAction) {
            setCount(turn, turn_marks::attack, 0);
            setCount(turn, turn_marks::action, 0);
        }
        for (const AppliedRider* rider : m_riders) {
            if (rider->source->rule->onceATurn) setCount(turn, turn_marks::ofRider(rider->source->id), 1);
        }
    }

    void takeEffect() {
        if (!m_act->ofAlly && m_row->isAttack) triggerAfter(*m_change, Occasion::Attack);
        if (m_plan->casting != nullptr) triggerAfter(*m_change, Occasion::Cast);
        judgeOwnRoll();
        rollDamage(*m_change, *m_plan, m_done.strikes);
        if (hasHit()) rollTheRest();
        if (m_act->ofAlly) return;
        if (m_act->rule->usesUp) useUp(*m_act->entry);
        for (const AppliedRider* rider : m_riders) finishRider(*rider);
        startWhatLasts();
        if (hasHit()) applyToSelf();
        if (m_plan->casting != nullptr && !m_act->isScroll) {
            const HeldClass* ofClass = m_plan->casting->grant->ofClass;
            checkForSurge(*m_change, *m_act->entry, ofClass != nullptr ? ofClass->entry : nullptr);
        }
    }

    /// Checks and saves whose DC is known, and the rolls that the rules answer by themselves.
    void judgeOwnRoll() {
        const std::optional<D20Result>& roll = m_done.strikes.front().roll;
        if (m_row->isAttack || !m_done.d20 || !roll) return;
        const D20& d20 = *m_done.d20;
        PlayState& state = m_change->state();
        const bool isSure = m_plan->isSave && m_change->sheet().stat(stats::sureSaves) > 0 &&
                            (roll->natural == 1 || roll->natural == d20Sides);
        if (m_act->roll == stats::deathSave) {
            m_done.succeeded = countDeathSave(*m_change, *roll);
        } else if (m_plan->isSave && (m_row->dc > 0 || d20.fails || isSure)) {
            m_done.succeeded = passesSave(m_change->sheet(), d20, *roll, m_row->dc);
        } else if (m_row->dc > 0 || d20.fails) {
            m_done.succeeded = !d20.fails && roll->total >= m_row->dc;
        }
        if (m_act->roll == stats::concentration) {
            state.concentrationDc = 0;
            if (m_done.succeeded == false) state.concentration.clear();
        }
        if (m_act->roll != stats::initiative || m_act->ofAlly) return;
        state.round = 1;
        state.turn.clear();
        m_change->settle();
        const Tally usedBefore = state.used;
        triggerAfter(*m_change, Occasion::Initiative);
        if (state.used != usedBefore) m_change->continueJournal(entry_types::regain);
    }

    void rollTheRest() {
        m_done.saves = m_row->saves;
        m_done.onSelf = m_row->request.onSelf;
        DiceHandling handling = m_plan->handling;
        if (m_done.onSelf && m_change->sheet().stat(stats::healingMaximised) > 0) handling.maximises = true;
        m_done.healing = rollHealing(*m_change, m_row->healing, handling);
        m_done.temporary = m_change->roll(m_row->temporary);
        m_done.dice = m_change->roll(m_row->dice);
        m_done.diceFor = m_row->diceFor;
        m_done.reduction = m_change->roll(m_row->reduction);
        if (!m_row->turnsAside) return;
        const std::optional<CreatureRow> form = formOf(m_change->now());
        const int usual = form ? form->line.armorClass.total() : m_change->sheet().stat(stats::armorClass);
        m_done.armorClass = usual + totalOf(m_change->roll(m_row->armor));
    }

    [[nodiscard]] int damageDealt() const {
        std::int64_t total = 0;
        for (const DamageSum& sum : m_done.damage()) {
            const bool isOwnType = !m_plan->damage.empty() && sum.type == m_plan->damage.front().type;
            if (isOwnType) total += sum.total;
        }
        return bounded(total);
    }

    void useUp(const Entry& entry) {
        const std::string reference = referenceTo(entry);
        const bool isOn = entry.definition().isSwitch && isSwitchedOn(m_change->state(), entry.key);
        stopRunning(*m_change, [&](const Running& running) {
            return isOn ? running.on == entry.key : running.source == reference && !running.given;
        });
    }

    void finishRider(const AppliedRider& rider) {
        const RiderRule& rule = *rider.source->rule;
        const Yield& yield = rule.yield;
        const Entry& source = *rider.scope.grant->entry;
        const bool isOnSelf = yield.target.value_or(Target::Self) == Target::Self;
        const bool wasAddedToTheAction = !yield.target && !m_row->healing.empty();
        const RollTerms healing =
            m_change->roll(termsOf(wasAddedToTheAction ? DiceFormula{} : yield.healing, rider.scope, &source));
        const RollTerms temporary = m_change->roll(termsOf(yield.temporary, rider.scope, &source));
        if (isOnSelf) {
            healSelf(*m_change, source, totalOf(healing));
            gainTemporary(*m_change, source, totalOf(temporary));
            relieve(*m_change, yield);
        } else {
            append(m_done.healing, healing);
            append(m_done.temporary, temporary);
        }
        if (rule.usesUp) useUp(source);
        if (const Entry* started =
                yield.starts.empty() ? nullptr : findSwitchEntry(m_change->rulebook(), yield.starts, &source)) {
            const Outlay outlay = rider.scope.currentOutlay();
            startRunning(*m_change, {.source = referenceTo(*started),
                                     .on = started->key,
                                     .rounds = yield.rounds ? std::optional(bounded(rider.scope.value(*yield.rounds)))
                                                            : started->definition().lastsRounds,
                                     .slot = outlay.slot,
                                     .points = outlay.points,
                                     .rolled = totalOf(m_done.dice)});
        }
        takeConsequences(*m_change, yield, rider.scope, damageDealt(), 0);
    }

    /// Whether something has to remember that the action was taken, though it lies on others.
    [[nodiscard]] bool hasAnAfterwards() const {
        const Doings& doings = doingsOf(*m_act->entry);
        if (m_act->rule->follows || m_act->attack != nullptr) return false;
        const bool isFollowed = doings.actions && std::ranges::any_of(*doings.actions, &ActionRule::follows);
        const bool ridesForTheCaster =
            m_plan->casting != nullptr && !doings.riders.empty() && !m_act->entry->definition().isSwitch;
        return m_row->concentration || (m_act->rule->summon && m_plan->rounds) || ridesForTheCaster ||
               (isFollowed && (m_plan->casting != nullptr || !m_act->entry->definition().isSwitch));
    }

    void startWhatLasts() {
        const ActionRule& rule = *m_act->rule;
        const std::string_view key = m_row->request.onSelf ? switchStartedBy(*m_act) : std::string_view();
        const Entry* started = key.empty() ? nullptr : findSwitchEntry(m_change->rulebook(), key, m_act->entry);
        const bool runs = started != nullptr || hasAnAfterwards();
        if (rule.summon && m_plan->creature != nullptr)
            callAllies(*m_change, *m_act->entry, *m_plan->creature, m_plan->scope.value(rule.summon->count),
                       rule.summon->adds, runs || rule.follows);
        if (!runs) return;
        // A feature that only turns on another's switch leaves no trace of its own.
        const bool isOnlyASwitch =
            started != nullptr && !m_act->entry->spell() && !m_row->concentration && !rule.form && !rule.summon;
        Running running{.source = referenceTo(isOnlyASwitch ? *started : *m_act->entry),
                        .on = std::string(key),
                        .concentration = m_row->concentration,
                        .rounds = m_plan->rounds,
                        .slot = m_plan->outlay.slot,
                        .points = m_plan->outlay.points,
                        .rolled = totalOf(m_done.dice)};
        if (const CastingTerms* terms = m_plan->casting != nullptr ? m_plan->casting->terms : nullptr) {
            if (terms->saveDc) running.saveDc = m_plan->scope.value(*terms->saveDc);
            if (terms->toHit) running.toHit = m_plan->scope.value(*terms->toHit);
        }
        if (rule.form && started != nullptr && m_plan->creature != nullptr) {
            stopRunning(*m_change, [&](const Running& other) { return !other.form.empty() && other.on != key; });
            running.form = m_plan->creature->id;
        }
        if (running.concentration) m_change->state().concentration = m_act->entry->key;
        startRunning(*m_change, std::move(running));
        if (started == nullptr) return;
        m_change->tell(EffectBegun{started});
        m_change->settle();
        if (!m_act->piece || m_act->isScroll) triggerAfterStarting(*m_change, *started);
    }

    void applyToSelf() {
        const Yield& yield = m_act->rule->yield;
        if (m_done.onSelf) {
            if (!m_row->healing.empty()) healSelf(*m_change, *m_act->entry, totalOf(m_done.healing));
            if (!m_row->temporary.empty()) gainTemporary(*m_change, *m_act->entry, totalOf(m_done.temporary));
            relieve(*m_change, yield);
            if (m_act->piece && !m_act->isScroll) triggerAfterStarting(*m_change, *m_act->entry);
        }
        if (m_plan->scope.grant == nullptr) return;
        const auto pick = std::ranges::find(m_row->picks, m_row->request.pick, &PickRow::id);
        takeConsequences(*m_change, yield, m_plan->scope, damageDealt(), pick != m_row->picks.end() ? pick->slot : 0);
    }

    Change* m_change;
    const ActionPlan* m_plan;
    const Act* m_act;
    const ActionRow* m_row;
    Performed m_done;
    std::vector<const AppliedRider*> m_riders;  ///< Those that were paid for.
};

}  // namespace

Performed carryOut(Change& change, const ActionPlan& plan) { return Performance(change, plan).run(); }

void run(Change& change, const Perform& command) {
    const Repertoire repertoire(change.now(), Repertoire::ownerOf(command.action));
    const Act* act = repertoire.find(command.action);
    if (act == nullptr) throw Refused(repertoire.refusalOfUnlisted(command.action));
    const ActionPlan plan = planOf(repertoire, *act, command);
    refuseIf(plan.row.refusal);
    carryOut(change, plan);
}

}  // namespace sheetwright
