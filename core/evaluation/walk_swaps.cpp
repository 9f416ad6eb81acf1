#include <algorithm>

#include "evaluation/level_replay.h"

namespace sheetwright {

namespace {

using Moment = effect::Swap::Moment;

/// Skills, tools, styles, feats, archetypes and class options; never a race's traits or an Ability Score Improvement.
bool canRetrain(const Grant& grant) {
    const Entry& entry = *grant.entry;
    if (!grant.active) return false;
    if (grant.role == Role::Proficient) return entry.hasTag(tags::skill) || entry.hasTag(tags::tool);
    if (grant.choice == nullptr || entry.hasTag(tags::improvement) || entry.spell()) return false;
    return grant.role != Role::Increase && (entry.kind == Kind::Feat || grant.origin().kind != Kind::Race);
}

}  // namespace

Grant& LevelReplay::own(const Grant& grant) {
    return *std::ranges::find(m_build->grants, &grant, [](const Grant& other) { return &other; });
}

void LevelReplay::offerLevelSwaps(const HeldClass& advanced) {
    m_build->forEach<effect::Swap>([&](const effect::Swap& swap, const LiveEffect& live) {
        if (live.grant->ofClass != &advanced || live.grant->gainedAt == m_build->level) return;
        const bool grows = std::ranges::any_of(
            m_tasks, [&](const Task& task) { return task.choice != nullptr && task.choice->pool == swap.pool; });
        if (swap.moment != Moment::Level && (swap.moment != Moment::Growth || !grows)) return;
        // Spells are swapped before options, whose prerequisites may name them.
        const bool ofSpells = std::ranges::any_of(
            m_build->grants, [&](const Grant& grant) { return grant.isIn(swap.pool) && grant.entry->spell(); });
        offerSwap(swap, own(*live.grant), ofSpells ? Stage::Spells : Stage::Late);
    });
}

bool LevelReplay::offerRestSwap(const std::string& pool) {
    m_build->forEach<effect::Swap>([&](const effect::Swap& swap, const LiveEffect& live) {
        if (m_restSwap || swap.moment != Moment::Rest || swap.pool != pool) return;
        m_restSwap = true;
        offerSwap(swap, own(*live.grant), Stage::First);
    });
    return m_restSwap;
}

bool LevelReplay::offerTraining() {
    for (const Entry* activity : m_build->catalog->all(Kind::Activity)) {
        if (m_restSwap || !activity->activity() || activity->activity()->work != ActivityKind::Train) continue;
        m_restSwap = true;
        effect::Swap& swap = m_build->madeSwaps.emplace_back();
        swap.pool = trainingSwap;
        swap.name = activity->name;
        offerSwap(swap, record(*activity, Role::SourceOnly, nullptr), Stage::First);
    }
    return m_restSwap;
}

void LevelReplay::offerSwap(const effect::Swap& swap, Grant& owner, Stage stage) {
    Choice& drop = m_build->madeChoices.emplace_back();
    drop.key = m_restSwap ? "drop" : swap.pool + ".drop";
    drop.name = swap.name;
    drop.kind = "swap";
    drop.stage = stage;
    drop.optional = swap.pool != trainingSwap;
    Task& task = enqueue(drop, owner, 1);
    task.purpose = ChoicePurpose::Drop;
    task.swap = &swap;
}

std::optional<Reason> LevelReplay::neededBy(const Grant& grant) {
    if (grant.role != Role::Proficient) return std::nullopt;
    Grant& held = own(grant);
    held.active = false;
    std::optional<Reason> reason;
    for (const Grant& other : m_build->grants) {
        if (!other.active) continue;
        const bool doubled = other.role == Role::Expert && other.entry == grant.entry;
        if (doubled || (other.metPrerequisite && other.entry->definition().prerequisite.entry == grant.entry)) {
            if (!m_build->proficient(*grant.entry))
                reason = {.cause = Cause::NeededBy, .subject = (doubled ? other.parent : &other)->entry->name};
        }
    }
    held.active = true;
    return reason;
}

void LevelReplay::settleSwap(const Task& task) {
    std::vector<const Grant*> held;
    for (const Grant& grant : m_build->grants) {
        const bool inPool = task.swap->pool == trainingSwap
                                ? canRetrain(grant) && std::ranges::find(held, grant.entry, &Grant::entry) == held.end()
                                : grant.isIn(task.swap->pool);
        if (inPool && (m_restSwap || grant.gainedAt < m_build->level)) held.push_back(&grant);
    }
    ChoiceLine line = lineOf(task);
    if (held.empty() && line.picks.empty()) return;
    line.ofSpells = !held.empty() && held.front()->entry->spell();
    line.room = line.picks.empty() ? 1 : 0;
    if (probes(line)) {
        for (const Grant* grant : held)
            m_probe->options[line.path].push_back({.entry = grant->entry, .cost = 1, .refusal = neededBy(*grant)});
    }
    const Grant* dropped = nullptr;
    for (const std::string& pick : line.picks) {
        const auto found = std::ranges::find(held, pick, [](const Grant* grant) { return grant->entry->key; });
        line.pickNames.push_back(found != held.end() ? (*found)->entry->name : pick);
        auto refusal = found != held.end() ? neededBy(**found) : Reason{.cause = Cause::NotHeld};
        if (line.pickNames.size() > 1) refusal = Reason{.cause = Cause::TooMany, .needed = 1};
        if (refusal) {
            m_branchCut = true;
            report(ProblemCode::Choice, line.path, line.pickNames.back(), std::move(*refusal), task.swap->name)
                .subjectId = pick;
        } else {
            dropped = *found;
        }
    }
    m_build->choices.push_back(std::move(line));
    if (dropped != nullptr) askReplacement(task, *dropped);
}

void LevelReplay::askReplacement(const Task& task, const Grant& dropped) {
    const effect::Swap& swap = *task.swap;
    const bool trains = swap.pool == trainingSwap;
    const bool ownList =
        !swap.from.empty() || dropped.choice == nullptr || (trains && dropped.role == Role::Proficient);
    Choice& gain = m_build->madeChoices.emplace_back(ownList ? Choice{} : *dropped.choice);
    if (ownList) {
        gain.from = swap.from;
        gain.role = dropped.role;
        gain.pool = swap.pool;
    }
    if (trains && ownList) {
        Query& from = gain.from.emplace_back();
        from.kind = Kind::Proficiency;
        from.filter.tags = {std::string(dropped.entry->hasTag(tags::skill) ? tags::skill : tags::tool)};
    }
    gain.key = m_restSwap ? "gain" : swap.pool + ".gain";
    gain.name = swap.name;
    gain.kind = "swap";
    gain.stage = Stage::First;
    gain.optional = gain.skipIfEmpty = false;
    for (Query& from : gain.from) {
        if (!dropped.entry->definition().repeatable) from.filter.notIds.push_back(dropped.entry->key);
        if (trains) from.filter.notTags.emplace_back(tags::improvement);
        if (swap.sameLevel && dropped.entry->spell())
            from.minLevel = from.maxLevel = Expression::of(dropped.entry->spell()->level);
    }
    // Two sources may have given the same skill.
    for (const Grant& grant : m_build->grants) {
        if (&grant == &dropped || (grant.role == Role::Proficient && grant.entry == dropped.entry))
            m_build->switchOff(grant);
    }
    enqueue(gain, ownList ? *task.owner : own(*dropped.parent), 1).purpose = ChoicePurpose::Replacement;
}

}  // namespace sheetwright
