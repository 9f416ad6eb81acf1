// The part of Scope that judges conditions, and explains those that fail.

#include <algorithm>
#include <cctype>

#include "evaluation/conjured_weapons.h"
#include "evaluation/numbers.h"
#include "json/spelling.h"

namespace sheetwright {

using Test = Condition::Test;

namespace {

/// A way that the campaign has closed is nothing that a player could earn, so it goes unmentioned.
bool closedBySetting(const Condition& condition, const Scope& scope) {
    const bool negated = condition.test == Test::Not && condition.parts.front().test == Test::Setting;
    if (condition.test == Test::Setting || negated) return !scope.holds(condition);
    return condition.test == Test::All &&
           std::ranges::any_of(condition.parts, [&](const Condition& part) { return closedBySetting(part, scope); });
}

bool detailSays(const Character& character, const std::string& key, const Words& words) {
    const auto detail = character.details.find(key);
    if (detail == character.details.end()) return false;
    std::string spaced = " " + asId(detail->second) + " ";
    std::ranges::replace_if(
        spaced, [](char letter) { return std::ispunct(static_cast<unsigned char>(letter)) != 0; }, ' ');
    return std::ranges::any_of(
        words, [&](const std::string& word) { return spaced.find(" " + word + " ") != std::string::npos; });
}

bool addsSpellSlots(const effect::Modify& modify) {
    return modify.role == TermRole::Bonus && !modify.stats.empty() &&
           modify.stats.front().starts_with(stats::slotsPrefix);
}

}  // namespace

bool Scope::casts(Condition::Casting casting) const {
    using enum Condition::Casting;
    if (std::ranges::any_of(build->classes, [](const HeldClass& held) { return held.casting != nullptr; })) return true;
    if (casting == Feature) return false;
    if (casting == WithSlots) {
        bool hasSlots = false;
        build->forEach<effect::Modify>([&](const effect::Modify& modify, const LiveEffect&) {
            if (addsSpellSlots(modify)) hasSlots = true;
        });
        return hasSlots;
    }
    return std::ranges::any_of(build->grants, [&](const Grant& held) {
        return held.active && held.role == Role::Spell && (casting == AnySpell || !held.entry->hasTag(tags::cantrip));
    });
}

int Scope::countGear(const Filter& filter, bool inHand) const {
    if (form != nullptr) return 0;
    // Without numbers, there is nowhere to remember the count.
    std::optional<int> notRemembered;
    std::optional<int>& known = numbers != nullptr ? numbers->gearCount(filter, inHand) : notRemembered;
    if (known) return *known;
    constexpr int mostOfOneItem = 100;
    std::int64_t count = 0;
    for (const Carried& carried : build->gear) {
        const bool counts = inHand ? carried.held : carried.inUse;
        if (!counts) continue;
        ItemUse use = ItemUse::of(carried);
        if (carried.inBothHands) use.tags.emplace_back(tags::inTwoHands);
        if (matches(filter, use)) count += inHand ? 1 : std::min(carried.possession->quantity, mostOfOneItem);
    }
    known = static_cast<int>(count);
    return *known;
}

bool Scope::isInOtherHand(const Filter& filter) const {
    if (item == nullptr || form != nullptr) return false;
    const bool isInMainHand = item->carried != nullptr && item->carried == build->mainHand;
    const Carried* beside = isInMainHand ? build->offHand : build->mainHand;
    if (beside != nullptr && !beside->inBothHands) {
        const ItemUse use = ItemUse::of(*beside);
        if (use.hasTag(tags::weapon) && use.hasTag(tags::melee)) return matches(filter, use);
    }
    int others = countGear(filter, false);
    if (item->carried != nullptr && matches(filter, ItemUse::of(*item->carried))) --others;
    for (const ConjuredWeapon& conjured : conjuredWeapons(*this)) {
        if (!conjured.isCarried && conjured.entry != item->entry && matches(filter, *conjured.entry)) ++others;
    }
    return others > 0;
}

bool Scope::holds(const Condition& condition) const {
    const auto partHolds = [this](const Condition& inner) { return holds(inner); };
    // A test of yes or no keeps the answer that it wants in the amount.
    const bool wanted = condition.amount != 0;
    switch (condition.test) {
        case Test::Always: return true;
        case Test::All: return std::ranges::all_of(condition.parts, partHolds);
        case Test::Any: return std::ranges::any_of(condition.parts, partHolds);
        case Test::Not: return std::ranges::none_of(condition.parts, partHolds);
        case Test::AtLeast: return value(*condition.value) >= condition.amount;
        case Test::Has: return build->countHeld(*condition.entry) >= condition.amount;
        case Test::Proficient: return build->proficient(*condition.entry);
        case Test::ProficientTag:
            return std::ranges::any_of(build->grants, [&](const Grant& held) {
                return held.active && held.role == Role::Proficient && held.entry->hasTag(condition.word);
            });
        case Test::Casts: return casts(condition.casting);
        case Test::Setting: {
            const auto& settings = build->character->campaign.settings;
            const auto found = settings.find(condition.entry->id);
            const int setting = found != settings.end() ? found->second : condition.entry->defaultValue;
            return setting >= condition.amount;
        }
        case Test::Wearing: return countGear(*condition.filter, false) >= condition.amount;
        case Test::Holding: return countGear(*condition.filter, true) >= condition.amount;
        case Test::SwitchedOn: {
            const Words& on = build->character->state.switchedOn;
            return std::ranges::find(on, condition.word) != on.end();
        }
        case Test::Item: return item != nullptr && matches(*condition.filter, *item);
        case Test::ThisItem: {
            const bool isThisItem = item != nullptr && item->carried != nullptr && grant != nullptr &&
                                    grant->possession == item->carried->index;
            return isThisItem == wanted;
        }
        case Test::Concentrating: return build->character->state.concentration.empty() != wanted;
        case Test::Detail: return detailSays(*build->character, condition.word, condition.filter->ids);
        case Test::Trained: return trained == wanted;
        case Test::Uses: return item != nullptr && item->ability == abilityFromId(condition.entry->id);
        case Test::Deals: return item != nullptr && item->damageType == condition.word;
        case Test::CastAs: return item != nullptr && item->casterClass == condition.entry;
        case Test::OtherHand: return isInOtherHand(*condition.filter);
        case Test::FirstClass: {
            const bool isFirstClass = grant != nullptr && grant->ofClass != nullptr && grant->ofClass->first;
            return isFirstClass == wanted;
        }
    }
    return false;
}

Reason Scope::explain(const Condition& condition) const {
    if (!condition.text.empty()) return {.cause = Cause::NeedsEntry, .subject = condition.text};
    switch (condition.test) {
        case Test::All:
        case Test::Any: {
            Reason reason{.cause = condition.test == Test::All ? Cause::NeedsAll : Cause::NeedsAny};
            for (const Condition& part : condition.parts) {
                if (!holds(part) && !closedBySetting(part, *this)) reason.parts.push_back(explain(part));
            }
            if (reason.parts.empty()) return {.cause = Cause::NotOnOffer};
            return reason.parts.size() == 1 ? reason.parts.front() : reason;
        }
        case Test::AtLeast: {
            const Expression& measured = *condition.value;
            const Entry* subject = measured.subject;
            if (measured.variable == Variable::Level && grant != nullptr && grant->ofClass != nullptr)
                subject = grant->ofClass->entry;
            const bool isScore = measured.variable == Variable::Stat || measured.variable == Variable::Modifier;
            return {.cause = isScore ? Cause::NeedsScore : Cause::NeedsLevel,
                    .subject = subject != nullptr ? subject->name : "",
                    .needed = condition.amount,
                    .actual = value(measured)};
        }
        case Test::Has: return {.cause = Cause::NeedsEntry, .subject = condition.entry->name};
        case Test::Proficient: return {.cause = Cause::NeedsProficiency, .subject = condition.entry->name};
        case Test::Casts: return {.cause = Cause::NeedsSpellcasting, .needed = static_cast<int>(condition.casting)};
        default: return {.cause = Cause::NotOnOffer};
    }
}

}  // namespace sheetwright
