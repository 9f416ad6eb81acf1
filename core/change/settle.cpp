#include "change/settle.h"

#include <algorithm>

#include "character/edits.h"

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
    return isDown(character) || hasConditionTagged(character, tags::breaksConcentration);
}

bool canConcentrate(const Evaluation& character) {
    return !isIncapacitated(character) && std::ranges::none_of(character.sheet().switches, [](const SwitchLine& line) {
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
    return !(entry.hasTag(tags::endsIncapacitated) && isIncapacitated(character));
}

void endSwitches(Change& change) {
    const Evaluation& before = change.now();
    const Evaluation after = change.draft();
    const std::string& heldBefore = before.character().state.concentration;
    const Entry* endedSpell =
        heldBefore == change.state().concentration ? nullptr : change.rulebook().find(Kind::Spell, heldBefore);
    if (endedSpell != nullptr) change.tell(EffectEnded{endedSpell});
    for (const SwitchLine& line : before.sheet().switches) {
        const Entry& entry = *line.entry;
        const bool goesWithTheSpell = endedSpell != nullptr && (&entry == endedSpell || entry.parent == endedSpell);
        const bool wasOddBefore = line.on && !hasItsCause(before, entry);
        if (!goesWithTheSpell && (wasOddBefore || hasItsCause(after, entry))) continue;
        const bool wasOn = std::erase(change.state().switchedOn, entry.key) > 0;
        if (wasOn && !goesWithTheSpell) change.tell(EffectEnded{&entry});
    }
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
    endSwitches(change);
    keepHitPoints(change, withItsSwitches);
}

}  // namespace sheetwright
