#include "evaluation/query.h"

#include <algorithm>

namespace sheetwright {
namespace {

bool onClassList(const Entry& spell, const Scope& scope) {
    const HeldClass* ofClass = scope.grant->ofClass;
    const Grant* casting = ofClass != nullptr ? ofClass->casting : nullptr;
    // A feature that names another list than its class's is untouched by changes to the class's list.
    const std::string_view listOfGrant = scope.grant->spellList;
    const bool usesOtherList = casting == nullptr || (!listOfGrant.empty() && listOfGrant != casting->spellList);
    if (usesOtherList) return spell.hasTag(listOfGrant);

    bool listed = spell.hasTag(casting->spellList);
    bool added = false;
    bool banned = false;
    scope.build->forEach<effect::SpellList>([&](const effect::SpellList& list, const LiveEffect& live) {
        // What comes from no class, as from a race, bears on the lists of all.
        if (live.grant->ofClass != nullptr && live.grant->ofClass != ofClass) return;
        const bool meant = scope.matches(list.filter, spell);
        switch (list.change) {
            case effect::SpellList::Change::Use: listed = meant; break;
            case effect::SpellList::Change::Add: added = added || meant; break;
            case effect::SpellList::Change::Ban: banned = banned || meant; break;
        }
    });
    return (listed || added) && !banned;
}

bool knownToClass(const Entry& spell, const Scope& scope) {
    return scope.build->anyGrantOf(spell, [&](const Grant& grant) {
        return grant.active && grant.role == Role::Spell && grant.ofClass == scope.grant->ofClass &&
               (grant.use->access == SpellAccess::Known || grant.use->access == SpellAccess::Spellbook);
    });
}

/// Whether the entry, or one of its features, grants the spell at exactly this level.
bool grantsAt(const Entry& giver, const Entry& spell, int level) {
    const auto grantsIt = [&](const Effect& effect) {
        const auto* spells = std::get_if<effect::Spells>(&effect.action);
        return spells != nullptr && effect.level == level &&
               std::ranges::find(spells->entries, &spell) != spells->entries.end();
    };
    return std::ranges::any_of(giver.definition().effects, grantsIt) ||
           std::ranges::any_of(giver.features, [&](const Entry* feature) { return grantsAt(*feature, spell, level); });
}

template <typename Test>
bool anyPickIn(const std::string& pool, const Scope& scope, Test test) {
    return std::ranges::any_of(scope.build->grants,
                               [&](const Grant& grant) { return grant.isIn(pool) && test(*grant.entry); });
}

bool refersToClassChoices(const Query& query) { return !query.ownClassOffers.empty() || !query.anyClassOffers.empty(); }

/// Whether a choice of a class held, or of its features and archetype, has the entry among its candidates.
bool offeredByClass(const Query& query, const Entry& entry, const Scope& scope) {
    const bool anyClass = !query.anyClassOffers.empty();
    const auto coversEntry = [&](const Query& inner) {
        // Queries that refer to other choices are not followed, since they could refer to one another.
        return !refersToClassChoices(inner) && covers(inner, entry, scope);
    };
    const auto offers = [&](const Choice& choice) {
        const bool meant = anyClass ? choice.kind == query.anyClassOffers : choice.id == query.ownClassOffers;
        return meant && std::ranges::any_of(choice.from, coversEntry);
    };
    return std::ranges::any_of(scope.build->grants, [&](const Grant& grant) {
        if (grant.ofClass == nullptr || !grant.active || grant.role != Role::Holding) return false;
        if (!anyClass && grant.ofClass != scope.grant->ofClass) return false;
        return std::ranges::any_of(grant.entry->definition().choices, offers);
    });
}

bool isOfKind(const Query& query, const Entry& entry, const Scope& scope) {
    // Weapons and tools are items, and count as proficiencies too.
    if (entry.kind != query.kind)
        return query.kind == Kind::Proficiency && scope.build->catalog->find(query.kind, entry.id) == &entry;
    const HeldClass* ofClass = scope.grant->ofClass;
    const bool wantsArchetypeOfClass = query.kind == Kind::Archetype && query.parent == nullptr;
    if (wantsArchetypeOfClass) return ofClass != nullptr && entry.parent == ofClass->entry;
    return query.parent == nullptr || entry.parent == query.parent;
}

}  // namespace

bool covers(const Query& query, const Entry& entry, const Scope& scope) {
    if (!isOfKind(query, entry, scope) || !entry.id.starts_with(query.group) || !scope.matches(query.filter, entry))
        return false;
    if (entry.hidden && query.filter.ids.empty()) return false;
    if (!scope.holds(query.onlyIf)) return false;
    if (query.classList && !onClassList(entry, scope)) return false;
    if (query.knownToClass && !knownToClass(entry, scope)) return false;
    // These come late, since an entry's details may first have to be read.
    if (query.minLevel && entry.spell() && entry.spell()->level < scope.value(*query.minLevel)) return false;
    if (query.maxChallenge && entry.creature() && entry.creature()->challengeEighths > scope.value(*query.maxChallenge))
        return false;
    const auto hasItOnList = [&](const Entry& pick) { return entry.hasTag(pick.definition().spellList); };
    if (!query.listsOf.empty() && !anyPickIn(query.listsOf, scope, hasItOnList)) return false;
    const auto grantsItNow = [&](const Entry& pick) {
        return grantsAt(pick, entry, scope.build->levelOf(*scope.grant));
    };
    if (!query.rowOf.empty() && !anyPickIn(query.rowOf, scope, grantsItNow)) return false;
    return !refersToClassChoices(query) || offeredByClass(query, entry, scope);
}

std::optional<Reason> whyNotOnOffer(const Choice& choice, const Entry& entry, const Scope& scope) {
    Reason reason{.cause = Cause::NotOnOffer};
    for (const Query& query : choice.from) {
        if (!covers(query, entry, scope)) continue;
        if (!query.maxLevel || !entry.spell()) return std::nullopt;
        const int highest = scope.value(*query.maxLevel);
        if (entry.spell()->level <= highest) return std::nullopt;
        reason = {.cause = Cause::SpellTooHigh, .needed = entry.spell()->level, .actual = highest};
    }
    return reason;
}

}  // namespace sheetwright
