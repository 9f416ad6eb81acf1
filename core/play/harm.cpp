#include "sheetwright/play/harm.h"

#include <algorithm>

#include "character/tally.h"
#include "play/defences.h"
#include "play/fitness.h"
#include "play/staying_up.h"
#include "play/triggers.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright {
namespace {

constexpr int savesToDecide = 3;

int concentrationDc(int damage) {
    constexpr int least = 10;
    return std::max(least, damage / 2);
}

bool isFatal(const Sheet& sheet, int exhaustion) {
    return sheet.stat(stats::fatalExhaustion) > 0 && exhaustion >= sheet.stat(stats::fatalExhaustion);
}

void resetDeathSaves(PlayState& state, Fate fate) {
    state.fate = fate;
    state.deathSuccesses = 0;
    state.deathFailures = 0;
}

void die(Change& change) {
    setHitPoints(change, 0);
    resetDeathSaves(change.state(), Fate::Dead);
    change.state().temporary = 0;
    change.journal("death");
}

/// Returns whether that is the end.
bool failDeathSaves(Change& change, int failures) {
    PlayState& state = change.state();
    const int exhausting = change.sheet().stat(stats::exhaustingFailure);
    if (state.deathFailures < exhausting && state.deathFailures + failures >= exhausting) ++state.exhaustion;
    state.deathFailures += failures;
    state.fate = Fate::Open;
    return state.deathFailures >= savesToDecide || isFatal(change.sheet(), state.exhaustion);
}

}  // namespace

void run(Change& change, const TakeDamage& command) {
    refuseIf(refusalIfDead(change.now()));
    refuseIf(refusalOfDamageType(change.now(), command.type));
    const Vitals vitals = vitalsOf(change.now());
    PlayState& state = change.state();
    const int taken = damageAfterDefences(change.now(), command);
    if (taken == 0) {
        change.tell(DamageTaken{});
        return;
    }
    const int absorbed = std::min(taken, state.temporary);
    const int wound = taken - absorbed;
    state.temporary -= absorbed;
    setHitPoints(change, vitals.hitPoints - wound);

    bool dies = wound - vitals.hitPoints >= std::max(1, change.sheet().stat(stats::massiveDamageThreshold));
    bool drops = wound >= vitals.hitPoints;
    if (!dies && wound > 0 && vitals.status != Status::Conscious) {
        const bool critical = command.critical && !isImmuneTo(change.sheet(), "critical hits");
        dies = failDeathSaves(change, critical ? 2 : 1);
    } else if (drops && vitals.status == Status::Conscious && staysUp(change, command, dies)) {
        drops = false;
        dies = false;
    }
    const bool needsSave = !drops && !state.concentration.empty();
    change.tell(DamageTaken{.amount = taken, .concentrationDc = needsSave ? concentrationDc(taken) : 0});
    if (!dies) triggerAfterDamage(change, command);
    JournalEntry& fight = change.continueJournal(entry_types::fight);
    fight.quantity = bounded(std::int64_t{fight.quantity} + taken);
    if (dies) die(change);
}

void run(Change& change, const Heal& command) {
    refuseIf(refusalIfDead(change.now()));
    restoreHitPoints(change, command.amount);
}

void run(Change& change, const GainTemporaryHitPoints& command) {
    refuseIf(refusalIfDead(change.now()));
    change.state().temporary = std::max(change.state().temporary, bounded(command.amount));
}

std::optional<Reason> refusalOf(const Evaluation& character, const RollDeathSave& /*command*/) {
    const Status status = vitalsOf(character).status;
    if (status == Status::Dying) return std::nullopt;
    return Reason{.cause = status == Status::Dead ? Cause::Dead : Cause::NotDying};
}

void run(Change& change, const RollDeathSave& command) {
    refuseIf(refusalOf(change.now(), command));
    const D20 d20 = deathSave(change.now());
    const D20Result result = change.roll(d20);
    change.tell(D20Rolled{.d20 = d20, .result = result});
    bool dies = false;
    if (result.natural == d20Sides) {
        setHitPoints(change, 1);
    } else if (result.natural == 1 || result.total < change.sheet().stat(stats::deathSaveDc)) {
        dies = failDeathSaves(change, result.natural == 1 ? 2 : 1);
    } else if (++change.state().deathSuccesses >= savesToDecide) {
        resetDeathSaves(change.state(), Fate::Stable);
    }
    change.continueJournal(entry_types::fight).rolls.push_back(result.natural);
    if (dies) die(change);
}

void run(Change& change, const Stabilise& /*command*/) {
    refuseIf(refusalOf(change.now(), RollDeathSave{}));
    resetDeathSaves(change.state(), Fate::Stable);
}

std::optional<Reason> refusalOf(const Evaluation& character, const Resurrect& /*command*/) {
    const Fate fate = character.character().state.fate;
    if (fate == Fate::Dead) return std::nullopt;
    return Reason{.cause = fate == Fate::TrulyDead ? Cause::TrulyDead : Cause::NotDead};
}

void run(Change& change, const Resurrect& command) {
    refuseIf(refusalOf(change.now(), command));
    PlayState& state = change.state();
    if (change.rulebook().find(Kind::Event, "resurrection") != nullptr) {
        LastingChange& toll = change.next().changes.emplace_back();
        toll.afterLevel = std::max(1, change.sheet().level);
        toll.event = "resurrection";
    }
    if (isFatal(change.sheet(), state.exhaustion)) state.exhaustion = change.sheet().stat(stats::fatalExhaustion) - 1;
    // The check is made with what the toll has left.
    change.settle();
    D20 check = abilityCheck(change.now(), Ability::Con);
    check.advantage = check.advantage || command.advantage;
    const bool returns = change.roll(check).total >= change.sheet().stat(stats::resurrectionDc) &&
                         change.sheet().abilities[Ability::Con].score.total() > 0;
    state.fate = returns ? Fate::Open : Fate::TrulyDead;
    if (returns) setHitPoints(change, 1);
    change.journal(returns ? "resurrection" : "true-death");
}

std::optional<Reason> refusalOf(const Evaluation& character, const SetExhaustion& command) {
    if (command.levels < 0) return Reason{.cause = Cause::NothingSpent};
    return refusalIfDead(character);
}

void run(Change& change, const SetExhaustion& command) {
    refuseIf(refusalOf(change.now(), command));
    int& exhaustion = change.state().exhaustion;
    const bool recovers = command.levels < exhaustion;
    const bool dies = isFatal(change.sheet(), command.levels);
    exhaustion = dies ? change.sheet().stat(stats::fatalExhaustion) : bounded(command.levels);
    if (recovers) change.continueJournal(entry_types::regain);
    if (dies) die(change);
}

std::optional<Reason> refusalOf(const Evaluation& character, const SetCondition& command) {
    if (!command.on || !isImmuneTo(character.sheet(), command.condition)) return std::nullopt;
    const Entry* condition = character.rulebook().find(Kind::Condition, command.condition);
    return Reason{.cause = Cause::Immune, .subject = condition != nullptr ? condition->name : command.condition};
}

void run(Change& change, const SetCondition& command) {
    refuseIf(refusalOf(change.now(), command));
    std::vector<std::string>& conditions = change.state().conditions;
    const bool wasOn = std::erase(conditions, command.condition) > 0;
    // One that the packs no longer have can still be ended.
    if (!wasOn) entryOf(change.rulebook(), Kind::Condition, command.condition);
    if (command.on) conditions.push_back(command.condition);
}

std::vector<ConditionRow> conditionRowsOf(const Evaluation& character) {
    std::vector<ConditionRow> rows;
    for (const Entry* condition : character.rulebook().list(Kind::Condition)) {
        const bool on = std::ranges::count(character.character().state.conditions, condition->id) > 0;
        rows.push_back({.entry = condition,
                        .on = on,
                        .implied = !on && std::ranges::count(character.sheet().conditions, condition) > 0,
                        .toggle = propose(character, SetCondition{.condition = condition->id, .on = !on})});
    }
    return rows;
}

}  // namespace sheetwright
