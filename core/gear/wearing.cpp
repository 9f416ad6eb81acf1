#include "gear/wearing.h"

#include <algorithm>

#include "evaluation/numbers.h"

namespace sheetwright {
namespace {

const std::vector<Carried>& resolvedGearOf(const Evaluation& character) {
    return character.numbers().scope().build->gear;
}

bool takeOnePlaceOnTheBody(const Carried& one, const Carried& other) {
    return std::ranges::any_of(ItemUse::of(one).entry->tags, [&](const std::string& tag) {
        return tag.starts_with(tags::wornPrefix) && ItemUse::of(other).entry->hasTag(tag);
    });
}

bool takeOneHand(const Carried& one, const Carried& other) {
    if (one.possession->hand == Hand::Unstated || other.possession->hand == Hand::Unstated) return false;
    return one.inBothHands || other.inBothHands || one.possession->hand == other.possession->hand;
}

/// A weapon stays ready on the belt.
void letGo(Change& change, const Carried& carried) {
    Possession& possession = change.next().inventory[carried.index];
    possession.hand = Hand::Unstated;
    if (!ItemUse::of(carried).hasTag(tags::weapon)) setEquipped(possession, false);
}

/// Where hands are named, a shield or a wand works only in one of them.
void findAHand(Change& change, std::size_t index) {
    const Evaluation draft = change.draft();
    const BuildState& build = *draft.numbers().scope().build;
    const Carried& carried = build.gear[index];
    if (carried.inUse || !ItemUse::of(carried).hasTag(tags::held)) return;
    const bool onlyMainIsFree = build.offHand != nullptr && build.mainHand == nullptr;
    change.next().inventory[index].hand = onlyMainIsFree ? Hand::Main : Hand::Off;
}

void clearThePlace(Change& change, std::size_t index) {
    const Evaluation draft = change.draft();
    const Carried& wanted = resolvedGearOf(draft)[index];
    for (const Carried& other : resolvedGearOf(draft)) {
        if (other.index == index || !other.possession->equipped || ItemUse::of(other).entry == nullptr) continue;
        if (takeOnePlaceOnTheBody(wanted, other)) {
            setEquipped(change.next().inventory[other.index], false);
        } else if (takeOneHand(wanted, other)) {
            letGo(change, other);
        }
    }
}

/// A shield finds a hand by itself, so it is put away only once none is left.
void putAwayWhatHasNoHand(Change& change, std::size_t index) {
    const Evaluation draft = change.draft();
    const bool isOneTooMany = std::ranges::any_of(
        draft.sheet().problems, [](const Problem& problem) { return problem.reason.cause == Cause::NoFreeHand; });
    bool needsRoom = isOneTooMany && resolvedGearOf(draft)[index].held;
    for (const Carried& other : resolvedGearOf(draft)) {
        if (other.index == index || !other.possession->equipped || ItemUse::of(other).entry == nullptr) continue;
        const bool isShield = ItemUse::of(other).hasTag(tags::shields);
        const bool givesWay = isShield ? !other.inUse : needsRoom && other.held;
        if (!givesWay) continue;
        setEquipped(change.next().inventory[other.index], false);
        if (!isShield) needsRoom = false;
    }
}

}  // namespace

void setEquipped(Possession& possession, bool on) {
    possession.equipped = on;
    if (on) {
        possession.inside.clear();
        possession.stored = false;
    } else {
        possession.hand = Hand::Unstated;
    }
}

void putOn(Change& change, std::size_t index) {
    setEquipped(change.next().inventory[index], true);
    const Evaluation draft = change.draft();
    const bool isNothingToWear = ItemUse::of(resolvedGearOf(draft)[index]).entry == nullptr;
    if (isNothingToWear || change.next().inventory[index].quantity <= 0) return;
    // First, since an old shield may leave a hand free.
    clearThePlace(change, index);
    findAHand(change, index);
    clearThePlace(change, index);
    putAwayWhatHasNoHand(change, index);
}

void putToUse(Change& change, std::size_t index) {
    putOn(change, index);
    const Evaluation worn = change.draft();
    const Entry* magic = worn.sheet().items[index].magic;
    if (magic == nullptr || !magic->needsAttunement()) return;
    change.next().inventory[index].attuned = true;
    const Evaluation attuned = change.draft();
    if (attuned.sheet().problems.size() > worn.sheet().problems.size()) change.next().inventory[index].attuned = false;
}

}  // namespace sheetwright
