#include <algorithm>
#include <utility>

#include "gear/belongings.h"
#include "play/bookkeeping.h"

namespace sheetwright {
namespace {

int spentAt(const Evaluation& character, std::size_t index) {
    return std::min(character.sheet().spellSlots.at(index),
                    countOf(character.character().state.slotsSpent, slotKey(index)));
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
Evaluation withSpentItemsInUse(const Evaluation& character) {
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

void recharge(Character& next, const Evaluation& character, const Rest& rest, const DieSource& dice) {
    const auto rationed = rationedResources(character);
    const std::string favoured = rest.rationed.empty() && !rationed.empty() ? rationed.back()->id : rest.rationed;
    const auto restore = [&](const ResourceLine& resource) {
        const int spent = resource.maximum.total() - usesLeft(character, resource);
        const bool due =
            resource.recharge == Recharge::ShortRest || (rest.isLong && resource.recharge != Recharge::Never);
        if (!due || spent <= 0) return;
        int regained = resource.regains ? roll(*resource.regains, resource.source, dice) : spent;
        if (std::ranges::find(rationed, &resource) != rationed.end()) regained = resource.id == favoured ? 1 : 0;
        setSpent(next, resource, spent - regained);
    };
    for (const ResourceLine& resource : character.sheet().resources) {
        if (!resource.possession) restore(resource);
    }
    const Evaluation outfitted = withSpentItemsInUse(character);
    for (const ResourceLine& resource : outfitted.sheet().resources) {
        if (resource.possession) restore(resource);
    }
    next.state.slotsSpent.erase(std::string(pactSlotKey));
}

void takeLongRest(PlayState& state, const Evaluation& character, const Rest& rest) {
    const Sheet& sheet = character.sheet();
    const Slots slots = rest.slots.value_or(recoverableSlots(character));
    if (affordable(character, slots) != slots) throw Refused(Bar::TooManySlots);
    for (std::size_t index = 0; index < slots.size(); ++index)
        setCount(state.slotsSpent, slotKey(index), spentAt(character, index) - slots.at(index));
    int regained = std::max(0, sheet.stat(stats::hitDiceRegained) + rest.extraHitDice);
    for (const int sides : dieSizes(vitalsOf(character), rest.smallDiceFirst)) {
        const int spent = countOf(state.hitDiceSpent, dieKey(sides));
        setCount(state.hitDiceSpent, dieKey(sides), spent - regained);
        regained = std::max(0, regained - spent);
    }
    if (rest.fed) state.exhaustion = std::max(0, state.exhaustion - sheet.stat(stats::exhaustionRecovery));
    state.deals.clear();
    state.slotsMade.clear();
    state.concentration.clear();
    state.switchedOn.clear();
    state.shortRests = state.castsSinceSurge = state.temporary = 0;
}

/// Returns the hit points regained.
int spendHitDice(Character& next, const Evaluation& rested, const Rest& rest, const DieSource& dice) {
    const Sheet& sheet = rested.sheet();
    Vitals vitals = vitalsOf(rested);
    if (rest.hitDice > vitals.hitDiceInAll)
        throw Refused(Bar::NoHitDie, {.needed = rest.hitDice, .actual = vitals.hitDiceInAll});
    int wanted = rest.hitDice;
    int healed = 0;
    for (const int sides : dieSizes(vitals, rest.smallDiceFirst)) {
        const DiceSum die = oneDie(sides);
        const Entry* purpose = rested.rulebook().find(Kind::Stat, stats::hitPoints);
        for (int& left = vitals.hitDice[sides]; left > 0 && wanted > 0; --left, --wanted) {
            int face = sheet.stat(stats::hitDieMaximised) > 0 ? sides : roll(die, purpose, dice);
            if (!rest.rollsAreFinal && face <= sheet.stat(stats::hitDieReroll)) face = roll(die, purpose, dice);
            healed += std::max(0, face + sheet.stat(stats::hitDieBonus)) + rest.extraPerDie;
            ++next.state.hitDiceSpent[dieKey(sides)];
        }
    }
    healed = std::min(healed, next.state.damage);
    if (healed > 0) setHitPoints(next, rested, vitals.hitPoints + healed);
    return healed;
}

void checkAllowed(const Evaluation& character, const Rest& rest) {
    const Sheet& sheet = character.sheet();
    if (vitalsOfTheLiving(character).status != Status::Conscious) throw Refused(Bar::NoHitPoints);
    for (const Entry* condition : sheet.conditions) {
        if (condition->hasTag(tags::noRest)) throw Refused(Bar::NoRest, {.subject = condition->name});
    }
    if (rest.takeLevel && !(rest.isLong && hasEarnedLevel(character))) throw Refused(Bar::NotEarned);
    if (rest.isLong) return;
    if (character.character().state.shortRests >= sheet.stat(stats::shortRests))
        throw Refused(Bar::TooManyRests, {.needed = sheet.stat(stats::shortRests)});
    if (rest.hitDice > sheet.stat(stats::hitDicePerRest))
        throw Refused(Bar::TooManyHitDice, {.needed = sheet.stat(stats::hitDicePerRest)});
}

}  // namespace

Slots recoverableSlots(const Evaluation& character) { return affordable(character, character.sheet().spellSlots); }

std::vector<const ResourceLine*> rationedResources(const Evaluation& character) {
    std::vector<const ResourceLine*> found;
    for (const ResourceLine& resource : character.sheet().resources) {
        if (resource.source->hasTag(tags::oneARest) && usesLeft(character, resource) < resource.maximum.total())
            found.push_back(&resource);
    }
    return found;
}

bool hasEarnedLevel(const Evaluation& character) {
    const Character& decisions = character.character();
    const Sheet& sheet = character.sheet();
    return sheet.level > 0 && sheet.level < decisions.campaign.levelCap &&
           (!decisions.experience || *decisions.experience >= sheet.stat(stats::nextLevelXp));
}

Character afterExperience(const Evaluation& character, int gained) {
    Character next = character.character();
    next.experience = std::max(0, bounded(std::int64_t{next.experience.value_or(0)} + gained));
    addToJournal(next, "experience", gained);
    return next;
}

Character afterRest(const Evaluation& character, const Rest& rest, const DieSource& dice) {
    checkAllowed(character, rest);
    std::vector<int> rolls;
    const DieSource recorded = recording(dice, rolls);
    Character next = character.character();
    if (rest.isLong) {
        takeLongRest(next.state, character, rest);
    } else {
        ++next.state.shortRests;
    }
    const int healed = spendHitDice(next, Evaluation(character.rulebook(), next), rest, recorded);
    recharge(next, character, rest, recorded);
    addToJournal(next, rest.isLong ? "long-rest" : "short-rest", healed).rolls = rolls;
    if (rest.isLong) next.state.day = bounded(std::int64_t{next.state.day} + 1);
    if (!rest.takeLevel) return next;
    next = withNextLevel(std::move(next));
    addToJournal(next, "level", 1);
    return next;
}

}  // namespace sheetwright
