#include "sheetwright/play/harm.h"

#include <algorithm>

#include "change/running.h"
#include "character/tally.h"
#include "evaluation/spent_uses.h"
#include "play/d20_rolls.h"
#include "play/defences.h"
#include "play/fitness.h"
#include "play/staying_up.h"
#include "play/triggers.h"
#include "sheetwright/character/journal.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright {
namespace {

constexpr int savesToDecide = 3;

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

/// Returns the damage that gets through.
int damagePastWards(Change& change, int amount, Entries& changedBy) {
    forEachInForce<effect::Ward>(change.now(), [&](const effect::Ward& ward, const Scope& scope) {
        const ResourceLine* points = findResource(change.sheet(), ward.resource);
        const int left = points != nullptr ? usesLeft(change.draft(), *points) : 0;
        const int absorbed = std::min(amount, left);
        if (absorbed <= 0) return;
        setSpent(change.next(), *points, points->maximum.total() - left + absorbed);
        amount -= absorbed;
        changedBy.push_back(scope.grant->entry);
    });
    return amount;
}

/// Returns the damage that carries over to the character's own body.
int woundPastForm(Change& change, int wound) {
    const std::optional<CreatureRow> form = formOf(change.now());
    Running* running = runningForm(change.state());
    if (!form || running == nullptr) return wound;
    if (wound < form->hitPoints) {
        running->formDamage += wound;
        return 0;
    }
    change.tell(CreatureFell{.creature = form->line.entry, .excess = wound - form->hitPoints});
    stopRunning(change, [](const Running& any) { return !any.form.empty(); });
    return wound - form->hitPoints;
}

}  // namespace

int concentrationDcOf(int damage) {
    constexpr int least = 10;
    return std::max(least, damage / 2);
}

void run(Change& change, const TakeDamage& command) {
    refuseIf(refusalIfDead(change.now()));
    const Vitals vitals = vitalsOf(change.now());
    PlayState& state = change.state();
    const std::ptrdiff_t place = change.told();
    DamageTaken report{.type = command.further.empty() ? command.type : std::string()};
    int taken = 0;
    for (TakeDamage part : partsOf(command)) {
        refuseIf(refusalOfDamageType(change.now(), part.type));
        report.dealt = bounded(std::int64_t{report.dealt} + part.amount);
        if (!part.irreducible) part.amount = damagePastWards(change, part.amount, report.changedBy);
        taken = bounded(std::int64_t{taken} + damageAfterDefences(change.now(), part, report.changedBy));
    }
    if (taken == 0) {
        change.tell(std::move(report));
        return;
    }
    const int absorbed = std::min(taken, state.temporary);
    state.temporary -= absorbed;
    const int wound = woundPastForm(change, taken - absorbed);
    setHitPoints(change, vitals.hitPoints - wound);

    bool dies = wound - vitals.hitPoints >= std::max(1, change.sheet().stat(stats::massiveDamageThreshold));
    bool drops = wound >= vitals.hitPoints;
    if (!dies && wound > 0 && vitals.status != Status::Conscious) {
        const bool critical = command.critical && !isImmuneTo(change.sheet(), "critical hits");
        dies = failDeathSaves(change, critical ? 2 : 1);
    } else if (drops && vitals.status == Status::Conscious && staysUp(change, command, taken, dies)) {
        drops = false;
        dies = false;
    }
    const bool needsSave = !drops && !state.concentration.empty();
    state.concentrationDc = needsSave ? concentrationDcOf(taken) : 0;
    report.amount = taken;
    report.concentrationDc = state.concentrationDc;
    change.tellAt(place, std::move(report));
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
    countDeathSave(change, change.roll(deathSave(change.now())));
}

bool countDeathSave(Change& change, const D20Result& result) {
    const int dc = change.sheet().stat(stats::deathSaveDc);
    const bool succeeded = result.natural == d20Sides || (result.natural != 1 && result.total >= dc);
    change.tell(DeathSaveRolled{.total = result.total, .natural = result.natural, .dc = dc, .succeeded = succeeded});
    bool dies = false;
    if (result.natural == d20Sides) {
        setHitPoints(change, 1);
    } else if (!succeeded) {
        dies = failDeathSaves(change, result.natural == 1 ? 2 : 1);
    } else if (++change.state().deathSuccesses >= savesToDecide) {
        resetDeathSaves(change.state(), Fate::Stable);
    }
    change.continueJournal(entry_types::fight).rolls.push_back(result.natural);
    if (dies) die(change);
    return succeeded;
}

void run(Change& change, const Stabilise& /*command*/) {
    refuseIf(refusalOf(change.now(), RollDeathSave{}));
    resetDeathSaves(change.state(), Fate::Stable);
}

std::optional<Reason> refusalOf(const Evaluation& character, const Resurrect& /*command*/) {
    const Fate fate = character.character().state.fate;
    if (fate != Fate::TrulyDead && vitalsOf(character).status == Status::Dead) return std::nullopt;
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
    const int dc = change.sheet().stat(stats::resurrectionDc);
    const bool returns =
        (dc <= 0 || change.roll(check).total >= dc) && change.sheet().abilities[Ability::Con].score.total() > 0;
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
    // Its time starts anew.
    const std::string reference = referenceTo(Kind::Condition, command.condition);
    std::erase_if(change.state().running, [&](const Running& running) { return running.source == reference; });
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
