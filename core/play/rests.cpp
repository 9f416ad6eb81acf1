#include "sheetwright/play/rests.h"

#include <algorithm>
#include <utility>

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
    int high = sheet.stat(stats::highSlotRecovery);
    int credits = 0;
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
    state.concentration.clear();
    state.switchedOn.clear();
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

void spendHitDice(Change& change, const Rest& rest) {
    const Vitals vitals = vitalsOf(change.now());
    if (rest.hitDice > vitals.hitDiceInAll)
        throw Refused({.cause = Cause::NoHitDie, .needed = rest.hitDice, .actual = vitals.hitDiceInAll});
    int wanted = std::max(0, rest.hitDice);
    int healed = 0;
    for (const int sides : dieSizes(vitals, rest.smallDiceFirst)) {
        const int count = std::min(wanted, vitals.hitDice.at(sides));
        for (const int face : rollHitDice(change, rest, count, sides))
            healed += std::max(0, face + change.sheet().stat(stats::hitDieBonus)) + rest.extraPerDie;
        addCount(change.state().hitDiceSpent, dieKey(sides), count);
        wanted -= count;
    }
    if (rest.hitDice <= 0) return;
    restoreHitPoints(change, healed + rest.extraHealing);
    if (!rest.isLong) triggerAfter(change, Occasion::HitDice);
}

/// Ends what does not outlast the rest.
void passTheTime(Change& change, int minutes) {
    const auto endIfOver = [&](const Entry& entry) {
        const auto rounds = entry.definition().lastsRounds;
        if ((rounds && *rounds <= std::int64_t{minutes} * roundsInAMinute) || entry.hasTag(tags::untilStanding))
            endEffect(change, entry);
    };
    for (const SwitchLine& line : change.sheet().switches) endIfOver(*line.entry);
    for (const Entry* condition : change.sheet().conditions) endIfOver(*condition);
    if (const Entry* spell = change.rulebook().find(Kind::Spell, change.state().concentration)) endIfOver(*spell);
}

std::optional<Reason> refusalToRest(const Evaluation& character, const Rest& rest) {
    const Sheet& sheet = character.sheet();
    if (auto refusal = refusalIfDown(character)) return refusal;
    for (const Entry* condition : sheet.conditions) {
        if (condition->hasTag(tags::noRest)) return Reason{.cause = Cause::NoRest, .subject = condition->name};
    }
    if (rest.takeLevel && !(rest.isLong && hasEarnedLevel(character))) return Reason{.cause = Cause::NotEarned};
    if (rest.isLong) return std::nullopt;
    if (character.character().state.shortRests >= sheet.stat(stats::shortRests))
        return Reason{.cause = Cause::TooManyRests, .needed = sheet.stat(stats::shortRests)};
    if (rest.hitDice > sheet.stat(stats::hitDicePerRest))
        return Reason{.cause = Cause::TooManyHitDice, .needed = sheet.stat(stats::hitDicePerRest)};
    return std::nullopt;
}

}  // namespace

LongRestView longRestViewOf(const Evaluation& character) {
    LongRestView view{.recovered = affordable(character, character.sheet().spellSlots),
                      .rationed = rationedResources(character),
                      .canTakeLevel = hasEarnedLevel(character)};
    view.usuallyTakesLevel = view.canTakeLevel && character.character().experience.has_value();
    for (std::size_t index = 0; index < view.spent.size(); ++index) view.spent.at(index) = spentAt(character, index);
    return view;
}

void run(Change& change, const Rest& command) {
    refuseIf(refusalToRest(change.now(), command));
    const int minutes = change.sheet().stat(command.isLong ? stats::longRestMinutes : stats::shortRestMinutes);
    passTheTime(change, minutes);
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
