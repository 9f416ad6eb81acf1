#include "evaluation/choice_resolver.h"

#include <algorithm>

namespace sheetwright {
namespace {

std::string ruleHeadingOf(const ReplayTask& task) {
    const Entry& owner = *task.owner->entry;
    if (owner.kind == Kind::Class || owner.kind == Kind::Array) return owner.name + ": " + task.choice->name;
    return owner.name;
}

ProblemCode problemCodeOfObstacle(Cause cause) {
    if (cause == Cause::UnknownId) return ProblemCode::Unknown;
    if (cause == Cause::Banned || cause == Cause::BannedByCampaign) return ProblemCode::Unavailable;
    return ProblemCode::Choice;
}

Role roleOfPick(const ReplayTask& task, const Entry& entry, const BuildState& build) {
    const Choice& choice = *task.choice;
    if (choice.role == Role::Proficient && choice.ifKnown == IfKnown::Expertise && build.proficient(entry))
        return Role::Expert;
    // A feature came back when its alternative was given up, so to pick it adds nothing.
    const bool isBack =
        task.purpose == ChoicePurpose::Replacement && entry.kind == Kind::Feature && build.has(entry, Role::Holding);
    return isBack ? Role::SourceOnly : choice.role;
}

}  // namespace

void ChoiceResolver::resolvePending() {
    while (!m_queue->empty()) {
        ReplayTask task = m_queue->takeNext();
        if (!task.owner->active) continue;
        if (task.choice == nullptr) {
            m_granter->activate(*task.owner);
        } else if (task.purpose == ChoicePurpose::Drop) {
            m_swaps->resolveDrop(task);
        } else if (task.stage == Stage::Provisional) {
            grantProvisionally(task);
        } else if (task.stage == Stage::Recount) {
            withdrawProvisionalGrants();
            task.count = m_granter->scopeOf(*task.owner).value(task.choice->count);
            resolveChoice(task);
        } else {
            resolveChoice(task);
        }
    }
}

/// A choice whose size the level's feat may change lends its picks to that feat's prerequisite first, but only
/// those that are affordable without the feat.
void ChoiceResolver::grantProvisionally(const ReplayTask& task) {
    const Scope scope = m_granter->scopeOf(*task.owner);
    const Offer offer(*task.choice, scope, scope.value(task.choice->count));
    for (const std::string& pick : task.picks()) {
        const Entry* entry = offer.entryMeantBy(pick);
        if (entry == nullptr || task.choice->role != Role::Proficient || offer.obstacle(*entry)) continue;
        Grant& grant = m_granter->record(*entry, Role::Proficient, task.owner);
        m_provisionalGrants.push_back(&grant);
    }
}

void ChoiceResolver::withdrawProvisionalGrants() {
    for (Grant* grant : m_provisionalGrants) grant->active = false;
    m_provisionalGrants.clear();
}

void ChoiceResolver::resolveChoice(const ReplayTask& task) {
    const Picks& picks = task.picks();
    if (task.count <= 0 && picks.empty()) return;
    Offer offer = makeOffer(task);
    const std::size_t index = m_build->choices.size();
    m_build->choices.push_back(task.unjudgedLine());
    for (const std::string& pick : picks) judgePick(task, offer, index, pick);

    ChoiceLine& line = m_build->choices[index];
    line.room = std::max(0, offer.room());
    if (line.room > 0 && task.choice->skipIfEmpty && !offer.hasLegalCandidate()) line.room = 0;
    if (task.choice->listed) line.listed = offer.candidates();
    if (m_request != nullptr && m_request->asksFor(line)) listOptions(offer, index);
}

Offer ChoiceResolver::makeOffer(const ReplayTask& task) {
    if (task.place.isTraining && task.owner->ofClass != nullptr) {
        PickSlots slots(*m_build, *task.owner->ofClass, task.choice->pool);
        if (slots.size() > 0) return makeTrainingOffer(task, std::move(slots));
    }
    const Scope scope = m_granter->scopeOf(*task.owner);
    std::vector<Offer::QuotaRoom> quotas;
    m_build->forEach<effect::Quota>([&](const effect::Quota& quota, const LiveEffect& live) {
        if (quota.pool != task.choice->pool) return;
        int needed = std::clamp(scope.from(*live.grant).value(quota.count), 0, std::max(0, task.count));
        if (task.purpose == ChoicePurpose::Replacement) {
            // A swap is bound only if it would leave the pool short of all that earlier levels demanded.
            const auto kept = std::ranges::count_if(m_build->grants, [&](const Grant& grant) {
                return grant.isIn(quota.pool) && scope.matches(quota.filter, *grant.entry);
            });
            needed = kept < m_demandedByQuota[&quota] ? 1 : 0;
        } else {
            m_demandedByQuota[&quota] += needed;
        }
        quotas.push_back({.quota = &quota, .needed = needed, .free = task.count - needed});
    });
    return {*task.choice, scope, task.count, std::move(quotas)};
}

Offer ChoiceResolver::makeTrainingOffer(const ReplayTask& task, PickSlots slots) {
    std::vector<Offer::QuotaRoom> quotas;
    m_build->forEach<effect::Quota>([&](const effect::Quota& quota, const LiveEffect& live) {
        if (quota.pool != task.choice->pool) return;
        int needed = 0;
        for (const auto& [level, bound] : slots.demandsOf(quota, *live.grant)) needed += bound;
        m_demandedByQuota[&quota] = needed;
        quotas.push_back({.quota = &quota, .needed = needed, .free = slots.roomOutside(quota, *live.grant)});
    });
    return {*task.choice, m_granter->scopeOf(*task.owner), task.count, std::move(quotas), std::move(slots)};
}

void ChoiceResolver::judgePick(const ReplayTask& task, Offer& offer, std::size_t line, const std::string& pick) {
    const Entry* entry = offer.entryMeantBy(pick);
    const std::string& name = entry != nullptr ? entry->name : pick;
    m_build->choices[line].pickNames.push_back(name);
    if (entry == nullptr) {
        // It may be from the pack that is missing, and must find its place free when that is back.
        if (m_log->isPackMissing()) offer.keepPlace();
        Reason unknown{.cause = Cause::UnknownId};
        if (!task.choice->from.empty()) unknown = m_log->unknownId(task.choice->from.front().kind, pick);
        reportObstacle(task, pick, name, std::move(unknown));
        return;
    }
    if (auto obstacle = offer.obstacle(*entry)) {
        reportObstacle(task, pick, name, std::move(*obstacle));
        return;
    }
    // A pick that only lacks its prerequisite still counts, so that one mistake stays one problem.
    auto unmet = offer.unmetPrerequisite(*entry);
    const bool metPrerequisite = !unmet && task.choice->role == Role::Holding;
    if (unmet) m_log->report(ProblemCode::Choice, task.path, name, std::move(*unmet), ruleHeadingOf(task), pick);
    offer.take(*entry);
    Grant& grant = grantPick(task, *entry, line);
    grant.metPrerequisite = metPrerequisite;
}

void ChoiceResolver::reportObstacle(const ReplayTask& task, const std::string& pick, const std::string& name,
                                    Reason obstacle) {
    if (task.choice->role == Role::Holding) m_log->excuseUnaskedPicks();
    // Too many picks are one problem, however many they are.
    const auto& problems = m_build->problems;
    if (obstacle.cause == Cause::TooMany && !problems.empty() && problems.back().path == task.path) return;
    const ProblemCode code = problemCodeOfObstacle(obstacle.cause);
    m_log->report(code, task.path, name, std::move(obstacle), ruleHeadingOf(task), pick);
}

Grant& ChoiceResolver::grantPick(const ReplayTask& task, const Entry& entry, std::size_t line) {
    const Choice& choice = *task.choice;
    Grant& grant = m_granter->record(entry, roleOfPick(task, entry, *m_build), task.owner);
    grant.choice = &choice;
    grant.line = line;
    grant.opening = task.opening;
    // An archetype has the features of all its levels, however late it comes.
    grant.dueAt = entry.kind == Kind::Archetype ? std::max(grant.dueAt, choice.level) : m_build->levelOf(*task.owner);

    if (grant.role == Role::Holding || (grant.role == Role::Proficient && entry.kind == Kind::Proficiency)) {
        m_granter->activate(grant);
    } else if (grant.role == Role::Spell || grant.role == Role::Prepared) {
        m_granter->learnSpell(grant, choice.spellUse);
    } else if (grant.role == Role::Increase) {
        if (const auto ability = abilityFromId(entry.id)) m_granter->raiseScore(*ability, choice.raise, grant);
    }

    const auto extraEffects = choice.effectsByPick.find(entry.key);
    if (extraEffects != choice.effectsByPick.end()) {
        // They are credited to the entry that asked, and end with the pick.
        Grant& source = m_granter->record(*task.owner->entry, Role::SourceOnly, &grant);
        source.ability = task.owner->ability;
        for (const Effect& effect : extraEffects->second) m_granter->apply(effect, source);
    }
    for (const Choice& followUp : choice.then) {
        if (followUp.timing != ChoiceTiming::Level || !m_granter->holdsOnGain(followUp.onGain, grant)) continue;
        m_queue->addChoice(followUp, grant, m_granter->scopeOf(grant).value(followUp.count));
    }
    return grant;
}

void ChoiceResolver::listOptions(const Offer& offer, std::size_t line) {
    // To take now what a later choice has picked would make that later pick illegal.
    std::vector<const Grant*> laterPicks;
    for (const Grant& grant : m_request->finished->grants) {
        if (grant.choice != nullptr && grant.line > line && grant.choice->ifKnown == IfKnown::Repick)
            laterPicks.push_back(&grant);
    }
    std::vector<Option>& options = m_request->options[m_build->choices[line].path];
    for (const Entry* entry : offer.candidates()) {
        Option option{.entry = entry, .cost = offer.cost(*entry), .refusal = offer.refusal(*entry)};
        if (!option.refusal || option.refusal->cause == Cause::TooMany) {
            const auto clash =
                std::ranges::find_if(laterPicks, [&](const Grant* grant) { return offer.repeats(*entry, *grant); });
            if (clash != laterPicks.end())
                option.refusal = Reason{.cause = Cause::TakenLater, .actual = (*clash)->gainedAt};
        }
        options.push_back(std::move(option));
    }
}

}  // namespace sheetwright
