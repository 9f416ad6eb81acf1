#include "evaluation/swap_resolver.h"

#include <algorithm>

#include "evaluation/alternatives.h"

namespace sheetwright {
namespace {

using SwapMoment = effect::Swap::Moment;

/// Skills, tools, styles, feats, archetypes and class options; never a race's traits or an Ability Score Improvement.
bool canRetrain(const Grant& grant) {
    const Entry& entry = *grant.entry;
    // An option may replace the very feature that asked for it, and is held all the same.
    const bool isHeld = grant.active || grant.replacedBy == &grant;
    if (!isHeld || grant.role == Role::SourceOnly) return false;
    if (grant.role == Role::Proficient) return entry.hasTag(tags::skill) || entry.hasTag(tags::tool);
    if (grant.choice == nullptr || entry.hasTag(tags::improvement) || entry.spell()) return false;
    return grant.role != Role::Increase && (entry.kind == Kind::Feat || grant.origin().kind != Kind::Race);
}

/// Whether the replacement is picked by asking again the choice that gave the dropped grant.
bool repeatsOriginalChoice(const effect::Swap& swap, const Grant& dropped) {
    if (!swap.from.empty() || dropped.opening.choice == nullptr) return false;
    return swap.pool != trainingSwap || dropped.role != Role::Proficient;
}

void narrowToReplacements(Query& query, const effect::Swap& swap, const Entry& dropped) {
    if (!dropped.definition().repeatable) query.filter.notIds.push_back(dropped.key);
    if (swap.pool == trainingSwap) query.filter.notTags.emplace_back(tags::improvement);
    const auto& spell = dropped.spell();
    if (swap.sameLevel && spell) {
        query.minLevel = Expression::of(spell->level);
        query.maxLevel = query.minLevel;
    }
}

}  // namespace

void SwapResolver::offerLevelSwaps(const HeldClass& advanced) {
    m_build->forEach<effect::Swap>([&](const effect::Swap& swap, const LiveEffect& live) {
        if (live.grant->ofClass != &advanced || live.grant->gainedAt == m_build->level) return;
        const bool isDue = swap.moment == SwapMoment::Level ||
                           (swap.moment == SwapMoment::Growth && m_queue->hasChoiceInPool(swap.pool));
        if (!isDue) return;
        // Spells are swapped before options, whose prerequisites may name them.
        const Grant* first = m_build->firstIn(swap.pool);
        const bool ofSpells = first != nullptr && first->entry->spell();
        m_queue->addSwap(swap, m_build->editable(*live.grant), ofSpells ? Stage::Spells : Stage::Late);
    });
}

bool SwapResolver::offerRestSwap(const LastingChange& change) {
    if (change.swap == trainingSwap) return offerTraining();
    bool offered = false;
    m_build->forEach<effect::Swap>([&](const effect::Swap& swap, const LiveEffect& live) {
        if (offered || swap.moment != SwapMoment::Rest || swap.pool != change.swap) return;
        offered = true;
        m_queue->markPlaceAsRestSwap();
        ReplayTask& task = m_queue->addSwap(swap, m_build->editable(*live.grant), Stage::First);
        if (change.restDay)
            task.isSwapSpent = !m_restSwapsMade.emplace(live.grant->entry, m_build->level, *change.restDay).second;
    });
    return offered;
}

bool SwapResolver::offerTraining() {
    const Entries& activities = m_build->catalog->all(Kind::Activity);
    const auto training = std::ranges::find_if(activities, [](const Entry* entry) {
        const auto& activity = entry->activity();
        return activity && activity->work == ActivityKind::Train;
    });
    if (training == activities.end()) return false;
    effect::Swap& swap = m_build->madeSwaps.emplace_back();
    swap.pool = trainingSwap;
    swap.name = (*training)->name;
    Grant& owner = m_granter->record(**training, Role::SourceOnly, nullptr);
    m_queue->markPlaceAsRestSwap();
    m_queue->addSwap(swap, owner, Stage::First);
    return true;
}

std::vector<const Grant*> SwapResolver::droppableGrants(const ReplayTask& task, bool firstOnly) const {
    const bool isTraining = task.swap->pool == trainingSwap;
    std::vector<const Grant*> droppable;
    for (const Grant& grant : m_build->grants) {
        if (firstOnly && !droppable.empty()) return droppable;
        // A level cannot swap away what it has just given.
        if (!task.place.isRestSwap && grant.gainedAt >= m_build->level) continue;
        if (isTraining) {
            if (canRetrain(grant) && std::ranges::find(droppable, grant.entry, &Grant::entry) == droppable.end())
                droppable.push_back(&grant);
        } else if (grant.isIn(task.swap->pool)) {
            droppable.push_back(&grant);
        }
    }
    if (isTraining) std::ranges::copy(featuresWithAlternatives(*m_build), std::back_inserter(droppable));
    return droppable;
}

std::optional<Reason> SwapResolver::reasonToKeep(const ReplayTask& task, const Grant& grant) {
    if (task.isSwapSpent) return Reason{.cause = Cause::SwappedAlready};
    // A proficiency must stay if an expertise or a prerequisite rests on it, and nothing else gives it.
    if (grant.role != Role::Proficient) return std::nullopt;
    // It is switched off for a moment, to see the character without it.
    Grant& switchedOff = m_build->editable(grant);
    switchedOff.active = false;
    const Entry* dependent = nullptr;
    for (const Grant& other : m_build->grants) {
        if (!other.active) continue;
        if (other.role == Role::Expert && other.entry == grant.entry) {
            dependent = other.parent->entry;
        } else if (other.metPrerequisite && other.entry->definition().prerequisite.entry == grant.entry) {
            dependent = other.entry;
        }
    }
    const bool isNeeded = dependent != nullptr && !m_build->proficient(*grant.entry);
    switchedOff.active = true;
    if (!isNeeded) return std::nullopt;
    return Reason{.cause = Cause::NeededBy, .subject = dependent->name};
}

void SwapResolver::resolveDrop(const ReplayTask& task) {
    ChoiceLine line = task.unjudgedLine();
    // Most swaps are not made, and then it only matters whether one could be.
    const std::vector<const Grant*> droppable = droppableGrants(task, line.picks.empty() && m_request == nullptr);
    if (droppable.empty() && line.picks.empty()) return;
    line.ofSpells = !droppable.empty() && droppable.front()->entry->spell();
    line.room = line.picks.empty() ? 1 : 0;
    if (m_request != nullptr && m_request->asksFor(line)) {
        for (const Grant* grant : droppable)
            m_request->options[line.path].push_back(
                {.entry = grant->entry, .cost = 1, .refusal = reasonToKeep(task, *grant)});
    }

    const Grant* dropped = nullptr;
    for (const std::string& pick : line.picks) {
        const auto found =
            std::ranges::find_if(droppable, [&](const Grant* grant) { return grant->entry->key == pick; });
        const Grant* picked = found != droppable.end() ? *found : nullptr;
        const std::string& name = picked != nullptr ? picked->entry->name : pick;
        line.pickNames.push_back(name);

        std::optional<Reason> refusal;
        if (line.pickNames.size() > 1) {
            refusal = Reason{.cause = Cause::TooMany, .needed = 1};
        } else if (picked == nullptr) {
            refusal = Reason{.cause = Cause::NotHeld};
        } else {
            refusal = reasonToKeep(task, *picked);
        }
        if (refusal) {
            m_log->excuseUnaskedPicks();
            m_log->report(ProblemCode::Choice, line.path, name, std::move(*refusal), task.swap->name, pick);
        } else {
            dropped = picked;
        }
    }
    m_build->choices.push_back(std::move(line));
    if (dropped != nullptr) replace(task, *dropped);
}

void SwapResolver::replace(const ReplayTask& task, const Grant& dropped) {
    const effect::Swap& swap = *task.swap;
    const bool isTraining = swap.pool == trainingSwap;
    const bool isGivenFeature = dropped.role == Role::Holding && dropped.choice == nullptr;
    if (isTraining && isGivenFeature) {
        // The alternative switches the feature off, so that it can come back.
        const Opening opening = openingOfAlternatives(dropped, *m_build);
        askForGain(task, choiceOfAlternatives(dropped, opening, *m_build), *opening.owner, opening);
        return;
    }

    Choice gain;
    const Grant* owner = task.owner;
    if (repeatsOriginalChoice(swap, dropped)) {
        gain = *dropped.opening.choice;
        owner = dropped.opening.owner;
    } else {
        gain.from = swap.from;
        gain.role = dropped.role;
        gain.pool = swap.pool;
        gain.source = idOf(owner->origin().kind);
        if (isTraining) gain.from.push_back(proficienciesLike(*dropped.entry));
        // A spell stays its class's, even when the feature that exchanged it is gone.
        if (dropped.use != nullptr) owner = dropped.opening.owner;
    }
    for (Query& query : gain.from) narrowToReplacements(query, swap, *dropped.entry);
    if (isTraining && gain.optional) offerFeaturesReplacedBy(*dropped.entry, gain);

    // Two sources may have given the same skill.
    for (const Grant& grant : m_build->grants) {
        if (grant.role == Role::Proficient && grant.entry == dropped.entry) m_build->switchOff(grant);
    }
    m_granter->giveUp(dropped);
    askForGain(task, std::move(gain), *owner, dropped.opening);
}

void SwapResolver::askForGain(const ReplayTask& task, Choice gain, const Grant& owner, Opening opening) {
    gain.key = task.place.isRestSwap ? "gain" : task.swap->pool + ".gain";
    gain.name = task.swap->name;
    gain.kind = "swap";
    gain.stage = Stage::First;
    gain.optional = false;
    gain.skipIfEmpty = false;
    const Choice& kept = m_build->madeChoices.emplace_back(std::move(gain));
    ReplayTask& replacement = m_queue->addChoice(kept, m_build->editable(owner), 1);
    replacement.purpose = ChoicePurpose::Replacement;
    replacement.opening = opening;
}

}  // namespace sheetwright
