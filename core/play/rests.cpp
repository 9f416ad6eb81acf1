#include "sheetwright/play/rests.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "change/running.h"
#include "evaluation/spent_uses.h"
#include "play/fitness.h"
#include "play/triggers.h"
#include "sheetwright/building/levels.h"

namespace sheetwright {
namespace {

int spentAt(const Evaluation& character, std::size_t index) {
    return std::min(character.sheet().spellSlots.at(index),
                    countOf(character.character().state.slotsSpent, slotKey(static_cast<int>(index) + 1)));
}

/// As much of what is wanted as the rest pays for. A level's credit goes to that level or any below it.
Slots affordable(const Evaluation& character, const Slots& wanted) {
    const Sheet& sheet = character.sheet();
    Slots granted{};
    const bool returnsAll = sheet.stat(stats::longRestSlots) > 0;
    const int all = std::accumulate(sheet.spellSlots.begin(), sheet.spellSlots.end(), 0);
    int high = returnsAll ? all : sheet.stat(stats::highSlotRecovery);
    int credits = returnsAll ? all : 0;
    for (std::size_t index = granted.size(); index-- > 0;) {
        const bool isHigh = std::cmp_greater_equal(index, sheet.stat(stats::slotRecoveryLevel));
        if (!isHigh && sheet.spellSlots.at(index) > 0) ++credits;
        if (index == 0) credits += sheet.stat(stats::freeSlotRecovery);
        int& pool = isHigh ? high : credits;
        granted.at(index) = std::max(0, std::min({wanted.at(index), spentAt(character, index), pool}));
        pool -= granted.at(index);
    }
    return granted;
}

std::vector<int> dieSizes(const Vitals& vitals, bool smallFirst) {
    std::vector<int> sizes;
    for (const auto& [sides, left] : vitals.hitDice) sizes.insert(smallFirst ? sizes.begin() : sizes.end(), sides);
    return sizes;
}

/// Charges come back wherever an item is, but only one in use has its lines on the sheet.
Evaluation spentItemsInUse(const Evaluation& character) {
    Character ready = character.character();
    if (std::ranges::all_of(ready.inventory, &Tally::empty, &Possession::used)) return character;
    for (Possession& item : ready.inventory) {
        item.hand = Hand::Unstated;
        if (item.used.empty()) continue;
        item.equipped = item.attuned = true;
        item.stored = false;
        item.inside.clear();
    }
    return {character.rulebook(), std::move(ready)};
}

std::vector<const ResourceLine*> rationedResources(const Evaluation& character) {
    std::vector<const ResourceLine*> found;
    for (const ResourceLine& resource : character.sheet().resources) {
        if (resource.source->hasTag(tags::oneARest) && usesLeft(character, resource) < resource.maximum.total())
            found.push_back(&resource);
    }
    return found;
}

void recharge(Change& change, const Rest& rest) {
    const Evaluation& character = change.now();
    const auto rationed = rationedResources(character);
    const std::string favoured = rest.rationed.empty() && !rationed.empty() ? rationed.back()->id : rest.rationed;
    const auto restore = [&](const ResourceLine& resource) {
        const int spent = resource.maximum.total() - usesLeft(character, resource);
        const bool due =
            resource.recharge == Recharge::ShortRest || (rest.isLong && resource.recharge != Recharge::Never);
        if (!due || spent <= 0) return;
        int regained = resource.regains ? change.roll(*resource.regains, resource.source) : spent;
        if (std::ranges::find(rationed, &resource) != rationed.end()) regained = resource.id == favoured ? 1 : 0;
        setSpent(change.next(), resource, spent - regained);
    };
    for (const ResourceLine& resource : character.sheet().resources) {
        if (!resource.possession) restore(resource);
    }
    const Evaluation outfitted = spentItemsInUse(character);
    for (const ResourceLine& resource : outfitted.sheet().resources) {
        if (resource.possession) restore(resource);
    }
    setCount(change.state().slotsSpent, pactSlotKey, 0);
}

void regainHitDice(Change& change, const Rest& rest) {
    const Sheet& sheet = change.sheet();
    const Vitals vitals = vitalsOf(change.now());
    int regained = std::max(0, sheet.stat(stats::hitDiceRegained) + rest.extraHitDice);
    for (const int sides : dieSizes(vitals, rest.smallDiceFirst)) {
        int owned = 0;
        for (const ClassLine& line : sheet.classes) owned += line.entry->hitDie == sides ? line.level : 0;
        const int spent = owned - vitals.hitDice.at(sides);
        setCount(change.state().hitDiceSpent, dieKey(sides), spent - regained);
        regained = std::max(0, regained - spent);
    }
}

void sleepTheNight(Change& change, const Rest& rest) {
    const Evaluation& character = change.now();
    PlayState& state = change.state();
    const Slots slots = rest.slots.value_or(longRestViewOf(character).recovered);
    if (affordable(character, slots) != slots) throw Refused({.cause = Cause::TooManySlots});
    for (std::size_t index = 0; index < slots.size(); ++index)
        setCount(state.slotsSpent, slotKey(static_cast<int>(index) + 1), spentAt(character, index) - slots.at(index));
    regainHitDice(change, rest);
    if (rest.fed) state.exhaustion = std::max(0, state.exhaustion - change.sheet().stat(stats::exhaustionRecovery));
    state.deals.clear();
    state.slotsMade.clear();
    const auto eases = [&](const Running& running) {
        const Entry* entry = sourceOf(change.rulebook(), running);
        return entry != nullptr && entry->hasTag(tags::eases);
    };
    for (Running& running : state.running) running.points -= eases(running) ? 1 : 0;
    // Only what has time left, or is a spell that lasts until it is dispelled, outlasts the night.
    stopRunning(change, [&](const Running& running) {
        if (eases(running)) return running.points <= 0;
        const Entry* entry = sourceOf(change.rulebook(), running);
        const bool isPermanent = entry != nullptr && entry->spell() && !running.on.empty();
        return running.concentration || (!running.rounds && !isPermanent);
    });
    std::erase_if(state.switchedOn,
                  [&](const std::string& key) { return std::ranges::count(state.running, key, &Running::on) == 0; });
    state.concentration.clear();
    std::erase_if(state.allies, [](const Ally& ally) { return ally.creature.empty(); });
    for (Ally& ally : state.allies) ally.damage = 0;
    state.shortRests = 0;
    state.castsSinceSurge = 0;
    state.temporary = 0;
}

Faces rollHitDice(Change& change, const Rest& rest, int count, int sides) {
    const Sheet& sheet = change.sheet();
    const Entry* purpose = change.rulebook().find(Kind::Stat, stats::hitPoints);
    Faces faces(static_cast<std::size_t>(count), sides);
    if (sheet.stat(stats::hitDieMaximised) > 0) return faces;
    faces = change.roll(Pool{.count = count, .sides = sides, .purpose = purpose});
    for (int& face : faces) {
        if (!rest.rollsAreFinal && face <= sheet.stat(stats::hitDieReroll)) face = change.rollDie(sides, purpose);
    }
    return faces;
}

/// The sides of each Hit Die to spend: those that the player picked, and then in the usual order.
std::vector<int> hitDiceToSpend(const Vitals& vitals, const Rest& rest) {
    if (rest.hitDice > vitals.hitDiceInAll)
        throw Refused({.cause = Cause::NoHitDie, .needed = rest.hitDice, .actual = vitals.hitDiceInAll});
    auto left = vitals.hitDice;
    std::vector<int> spent;
    const auto take = [&](int sides) {
        if (std::ssize(spent) >= rest.hitDice || left[sides] <= 0) return false;
        --left[sides];
        spent.push_back(sides);
        return true;
    };
    std::ranges::for_each(rest.dieSizes, take);
    for (const int sides : dieSizes(vitals, rest.smallDiceFirst)) {
        for (bool took = true; took;) took = take(sides);
    }
    return spent;
}

void spendHitDice(Change& change, const Rest& rest) {
    const std::vector<int> spent = hitDiceToSpend(vitalsOf(change.now()), rest);
    if (spent.empty()) return;
    const Sheet& sheet = change.sheet();
    constexpr int whole = 100;
    RollTerms healing;
    for (auto first = spent.begin(); first != spent.end();) {
        const int sides = *first;
        const auto end = std::find_if(first, spent.end(), [&](int other) { return other != sides; });
        for (const int face : rollHitDice(change, rest, static_cast<int>(end - first), sides)) {
            const int healed = std::max({0, sheet.stat(stats::hitDieLeast), face + sheet.stat(stats::hitDieBonus)});
            const int extra = bounded(std::int64_t{healed} * sheet.stat(stats::hitDieExtraPercent) / whole);
            healing.push_back({.dice = {.count = 1, .sides = sides},
                               .bonus = healed + extra + rest.extraPerDie - face,
                               .faces = {face}});
            addCount(change.state().hitDiceSpent, dieKey(sides), 1);
        }
        first = end;
    }
    if (rest.songDie > 0)
        healing.push_back(change.roll(RollTerms{{.dice = {.count = 1, .sides = rest.songDie}}}).front());
    restoreHitPoints(change, totalOf(healing));
    change.tell(HitDiceRolled{std::move(healing)});
    if (!rest.isLong) triggerAfter(change, Occasion::HitDice);
}

/// Ends the fight, and what does not outlast the rest.
void passTheTime(Change& change, int minutes) {
    passRounds(change, std::int64_t{minutes} * roundsInAMinute);
    for (const Entry* condition : change.sheet().conditions) {
        if (condition->hasTag(tags::untilStanding)) endEffect(change, *condition);
    }
    // A spell of no duration was remembered only for what follows it in the fight.
    stopRunning(change,
                [](const Running& running) { return !running.rounds && running.on.empty() && !running.concentration; });
    PlayState& state = change.state();
    state.round = 0;
    state.turn.clear();
    state.tries.clear();
    state.concentrationDc = 0;
}

std::optional<Reason> refusalToRest(const Evaluation& character, const Rest& rest) {
    const Sheet& sheet = character.sheet();
    if (auto refusal = refusalIfDown(character)) return refusal;
    for (const Entry* condition : sheet.conditions) {
        if (condition->hasTag(tags::noRest)) return Reason{.cause = Cause::NoRest, .subject = condition->name};
    }
    if (rest.takeLevel && !(rest.isLong && hasEarnedLevel(character))) return Reason{.cause = Cause::NotEarned};
    if (rest.isLong) return std::nullopt;
    if (shortRestsLeft(character) == 0)
        return Reason{.cause = Cause::TooManyRests, .needed = sheet.stat(stats::shortRests)};
    if (sheet.stats.contains(stats::hitDicePerRest) && rest.hitDice > sheet.stat(stats::hitDicePerRest))
        return Reason{.cause = Cause::TooManyHitDice, .needed = sheet.stat(stats::hitDicePerRest)};
    return std::nullopt;
}

}  // namespace

LongRestView longRestViewOf(const Evaluation& character) {
    LongRestView view{.recovered = affordable(character, character.sheet().spellSlots),
                      .rationed = rationedResources(character),
                      .canTakeLevel = hasEarnedLevel(character)};
    view.returnsAllSlots = character.sheet().stat(stats::longRestSlots) > 0;
    view.healsFully = character.sheet().stat(stats::longRestHealing) >= character.sheet().stat(stats::hitPoints);
    view.usuallyTakesLevel = view.canTakeLevel && character.character().experience.has_value();
    for (std::size_t index = 0; index < view.spent.size(); ++index) view.spent.at(index) = spentAt(character, index);
    return view;
}

void run(Change& change, const Rest& command) {
    refuseIf(refusalToRest(change.now(), command));
    const int minutes = change.sheet().stat(command.isLong ? stats::longRestMinutes : stats::shortRestMinutes);
    passTheTime(change, minutes);
    change.settle();
    if (command.isLong) {
        sleepTheNight(change, command);
    } else {
        ++change.state().shortRests;
    }
    // Hit Dice are spent by the character as the rest has left it.
    change.settle();
    const int damageBefore = change.state().damage;
    constexpr int minutesInAnHour = 60;
    restoreHitPoints(change, std::int64_t{change.sheet().stat(stats::regeneration)} * minutes / minutesInAnHour);
    if (command.isLong) restoreHitPoints(change, change.sheet().stat(stats::longRestHealing));
    spendHitDice(change, command);
    recharge(change, command);
    triggerAfter(change, command.isLong ? Occasion::LongRest : Occasion::ShortRest);
    const int healed = damageBefore - change.state().damage;
    if (command.isLong) change.state().day = bounded(std::int64_t{change.state().day} + 1);
    change.journal(command.isLong ? "long-rest" : "short-rest", healed);
    if (!command.takeLevel) return;
    change.settle();
    run(change, LevelUp{});
    change.journal("level");
}

}  // namespace sheetwright
