#include "change/settle.h"

#include <algorithm>

#include "change/running.h"
#include "character/edits.h"
#include "evaluation/numbers.h"
#include "packs/action_rules.h"

namespace sheetwright {
namespace {

int levelsWithPlan(const Character& character) {
    return static_cast<int>(character.levels.size() + character.planned.size());
}

void endSwapsWithoutALevel(Change& change) {
    const int had = levelsWithPlan(change.now().character());
    const int has = levelsWithPlan(change.next());
    const auto lostItsLevel = [&](const LastingChange& lasting) {
        return !lasting.swap.empty() && lasting.afterLevel > has && lasting.afterLevel <= had;
    };
    for (const LastingChange& lasting : change.next().changes) {
        if (lostItsLevel(lasting)) change.tell(SwapUndone{lasting.afterLevel});
    }
    std::erase_if(change.next().changes, lostItsLevel);
}

/// A list that changes from day to day, such as a pact weapon's form, goes with the level or pick that brought it.
void endDailyPicksWithoutAFeature(Change& change) {
    const Character& before = change.now().character();
    if (before.levels == change.next().levels && before.changes == change.next().changes) return;
    const std::vector<ChoiceLine>& earlier = change.sheet().choices;
    const Evaluation after = change.draft();
    for (const Problem& problem : after.sheet().problems) {
        if (problem.reason.cause != Cause::NoSuchChoice) continue;
        const auto choice = std::ranges::find(earlier, problem.path, &ChoiceLine::path);
        if (choice == earlier.end() || choice->timing != ChoiceTiming::Prepared) continue;
        setPicks(change.next(), std::string_view(problem.path), {});
        change.tell(PicksDropped{problem.subject});
    }
}

bool isDown(const Evaluation& character) { return vitalsOf(character).status != Status::Conscious; }

/// The hit points that a spell or another switch adds to the maximum for as long as it lasts.
int lentHitPoints(const Sheet& sheet) {
    const auto line = sheet.stats.find(stats::hitPoints);
    if (line == sheet.stats.end()) return 0;
    int lent = 0;
    for (const Term& term : line->second.value.terms) {
        const auto lender = std::ranges::find(sheet.switches, term.source, &SwitchLine::entry);
        if (term.counted && lender != sheet.switches.end() && lender->on) lent += term.amount;
    }
    return lent;
}

/// A lower maximum caps the hit points, and does not wound. Only those that were lent go with it, down to 1.
void keepHitPoints(Change& change, const Evaluation& before) {
    const Evaluation after = change.draft();
    const int oldMaximum = before.sheet().stat(stats::hitPoints);
    const int maximum = after.sheet().stat(stats::hitPoints);
    int& damage = change.state().damage;
    if (maximum == oldMaximum || damage == 0) return;
    const int lent = lentHitPoints(after.sheet()) - lentHitPoints(before.sheet());
    const int current = oldMaximum - damage;
    if (current <= 0) {
        damage = std::max(1, maximum - std::max(0, lent));
    } else if (maximum < oldMaximum) {
        const int kept = std::max(1, current + std::min(0, lent));
        damage = std::max(0, maximum - kept);
    }
}

/// Death saves and the conditions of being down begin and end with 0 hit points.
void followHitPoints(Change& change) {
    const bool down = isDown(change.draft());
    if (down == isDown(change.now())) return;
    PlayState& state = change.state();
    state.deathSuccesses = 0;
    state.deathFailures = 0;
    if (state.fate == Fate::Stable && !down) state.fate = Fate::Open;
    for (const Entry* condition : change.rulebook().list(Kind::Condition)) {
        if (!condition->hasTag(tags::atZero)) continue;
        std::erase(state.conditions, condition->id);
        if (down) state.conditions.push_back(condition->id);
    }
}

void stabiliseWithoutARoll(Change& change) {
    const Evaluation after = change.draft();
    if (vitalsOf(after).status != Status::Dying || after.sheet().stat(stats::stabilises) <= 0) return;
    PlayState& state = change.state();
    state.fate = Fate::Stable;
    state.deathSuccesses = 0;
    state.deathFailures = 0;
}

/// One who fell with another condition is still on the ground when that ends.
void stayOnTheGround(Change& change) {
    const Evaluation& before = change.now();
    const Evaluation after = change.draft();
    for (const Entry* condition : before.sheet().conditions) {
        const bool wasImplied = std::ranges::count(before.character().state.conditions, condition->id) == 0;
        const bool isGone = std::ranges::count(after.sheet().conditions, condition) == 0;
        if (condition->hasTag(tags::untilStanding) && wasImplied && isGone)
            change.state().conditions.push_back(condition->id);
    }
}

bool hasConditionTagged(const Evaluation& character, std::string_view tag) {
    return std::ranges::any_of(character.sheet().conditions, [&](const Entry* held) { return held->hasTag(tag); });
}

bool isUnconscious(const Evaluation& character) {
    return isDown(character) || hasConditionTagged(character, tags::atZero);
}

bool isIncapacitated(const Evaluation& character) {
    const Scope scope = character.numbers().scope();
    bool hasNoAction = false;
    scope.build->forEach<effect::BarsActions>([&](const effect::BarsActions& bars, const LiveEffect& live) {
        hasNoAction = hasNoAction || (std::ranges::count(bars.economies, Economy::Action) > 0 && scope.applies(live));
    });
    return hasNoAction || isDown(character);
}

bool canConcentrate(const Evaluation& character) {
    if (isDown(character) || hasConditionTagged(character, tags::breaksConcentration)) return false;
    return std::ranges::none_of(character.sheet().switches, [](const SwitchLine& line) {
        return line.on && line.entry->hasTag(tags::breaksConcentration);
    });
}

void endConcentration(Change& change) {
    std::string& spell = change.state().concentration;
    if (spell.empty() || canConcentrate(change.draft())) return;
    const bool wasOddBefore = spell == change.now().character().state.concentration && !canConcentrate(change.now());
    if (!wasOddBefore) spell.clear();
}

/// Whether what keeps a switch on is there: the feature or item that it belongs to, and a mind awake enough.
bool hasItsCause(const Evaluation& character, const Entry& entry) {
    const auto& switches = character.sheet().switches;
    if (std::ranges::find(switches, entry.key, [](const SwitchLine& line) { return line.entry->key; }) ==
        switches.end())
        return false;
    if (entry.hasTag(tags::endsUnconscious) && isUnconscious(character)) return false;
    const auto& until = doingsOf(entry).until;
    if (until && character.numbers().scope().holds(*until)) return false;
    return !(entry.hasTag(tags::endsIncapacitated) && isIncapacitated(character));
}

void endWhatWasConcentratedOn(Change& change) {
    const Evaluation& before = change.now();
    PlayState& state = change.state();
    const Entry* ended = concentratedOn(change.rulebook(), before.character().state);
    if (before.character().state.concentration == state.concentration) return;
    if (ended != nullptr) change.tell(EffectEnded{ended});
    for (const Running& held : allRunning(before, before.character().state)) {
        if (!held.concentration) continue;
        std::erase_if(state.running,
                      [&](const Running& other) { return other.concentration && other.source == held.source; });
        if (std::ranges::count(state.running, held.on, &Running::on) == 0) std::erase(state.switchedOn, held.on);
    }
}

/// Returns whether any went off, which may take the cause from another.
bool endSwitches(Change& change) {
    const Evaluation& before = change.now();
    const Evaluation after = change.draft();
    bool endedAny = false;
    for (const SwitchLine& line : before.sheet().switches) {
        const Entry& entry = *line.entry;
        if (!isSwitchedOn(change.state(), entry.key)) continue;
        const bool wasOddBefore = line.on && !hasItsCause(before, entry);
        if (wasOddBefore || hasItsCause(after, entry)) continue;
        std::erase(change.state().switchedOn, entry.key);
        change.tell(EffectEnded{&entry});
        endedAny = true;
    }
    return endedAny;
}

/// Some switches leave exhaustion behind.
void payForEndedSwitches(Change& change) {
    const Scope scope = change.now().numbers().scope();
    const int fatal = change.sheet().stat(stats::fatalExhaustion);
    PlayState& state = change.state();
    scope.build->forEach<effect::Trigger>([&](const effect::Trigger& trigger, const LiveEffect& live) {
        if (trigger.outcome != effect::Trigger::Outcome::Exhaust ||
            std::ranges::count(trigger.after, Occasion::Stop) == 0)
            return;
        const std::string& key = live.grant->entry->key;
        const bool hasEnded = isSwitchedOn(change.now().character().state, key) && !isSwitchedOn(state, key);
        if (!hasEnded || !scope.applies(live)) return;
        state.exhaustion += std::clamp(scope.from(*live.grant).value(trigger.amount), 0, std::max(1, fatal));
        if (fatal > 0 && state.exhaustion >= fatal && state.fate != Fate::TrulyDead) state.fate = Fate::Dead;
    });
}

/// A timer goes with its switch or condition, and called creatures with their spell.
void dropWhatRanWithThem(Change& change) {
    const PlayState& before = change.now().character().state;
    PlayState& state = change.state();
    for (Running& running : state.running) {
        const bool lostItsSwitch = isSwitchedOn(before, running.on) && !isSwitchedOn(state, running.on);
        const Entry* entry = sourceOf(change.rulebook(), running);
        const bool lostItsCondition =
            entry != nullptr && entry->kind == Kind::Condition && std::ranges::count(state.conditions, entry->id) == 0;
        if (lostItsSwitch && running.concentration) {
            // The spell goes on for its other targets.
            running.on.clear();
            running.form.clear();
        } else if (lostItsSwitch || lostItsCondition) {
            running.source.clear();
        }
    }
    std::erase_if(state.running, [](const Running& running) { return running.source.empty(); });
    std::erase_if(state.allies, [&](const Ally& ally) {
        const bool wasRunning = std::ranges::count(before.running, ally.source, &Running::source) > 0;
        return ally.bound && wasRunning && std::ranges::count(state.running, ally.source, &Running::source) == 0;
    });
    if (state.concentration != before.concentration) state.concentrationDc = 0;
}

}  // namespace

void endWhatLostItsCause(Change& change) {
    endSwapsWithoutALevel(change);
    endDailyPicksWithoutAFeature(change);
    keepHitPoints(change, change.now());
    followHitPoints(change);
    stabiliseWithoutARoll(change);
    stayOnTheGround(change);
    endConcentration(change);
    const Evaluation withItsSwitches = change.draft();
    endWhatWasConcentratedOn(change);
    for (bool endedAny = true; endedAny;) endedAny = endSwitches(change);
    payForEndedSwitches(change);
    dropWhatRanWithThem(change);
    keepHitPoints(change, withItsSwitches);
}

}  // namespace sheetwright
