#include "evaluation/replay_queue.h"

#include <algorithm>

#include "json/node.h"

namespace sheetwright {

const Picks& ReplayTask::picks() const {
    static const Picks none;
    const auto found = place.picks->find(key);
    return found == place.picks->end() ? none : found->second;
}

ChoiceLine ReplayTask::unjudgedLine() const {
    return {.path = path,
            .name = choice->name,
            .kind = choice->kind,
            .source = choice->source.empty() ? std::string(idOf(owner->origin().kind)) : choice->source,
            .owner = owner->entry,
            .level = place.level,
            .timing = choice->timing,
            .purpose = purpose,
            .count = count,
            .room = count,
            .optional = choice->optional,
            .repeats = choice->repeats,
            .ofSpells = !choice->from.empty() && choice->from.front().kind == Kind::Spell,
            .picks = picks(),
            .pickNames = {}};
}

ReplayQueue::ReplayQueue(BuildState& build)
    : m_build(&build), m_origin{.path = "/choices", .picks = &build.character->choices}, m_place(m_origin) {}

ReplayTask& ReplayQueue::addChoice(const Choice& choice, Grant& owner, int count) {
    ReplayTask task{.stage = choice.stage,
                    .owner = &owner,
                    .choice = &choice,
                    .count = count,
                    .place = m_creating && owner.fromOrigin ? m_origin : m_place,
                    .key = choice.key,
                    .opening = {.owner = &owner, .choice = &choice}};
    assignUnusedPath(task);
    return m_tasks.emplace_back(std::move(task));
}

/// Choices that share a key in one place become "skill", "skill-2" and so on.
void ReplayQueue::assignUnusedPath(ReplayTask& task) {
    for (int suffix = 2;; ++suffix) {
        task.path = task.place.path + "/" + pointerToken(task.key);
        const bool wasUnused = m_askedPaths.insert(task.path).second;
        if (wasUnused) return;
        task.key = task.choice->key + "-" + std::to_string(suffix);
    }
}

void ReplayQueue::addRecountedChoice(const Choice& choice, Grant& owner, int count) {
    ReplayTask provisional = addChoice(choice, owner, count);
    provisional.stage = Stage::Provisional;
    m_tasks.push_back(std::move(provisional));
}

ReplayTask& ReplayQueue::addSwap(const effect::Swap& swap, Grant& owner, Stage stage) {
    Choice& drop = m_build->madeChoices.emplace_back();
    drop.key = m_place.isRestSwap ? "drop" : swap.pool + ".drop";
    drop.name = swap.name;
    drop.kind = "swap";
    drop.stage = stage;
    drop.optional = swap.pool != trainingSwap;
    ReplayTask& task = addChoice(drop, owner, 1);
    task.purpose = ChoicePurpose::Drop;
    task.swap = &swap;
    return task;
}

void ReplayQueue::addLateFeature(Grant& feature) {
    // The origin comes before the class, so a first level's late feature also waits for the origin's feat.
    const bool waitsForOrigin = m_creating && !feature.fromOrigin;
    m_tasks.push_back({.stage = waitsForOrigin ? Stage::Feat : Stage::Late, .owner = &feature});
}

ReplayTask ReplayQueue::takeNext() {
    const auto next = std::ranges::min_element(m_tasks, {}, &ReplayTask::stage);
    ReplayTask task = std::move(*next);
    m_tasks.erase(next);
    return task;
}

bool ReplayQueue::hasChoiceInPool(std::string_view pool) const {
    return std::ranges::any_of(
        m_tasks, [&](const ReplayTask& task) { return task.choice != nullptr && task.choice->pool == pool; });
}

}  // namespace sheetwright
