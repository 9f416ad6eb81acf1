#include "evaluation/hands.h"

#include <algorithm>

#include "evaluation/attacks.h"
#include "evaluation/carried_gear.h"
#include "evaluation/sheet_paths.h"

namespace sheetwright {
namespace {

bool hovers(const Carried& carried, const BuildState& build) {
    const Words& on = build.character->state.switchedOn;
    return carried.magic != nullptr && carried.magic->hasTag(tags::hovers) &&
           std::ranges::find(on, carried.magic->key) != on.end();
}

/// An item's own effects are not known yet. So a weapon that only they put in two hands may be held in one.
bool needsBothHands(const Carried& carried, const BuildState& build) {
    ItemUse use = ItemUse::of(carried);
    // A magic staff can be held for its magic alone.
    if (!use.hasTag(tags::weapon) || use.hasTag(tags::held)) return false;
    addTagsOfUse(use, {.build = &build});
    return use.hasTag(tags::inTwoHands);
}

void holdAsStated(Carried& carried, BuildState& build, ProblemLog& log) {
    const Hand hand = carried.possession->hand;
    carried.held = true;
    carried.inBothHands = hand == Hand::Both || needsBothHands(carried, build);
    const bool takesMain = carried.inBothHands || hand == Hand::Main;
    const bool takesOff = carried.inBothHands || hand == Hand::Off;

    const Carried* inTheWay = takesMain ? build.mainHand : nullptr;
    if (inTheWay == nullptr && takesOff) inTheWay = build.offHand;
    if (inTheWay != nullptr) {
        log.report(ProblemCode::Equipment, inventoryPath(carried), displayName(carried),
                   {.cause = Cause::HandTaken, .subject = displayName(*inTheWay)}, equipmentRule);
        return;
    }
    if (takesMain) build.mainHand = &carried;
    if (takesOff) build.offHand = &carried;
}

/// Beside things that have a hand, only a shield finds one by itself.
void holdIfShield(Carried& carried, BuildState& build, ProblemLog& log) {
    const ItemUse use = ItemUse::of(carried);
    const Carried*& hand = build.offHand == nullptr ? build.offHand : build.mainHand;
    if (use.hasTag(tags::shields) && hand == nullptr) {
        hand = &carried;
        carried.held = true;
        return;
    }
    if (!use.hasTag(tags::held) || use.hasTag(tags::weapon)) return;
    carried.inUse = false;
    log.warn(inventoryPath(carried), displayName(carried), {.cause = Cause::NotInHand}, equipmentRule);
}

/// On a sheet that names no hands at all, whatever works in the hand counts as held.
void holdWhatWorksInHand(const std::vector<Carried*>& gear, ProblemLog& log) {
    int handsFull = 0;
    for (Carried* carried : gear) {
        carried->held = ItemUse::of(*carried).hasTag(tags::held);
        if (!carried->held) continue;
        ++handsFull;
        if (handsFull <= 2) continue;
        log.report(ProblemCode::Equipment, inventoryPath(*carried), displayName(*carried), {.cause = Cause::NoFreeHand},
                   equipmentRule);
    }
}

}  // namespace

void addTagsOfUse(ItemUse& use, Scope scope) {
    scope.item = &use;
    if (use.hasTag(tags::twoHanded)) use.tags.emplace_back(tags::inTwoHands);
    if (use.hasTag(tags::thrown) && !use.hasTag(tags::melee)) use.tags.emplace_back(tags::throwing);
    scope.build->forEach<effect::WeaponTag>([&](const effect::WeaponTag& added, const LiveEffect& live) {
        if (scope.applies(live)) use.tags.emplace_back(added.tag);
    });
}

void fillHands(BuildState& build, ProblemLog& log) {
    std::vector<Carried*> withHand;
    std::vector<Carried*> withoutHand;
    for (Carried& carried : build.gear) {
        if (!carried.inUse) continue;
        if (hovers(carried, build)) {
            carried.held = true;
        } else if (carried.possession->hand == Hand::Unstated) {
            withoutHand.push_back(&carried);
        } else {
            withHand.push_back(&carried);
        }
    }
    if (withHand.empty()) {
        holdWhatWorksInHand(withoutHand, log);
        return;
    }
    for (Carried* carried : withHand) holdAsStated(*carried, build, log);
    for (Carried* carried : withoutHand) holdIfShield(*carried, build, log);
}

}  // namespace sheetwright
