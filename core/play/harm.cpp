#include <algorithm>

#include "gear/belongings.h"
#include "play/bookkeeping.h"

namespace sheetwright {
namespace {

constexpr int savesToDecide = 3;

bool hasTrait(const Sheet& sheet, TraitKind kind, std::string_view word) {
    const auto words = sheet.traits.find(kind);
    return words != sheet.traits.end() && std::ranges::find(words->second, word) != words->second.end();
}

/// A fight is one line of the journal, however many blows it has.
JournalEntry& fightEntry(Character& character) {
    const bool ongoing = !character.journal.empty() && character.journal.back().type == "fight" &&
                         character.journal.back().day == character.state.day;
    return ongoing ? character.journal.back() : addToJournal(character, "fight", 0);
}

void die(Character& character, const Evaluation& before) {
    setHitPoints(character, before, 0);
    PlayState& state = character.state;
    state.fate = Fate::Dead;
    state.deathSuccesses = state.deathFailures = state.temporary = 0;
    addToJournal(character, "death", 1);
}

bool isFatal(const Sheet& sheet, int exhaustion) {
    return sheet.stat(stats::fatalExhaustion) > 0 && exhaustion >= sheet.stat(stats::fatalExhaustion);
}

void failDeathSaves(Character& character, const Evaluation& before, int failures) {
    PlayState& state = character.state;
    const int exhausting = before.sheet().stat(stats::exhaustingFailure);
    if (state.deathFailures < exhausting && state.deathFailures + failures >= exhausting) ++state.exhaustion;
    state.deathFailures += failures;
    state.fate = Fate::Open;
    if (state.deathFailures >= savesToDecide || isFatal(before.sheet(), state.exhaustion)) die(character, before);
}

void stabilise(PlayState& state) {
    state.fate = Fate::Stable;
    state.deathSuccesses = state.deathFailures = 0;
}

}  // namespace

int concentrationDc(int damage) {
    constexpr int least = 10;
    return std::max(least, damage / 2);
}

int damageTaken(const Evaluation& character, int amount, std::string_view type) {
    const auto covers = [&](TraitKind kind) {
        return hasTrait(character.sheet(), kind, type) || hasTrait(character.sheet(), kind, "all damage");
    };
    if (amount <= 0 || covers(TraitKind::Immunity)) return 0;
    return covers(TraitKind::Resistance) ? amount / 2 : amount;
}

Character afterDamage(const Evaluation& character, int amount, bool critical, std::string_view type) {
    const Vitals vitals = vitalsOfTheLiving(character);
    Character next = character.character();
    const int taken = damageTaken(character, amount, type);
    if (taken == 0) return next;
    JournalEntry& fight = fightEntry(next);
    fight.quantity = bounded(std::int64_t{fight.quantity} + taken);
    const int absorbed = std::min(taken, next.state.temporary);
    next.state.temporary -= absorbed;
    const int wound = taken - absorbed;
    if (wound == 0) return next;
    setHitPoints(next, character, vitals.hitPoints - wound);
    if (wound - vitals.hitPoints >= std::max(1, character.sheet().stat(stats::massiveDamageThreshold))) {
        die(next, character);
    } else if (vitals.status != Status::Conscious) {
        failDeathSaves(next, character, critical ? 2 : 1);
    }
    return next;
}

Character afterHealing(const Evaluation& character, int amount) {
    const Vitals vitals = vitalsOfTheLiving(character);
    Character next = character.character();
    if (amount > 0) setHitPoints(next, character, bounded(std::int64_t{vitals.hitPoints} + amount));
    return next;
}

Character afterTemporaryHitPoints(const Evaluation& character, int amount) {
    vitalsOfTheLiving(character);
    Character next = character.character();
    next.state.temporary = std::max(next.state.temporary, amount);
    return next;
}

Character afterDeathSave(const Evaluation& character, const DieSource& dice) {
    if (vitalsOfTheLiving(character).status != Status::Dying) throw Refused(Bar::NotDying);
    const D20Result result = roll(deathSave(character), dice);
    Character next = character.character();
    fightEntry(next).rolls.push_back(result.natural);
    if (result.natural == d20Sides) {
        setHitPoints(next, character, 1);
    } else if (result.natural == 1 || result.total < character.sheet().stat(stats::deathSaveDc)) {
        failDeathSaves(next, character, result.natural == 1 ? 2 : 1);
    } else if (++next.state.deathSuccesses >= savesToDecide) {
        stabilise(next.state);
    }
    return next;
}

Character afterStabilising(const Evaluation& character) {
    if (vitalsOfTheLiving(character).status != Status::Dying) throw Refused(Bar::NotDying);
    Character next = character.character();
    stabilise(next.state);
    return next;
}

Character afterResurrection(const Evaluation& character, const DieSource& dice, bool advantage) {
    Character next = character.character();
    if (next.state.fate != Fate::Dead)
        throw Refused(next.state.fate == Fate::TrulyDead ? Bar::TrulyDead : Bar::NotDead);
    if (character.rulebook().find(Kind::Event, "resurrection") != nullptr) {
        LastingChange& change = next.changes.emplace_back();
        change.afterLevel = std::max(1, character.sheet().level);
        change.event = "resurrection";
    }
    if (isFatal(character.sheet(), next.state.exhaustion))
        next.state.exhaustion = character.sheet().stat(stats::fatalExhaustion) - 1;
    const Evaluation weakened(character.rulebook(), next);
    D20 check = abilityCheck(weakened, Ability::Con);
    check.advantage = check.advantage || advantage;
    const D20Result result = roll(check, dice);
    const bool returns = result.total >= weakened.sheet().stat(stats::resurrectionDc) &&
                         weakened.sheet().abilities[Ability::Con].score.total() > 0;
    addToJournal(next, returns ? "resurrection" : "true-death", 1).rolls = result.dice;
    if (returns) {
        setHitPoints(next, weakened, 1);
    } else {
        next.state.fate = Fate::TrulyDead;
    }
    return next;
}

Character withExhaustion(const Evaluation& character, int levels) {
    vitalsOfTheLiving(character);
    Character next = character.character();
    next.state.exhaustion = std::max(0, levels);
    if (isFatal(character.sheet(), levels)) {
        next.state.exhaustion = character.sheet().stat(stats::fatalExhaustion);
        die(next, character);
    }
    return next;
}

Character withCondition(const Evaluation& character, const Entry& condition, bool on) {
    if (on && hasTrait(character.sheet(), TraitKind::Immunity, condition.id))
        throw Refused(Bar::Immune, {.subject = condition.name});
    Character next = character.character();
    std::erase(next.state.conditions, condition.id);
    if (on) next.state.conditions.push_back(condition.id);
    const Evaluation after(character.rulebook(), next);
    if (std::ranges::any_of(after.sheet().conditions,
                            [](const Entry* held) { return held->hasTag(tags::breaksConcentration); }))
        next.state.concentration.clear();
    return next;
}

}  // namespace sheetwright
