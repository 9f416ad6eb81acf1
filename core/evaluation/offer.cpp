#include "evaluation/offer.h"

#include <algorithm>

#include "evaluation/query.h"

namespace sheetwright {
namespace {

bool occupiesSpellList(const SpellUse& use) {
    return use.access != SpellAccess::Innate && use.access != SpellAccess::Ritual;
}

}  // namespace

int Offer::cost(const Entry& entry) const {
    for (const Choice::Cost& rate : m_choice->costs) {
        if (m_scope.matches(rate.filter, entry)) return rate.cost;
    }
    return 1;
}

const Entry* Offer::entryMeantBy(const std::string& pick) const {
    const Entries& meanings = m_scope.build->catalog->withKey(pick);
    if (meanings.size() == 1) return meanings.front();
    const Entry* sameKind = nullptr;
    for (const Entry* meaning : meanings) {
        for (const Query& query : m_choice->from) {
            if (covers(query, *meaning, m_scope)) return meaning;
            if (meaning->kind == query.kind) sameKind = meaning;
        }
    }
    if (sameKind != nullptr) return sameKind;
    return meanings.empty() ? nullptr : meanings.front();
}

Entries Offer::candidates() const {
    Entries found;
    std::vector<Kind> searched;
    for (const Query& query : m_choice->from) {
        if (std::ranges::find(searched, query.kind) != searched.end()) continue;
        searched.push_back(query.kind);
        for (const Entry* entry : m_scope.build->catalog->all(query.kind)) {
            if (!whyNoCandidate(*entry)) found.push_back(entry);
        }
    }
    return found;
}

bool Offer::hasLegalCandidate() const {
    return std::ranges::any_of(m_choice->from, [&](const Query& query) {
        return std::ranges::any_of(m_scope.build->catalog->all(query.kind),
                                   [&](const Entry* entry) { return !refusal(*entry); });
    });
}

std::optional<Reason> Offer::whyNoCandidate(const Entry& entry) const {
    if (m_slots && isOrWasOnOffer(*m_choice, entry, m_scope)) return std::nullopt;
    return whyNotOnOffer(*m_choice, entry, m_scope);
}

bool Offer::repeats(const Entry& entry, const Grant& grant) const {
    if (grant.entry != &entry || !grant.active || m_choice->repeats) return false;
    const bool samePool = grant.isIn(m_choice->pool);
    const bool sameClass = grant.ofClass != nullptr && m_scope.grant->ofClass != nullptr &&
                           grant.ofClass->entry == m_scope.grant->ofClass->entry;
    switch (m_choice->role) {
        case Role::Holding:
            if (entry.creature()) return samePool;
            return grant.role == Role::Holding && !entry.definition().repeatable;
        case Role::Proficient: return m_choice->ifKnown == IfKnown::Repick ? grant.role == Role::Proficient : samePool;
        case Role::Expert:
            return grant.role == Role::Expert && grant.choice != nullptr && grant.ofClass != nullptr &&
                   m_scope.grant->ofClass != nullptr;
        case Role::Spell:
            return samePool || (sameClass && grant.role == Role::Spell && occupiesSpellList(*grant.use) &&
                                occupiesSpellList(m_choice->spellUse));
        case Role::Prepared:
            return sameClass && (grant.role == Role::Prepared ||
                                 (grant.role == Role::Spell && grant.use->access == SpellAccess::AlwaysPrepared));
        case Role::NamedOnly: return samePool;
        case Role::Increase:
        case Role::SourceOnly: return false;
    }
    return false;
}

std::optional<Reason> Offer::whyUseless(const Entry& entry) const {
    const BuildState& build = *m_scope.build;
    const bool takenHere =
        !m_choice->repeats && !entry.definition().repeatable && std::ranges::find(m_taken, &entry) != m_taken.end();
    const bool alreadyProficient =
        m_choice->role == Role::Proficient && m_choice->ifKnown == IfKnown::Repick && build.proficient(entry);
    if (takenHere || alreadyProficient ||
        build.anyGrantOf(entry, [&](const Grant& grant) { return repeats(entry, grant); })) {
        return Reason{.cause = Cause::AlreadyHeld};
    }
    const bool needsTraining =
        m_choice->role == Role::Expert || std::ranges::any_of(m_choice->from, &Query::proficient);
    if (needsTraining && !build.proficient(entry))
        return Reason{.cause = Cause::NeedsProficiency, .subject = entry.name};
    if (m_choice->role != Role::Increase || m_choice->raise.upTo) return std::nullopt;
    const auto ability = abilityFromId(entry.id);
    if (ability && build.score(*ability) >= build.maximum(*ability)) {
        return Reason{.cause = Cause::AtMaximum, .actual = build.score(*ability)};
    }
    return std::nullopt;
}

std::optional<Reason> Offer::obstacle(const Entry& entry) const {
    if (!entry.banned.empty()) return Reason{.cause = Cause::Banned, .subject = entry.banned};
    if (m_scope.build->character->campaign.bans(entry)) return Reason{.cause = Cause::BannedByCampaign};
    if (auto reason = whyNoCandidate(entry)) return reason;
    if (auto reason = whyUseless(entry)) return reason;
    if (m_room <= 0) return Reason{.cause = Cause::TooMany, .needed = m_count};
    if (cost(entry) > m_room) return Reason{.cause = Cause::TooCostly, .needed = cost(entry), .actual = m_room};
    for (const QuotaRoom& room : m_quotas) {
        if (room.free <= 0 && !m_scope.matches(room.quota->filter, entry)) {
            return Reason{.cause = Cause::Quota, .subject = room.quota->name, .needed = room.needed};
        }
    }
    if (m_slots && !m_slots->admits(*m_choice, entry, m_scope)) return Reason{.cause = Cause::NoPickLeft};
    return std::nullopt;
}

std::optional<Reason> Offer::unmetPrerequisite(const Entry& entry) const {
    if (m_choice->role != Role::Holding || m_scope.holds(entry.definition().prerequisite)) return std::nullopt;
    return m_scope.explain(entry.definition().prerequisite);
}

std::optional<Reason> Offer::refusal(const Entry& entry) const {
    auto reason = obstacle(entry);
    if (reason && reason->cause != Cause::TooMany) return reason;
    auto unmet = unmetPrerequisite(entry);
    return unmet ? unmet : reason;
}

void Offer::take(const Entry& entry) {
    m_room -= cost(entry);
    m_taken.push_back(&entry);
    if (m_slots) m_slots->take(*m_choice, entry, m_scope);
    for (QuotaRoom& room : m_quotas) {
        if (!m_scope.matches(room.quota->filter, entry)) --room.free;
    }
}

}  // namespace sheetwright
