#include "evaluation/retraining.h"

#include <algorithm>

#include "evaluation/pick_slots.h"

namespace sheetwright {
namespace {

/// Whether losing one of the entries can turn the condition from this answer to the other.
bool hangsOn(const Condition& condition, bool answer, const std::set<const Entry*>& lost) {
    using enum Condition::Test;
    if (condition.test == Has || condition.test == Proficient) {
        // A bare id stands for all its namesakes, and a group for its weapons.
        return answer && std::ranges::any_of(lost, [&](const Entry* entry) {
                   return entry->key == condition.entry->key || condition.entry->hasTag(entry->id);
               });
    }
    const bool answerOfParts = condition.test == Not ? !answer : answer;
    return std::ranges::any_of(condition.parts,
                               [&](const Condition& part) { return hangsOn(part, answerOfParts, lost); });
}

}  // namespace

Retraining::Retraining(BuildState& build, ReplayQueue& queue, ProblemLog& log, Granter& granter,
                       ChoiceResolver& resolver)
    : m_build(&build),
      m_queue(&queue),
      m_log(&log),
      m_granter(&granter),
      m_resolver(&resolver),
      m_effectsBefore(build.effects.size()),
      m_provisosBefore(build.provisos.size()) {
    for (Grant& grant : build.grants) {
        if (!grant.active) continue;
        m_activeBefore.push_back(&grant);
        if (grant.choice != nullptr && isAllowed(grant)) m_allowedBefore.push_back(&grant);
    }
}

void Retraining::rebuild(const std::string& path) {
    m_path = path;
    reviseProvisos();
    m_resolver->resolvePending();
    lapseDisallowedPicks();
    for (std::size_t index = m_effectsBefore; index < m_build->effects.size(); ++index) {
        const LiveEffect& live = m_build->effects[index];
        const auto* quota = std::get_if<effect::Quota>(&live.effect->action);
        if (quota != nullptr && live.grant->active) lapsePicksOutside(*quota, *live.grant);
    }
    // One loss may cause the next, as when an option needs a spell that has gone.
    while (!m_lapsed.empty()) {
        askForReplacements();
        m_resolver->resolvePending();
        lapseDisallowedPicks();
    }
}

bool Retraining::isAllowed(const Grant& pick) const {
    const Choice& choice = *pick.choice;
    const Entry& entry = *pick.entry;
    const Scope scope = m_granter->scopeOf(*pick.parent);
    const bool needsTraining = pick.role == Role::Expert || std::ranges::any_of(choice.from, &Query::proficient);
    if (needsTraining && !m_build->proficient(entry)) return false;
    // A feat keeps its place, and only rests until its prerequisite is met again.
    const bool keepsItsPlace = entry.kind == Kind::Feat || entry.kind == Kind::Archetype;
    if (pick.metPrerequisite && !keepsItsPlace && !scope.holds(entry.definition().prerequisite)) return false;
    return isOrWasOnOffer(choice, entry, scope);
}

std::set<const Entry*> Retraining::lostEntries() const {
    std::set<const Entry*> lost;
    for (const Grant* grant : m_activeBefore) {
        // A skill that is given up on purpose must not come back by another way.
        const bool wasTraded = grant->role == Role::Proficient && grant->opening.owner->active;
        if (!grant->active && !wasTraded) lost.insert(grant->entry);
    }
    return lost;
}

/// What its owner has given since does not count, just as it did not when the owner was gained.
bool Retraining::holdsNow(const Proviso& proviso) {
    std::vector<Grant*> given = m_build->familyOf(*proviso.owner);
    std::erase_if(given, [](const Grant* grant) {
        return !grant->active || grant->choice != nullptr || grant->role == Role::Holding;
    });
    for (Grant* grant : given) grant->active = false;
    const bool holds = m_granter->holdsOnGain(proviso.condition, *proviso.owner);
    for (Grant* grant : given) grant->active = true;
    return holds;
}

void Retraining::reviseProvisos() {
    const std::set<const Entry*> lost = lostEntries();
    // All are found before any is revised, since they come in pairs that test the same thing.
    std::vector<Proviso> turned;
    for (std::size_t index = 0; index < m_provisosBefore; ++index) {
        Proviso& proviso = m_build->provisos[index];
        if (proviso.isRevised || !proviso.owner->active || !hangsOn(proviso.condition, proviso.held, lost)) continue;
        if (holdsNow(proviso) == proviso.held) continue;
        proviso.isRevised = true;
        turned.push_back(proviso);
    }
    for (const Proviso& proviso : turned) {
        if (proviso.held) withdraw(proviso);
    }
    for (const Proviso& proviso : turned) {
        Grant& owner = *proviso.owner;
        if (proviso.known != nullptr) {
            m_granter->record(*proviso.known, Role::Proficient, &owner);
        } else if (!proviso.held && proviso.effect != nullptr) {
            m_granter->apply(*proviso.effect, owner);
        } else if (!proviso.held) {
            m_queue->addChoice(*proviso.choice, owner, proviso.count);
        }
    }
}

void Retraining::withdraw(const Proviso& proviso) {
    for (std::size_t index = 0; index < m_build->grants.size(); ++index) {
        const Grant& grant = m_build->grants[index];
        const bool wasGiven = index >= proviso.firstGrant && index < proviso.endOfGrants;
        const bool wasPicked = proviso.choice != nullptr && grant.opening.choice == proviso.choice;
        if (grant.opening.owner == proviso.owner && (wasGiven || wasPicked)) m_granter->giveUp(grant);
    }
    m_effectsBefore -= std::erase_if(m_build->effects, [&](const LiveEffect& live) {
        return live.grant == proviso.owner && live.effect == proviso.effect;
    });
}

void Retraining::lapseDisallowedPicks() {
    for (Grant* pick : m_allowedBefore) {
        if (!pick->active || isAllowed(*pick)) continue;
        // It counted double only because the skill was known already.
        if (pick->role == Role::Expert && pick->choice->role == Role::Proficient) {
            pick->role = Role::Proficient;
        } else {
            lapse(*pick);
        }
    }
}

void Retraining::lapsePicksOutside(const effect::Quota& quota, const Grant& source) {
    if (source.ofClass == nullptr) return;
    const PickSlots slots(*m_build, *source.ofClass, quota.pool);
    int surplus = slots.size() == 0 ? 0 : -slots.roomOutside(quota, source);
    const Scope scope = m_granter->scopeOf(source);
    std::map<int, int> lacking = slots.demandsOf(quota, source);
    std::vector<const Grant*> outside;
    for (const Grant* pick : slots.heldAtStart()) {
        if (scope.matches(quota.filter, *pick->entry)) {
            --lacking[pick->dueAt];
        } else {
            outside.push_back(pick);
        }
    }
    // First go the last picks of the levels that fall short, so that each replacement can be as high as they were.
    std::ranges::reverse(outside);
    for (const bool onlyWhereLacking : {true, false}) {
        for (const Grant* pick : outside) {
            if (surplus <= 0 || !pick->active || (onlyWhereLacking && lacking[pick->dueAt] <= 0)) continue;
            --lacking[pick->dueAt];
            --surplus;
            lapse(*pick);
        }
    }
}

void Retraining::lapse(const Grant& pick) {
    m_granter->giveUp(pick);
    m_log->warn(m_path, pick.entry->name, {.cause = Cause::Retrained}, "Training");
    m_lapsed.push_back(&pick);
}

void Retraining::askForReplacements() {
    while (!m_lapsed.empty()) {
        const Opening opening = m_lapsed.front()->opening;
        const auto count = std::erase_if(m_lapsed, [&](const Grant* pick) { return pick->opening == opening; });
        if (opening.choice == nullptr) continue;
        m_queue->addChoice(*opening.choice, m_build->editable(*opening.owner), static_cast<int>(count));
    }
}

}  // namespace sheetwright
