#include "evaluation/gear_effects.h"

#include <algorithm>

#include "evaluation/sheet_paths.h"

namespace sheetwright {
namespace {

/// A potion that was drunk goes on working, wherever its bottle is.
bool isTakenDose(const Entry& magic, const BuildState& build) {
    return magic.hasTag(tags::consumable) && std::ranges::count(build.character->state.switchedOn, magic.key) > 0;
}

void grantTakenDoses(const BuildState& build, Granter& granter) {
    for (const std::string& key : build.character->state.switchedOn) {
        const Entry* magic = build.catalog->find(Kind::MagicItem, key);
        if (magic != nullptr && isTakenDose(*magic, build) && !build.has(*magic, Role::Holding))
            granter.give(*magic, nullptr);
    }
}

/// A spell from a scroll or a friend works without being known, and so does a feature that is lent.
void lend(const Entry& entry, const BuildState& build, Granter& granter) {
    const auto works = [](const Grant& grant) {
        return grant.active && (grant.role == Role::Holding || grant.use != nullptr || grant.isLent());
    };
    if (build.anyGrantOf(entry, works)) return;
    Grant& lent = granter.record(entry, Role::SourceOnly, nullptr);
    for (const Effect& effect : entry.definition().effects) {
        const bool isTrigger = std::holds_alternative<effect::Trigger>(effect.action);
        if (isTrigger || effect.when.test != Condition::Test::Always) granter.apply(effect, lent);
    }
    for (const Entry* part : entry.features) lend(*part, build, granter);
}

/// In rounds, since a conferred condition may confer another.
void grantConferredConditions(const BuildState& build, Granter& granter) {
    std::size_t next = 0;
    while (next < build.effects.size()) {
        std::vector<std::pair<const Entry*, const Grant*>> conferred;
        for (; next < build.effects.size(); ++next) {
            const LiveEffect& live = build.effects[next];
            const auto* confer = std::get_if<effect::Confer>(&live.effect->action);
            if (confer == nullptr || !live.grant->active || !granter.scopeOf(*live.grant).applies(live)) continue;
            for (const Entry* condition : confer->conditions) conferred.emplace_back(condition, live.grant);
        }
        for (const auto& [condition, source] : conferred) {
            if (!build.has(*condition, Role::Holding)) granter.give(*condition, source);
        }
    }
}

void grantItem(const Entry& entry, const Carried& carried, BuildState& build, Granter& granter,
               ChoiceResolver& resolver) {
    if (!carried.inUse && entry.definition().choices.empty()) return;
    // A scroll in a pack still has its spell, so an item that does not work is switched off only after its choices.
    Grant& grant = granter.record(entry, Role::Holding, nullptr);
    grant.possession = carried.index;
    granter.activate(grant);
    resolver.resolvePending();
    const bool works = carried.inUse && (!entry.needsAttunement() || carried.possession->attuned);
    if (works) return;

    build.switchOff(grant);
    Grant& unattuned = granter.record(entry, Role::SourceOnly, nullptr);
    unattuned.possession = carried.index;
    for (const Effect& effect : entry.definition().effects) {
        if (effect.unattuned && carried.inUse) granter.apply(effect, unattuned);
    }
}

void grantConditionalProficiencies(const BuildState& build, Granter& granter) {
    // All are found before any is granted, so that one does not meet the condition of the next.
    std::vector<std::pair<const Entry*, const Grant*>> earned;
    build.forEach<effect::Proficiency>([&](const effect::Proficiency& proficiency, const LiveEffect& live) {
        if (!granter.scopeOf(*live.grant).applies(live)) return;
        for (const Entry* entry : proficiency.entries) earned.emplace_back(entry, live.grant);
    });
    for (const auto& [entry, source] : earned) {
        if (!build.has(*entry, Role::Proficient)) granter.record(*entry, Role::Proficient, source);
    }
}

void grantExpertiseByFilter(const BuildState& build, Granter& granter) {
    build.forEach<effect::ExpertiseIn>([&](const effect::ExpertiseIn& expertise, const LiveEffect& live) {
        const Scope scope = granter.scopeOf(*live.grant);
        for (const Entry* entry : build.catalog->all(Kind::Proficiency)) {
            if (!scope.applies(live) || !scope.matches(expertise.filter, *entry)) continue;
            if (build.training(*entry) == Training::Proficient) granter.record(*entry, Role::Expert, live.grant);
        }
    });
}

}  // namespace

void applyGearEffects(BuildState& build, ReplayQueue& queue, Granter& granter, ChoiceResolver& resolver) {
    for (const Carried& carried : build.gear) {
        queue.moveTo({.path = inventoryPath(carried) + "/choices", .picks = &carried.possession->choices});
        if (carried.item != nullptr) grantItem(*carried.item, carried, build, granter, resolver);
        if (carried.magic != nullptr) grantItem(*carried.magic, carried, build, granter, resolver);
    }
    grantTakenDoses(build, granter);
    grantConditionalProficiencies(build, granter);
    grantExpertiseByFilter(build, granter);
}

void applySwitchedGrants(const BuildState& build, Granter& granter) {
    for (const Running& running : build.character->state.running) {
        const Entry* entry = build.catalog->findReference(running.source);
        if (entry != nullptr && (entry->kind == Kind::Spell || entry->hasTag(tags::boon))) lend(*entry, build, granter);
    }
    grantConferredConditions(build, granter);
    if (!build.character->state.switchedOn.empty()) grantConditionalProficiencies(build, granter);
}

}  // namespace sheetwright
