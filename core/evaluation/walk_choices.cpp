#include <algorithm>

#include "evaluation/level_replay.h"
#include "evaluation/numbers.h"
#include "json/node.h"

namespace sheetwright {
namespace {

/// There is no limit to copying spells but the purse.
constexpr int unlimitedCopies = 1000;

/// How much a choice grows between two levels. Only a table grows; a formula is read once.
int growth(const Choice& choice, const Scope& scope, int fromLevel) {
    const bool opensNow = fromLevel == 0 || fromLevel < choice.level;
    if (opensNow) return scope.value(choice.count);
    if (choice.count.op != Expression::Op::Table) return 0;
    const int before = evaluate(choice.count, [&](const Expression& variable) {
        return variable.variable == Variable::Level ? fromLevel : scope.value(variable);
    });
    return scope.value(choice.count) - before;
}

std::string headingOf(const Choice& choice, const Grant& owner) {
    return owner.entry->kind == Kind::Class || owner.entry->kind == Kind::Array ? owner.entry->name + ": " + choice.name
                                                                                : owner.entry->name;
}

}  // namespace

void LevelReplay::openChoices(Grant& grant, int fromLevel) {
    const Scope scope = scopeOf(grant);
    for (const Choice& choice : grant.entry->definition().choices) {
        if (choice.timing != ChoiceTiming::Level || choice.level > grant.settledLevel) continue;
        const int count = growth(choice, scope, fromLevel);
        const bool recounts = choice.stage == Stage::Recount && fromLevel == 0;
        if ((count <= 0 && !recounts) || !holdsOnGain(choice.onGain, grant)) continue;
        Task task = enqueue(choice, grant, count);
        if (recounts) {
            task.stage = Stage::Provisional;
            m_tasks.push_back(std::move(task));
        }
    }
}

LevelReplay::Task& LevelReplay::enqueue(const Choice& choice, Grant& owner, int count) {
    Task task{.stage = choice.stage,
              .owner = &owner,
              .choice = &choice,
              .count = count,
              .place = m_creating && owner.fromOrigin ? m_origin : m_place,
              .key = choice.key};
    for (int twin = 2; !m_paths.insert(task.path = task.place.path + "/" + pointerToken(task.key)).second; ++twin) {
        task.key = choice.key + "-" + std::to_string(twin);
    }
    return m_tasks.emplace_back(std::move(task));
}

void LevelReplay::resolvePending() {
    while (!m_tasks.empty()) {
        const auto next = std::ranges::min_element(m_tasks, {}, &Task::stage);
        Task task = std::move(*next);
        m_tasks.erase(next);
        if (!task.owner->active) continue;
        if (task.choice == nullptr) {
            activate(*task.owner);
        } else if (task.purpose == ChoicePurpose::Drop) {
            settleSwap(task);
        } else if (task.stage == Stage::Provisional) {
            settleProvisionally(task);
        } else {
            if (task.stage == Stage::Recount) {
                for (Grant* grant : std::exchange(m_provisional, {})) grant->active = false;
                task.count = scopeOf(*task.owner).value(task.choice->count);
            }
            resolveChoice(task);
        }
    }
}

const Picks& LevelReplay::picksOf(const Task& task) {
    static const Picks none;
    const auto found = task.place.picks->find(task.key);
    return found == task.place.picks->end() ? none : found->second;
}

ChoiceLine LevelReplay::lineOf(const Task& task) {
    const Choice& choice = *task.choice;
    return {.path = task.path,
            .name = choice.name,
            .kind = choice.kind,
            .source = choice.source.empty() ? std::string(idOf(task.owner->origin().kind)) : choice.source,
            .owner = task.owner->entry,
            .level = task.place.level,
            .timing = choice.timing,
            .purpose = task.purpose,
            .count = task.count,
            .room = task.count,
            .optional = choice.optional,
            .repeats = choice.repeats,
            .ofSpells = !choice.from.empty() && choice.from.front().kind == Kind::Spell,
            .picks = picksOf(task),
            .pickNames = {}};
}

/// A choice whose size the level's feat may change lends its picks to that feat's prerequisite first, but only
/// those that are affordable without the feat.
void LevelReplay::settleProvisionally(const Task& task) {
    const Offer offer(*task.choice, scopeOf(*task.owner), scopeOf(*task.owner).value(task.choice->count), {});
    for (const std::string& pick : picksOf(task)) {
        const Entry* entry = offer.resolve(pick);
        if (entry != nullptr && task.choice->role == Role::Proficient && !offer.obstacle(*entry)) {
            m_provisional.push_back(&record(*entry, Role::Proficient, task.owner));
        }
    }
}

Offer LevelReplay::offerOf(const Task& task) {
    const Scope scope = scopeOf(*task.owner);
    std::vector<Offer::QuotaRoom> quotas;
    m_build->forEach<effect::Quota>([&](const effect::Quota& quota, const LiveEffect& live) {
        if (quota.pool != task.choice->pool) return;
        int needed = std::clamp(scope.from(*live.grant).value(quota.count), 0, std::max(0, task.count));
        if (task.purpose == ChoicePurpose::Replacement) {
            // A swap is bound only if it would leave the pool short of all that earlier levels asked.
            const auto kept = std::ranges::count_if(m_build->grants, [&](const Grant& grant) {
                return grant.isIn(quota.pool) && scope.matches(quota.filter, *grant.entry);
            });
            needed = kept < m_quotaOwed[&quota] ? 1 : 0;
        } else {
            m_quotaOwed[&quota] += needed;
        }
        quotas.push_back({.quota = &quota, .needed = needed, .free = task.count - needed});
    });
    return {*task.choice, scope, task.count, std::move(quotas)};
}

void LevelReplay::resolveChoice(const Task& task) {
    if (task.count <= 0 && picksOf(task).empty()) return;
    Offer offer = offerOf(task);
    const std::size_t index = m_build->choices.size();
    m_build->choices.push_back(lineOf(task));
    for (const std::string& pick : picksOf(task)) judge(task, offer, index, pick);

    ChoiceLine& line = m_build->choices[index];
    line.room = std::max(0, offer.room());
    if (line.room > 0 && task.choice->skipIfEmpty && !offer.hasLegalCandidate()) line.room = 0;
    if (task.choice->listed) std::ranges::copy(offer.candidates(), std::back_inserter(line.listed));
    if (probes(line)) listOptions(offer, index);
}

void LevelReplay::judge(const Task& task, Offer& offer, std::size_t line, const std::string& pick) {
    const Entry* entry = offer.resolve(pick);
    const std::string& name = entry != nullptr ? entry->name : pick;
    m_build->choices[line].pickNames.push_back(name);
    const auto refuse = [&](ProblemCode code, Reason reason) {
        report(code, task.path, name, std::move(reason), headingOf(*task.choice, *task.owner)).subjectId = pick;
    };
    auto obstacle = entry != nullptr ? offer.obstacle(*entry) : Reason{.cause = Cause::UnknownId};
    if (obstacle) {
        const Cause cause = obstacle->cause;
        const auto& problems = m_build->problems;
        const bool saidAlready = cause == Cause::TooMany && !problems.empty() && problems.back().path == task.path;
        m_branchCut = m_branchCut || task.choice->role == Role::Holding;
        if (cause == Cause::UnknownId) {
            if (!task.choice->from.empty()) obstacle = unknownId(task.choice->from.front().kind, pick);
            refuse(ProblemCode::Unknown, std::move(*obstacle));
        } else if (!saidAlready) {
            refuse(cause == Cause::Banned || cause == Cause::BannedByCampaign ? ProblemCode::Unavailable
                                                                              : ProblemCode::Choice,
                   std::move(*obstacle));
        }
        return;
    }
    // A pick that only lacks its prerequisite still counts, so that one mistake stays one problem.
    auto unmet = offer.unmetPrerequisite(*entry);
    const bool met = !unmet;
    if (unmet) refuse(ProblemCode::Choice, std::move(*unmet));
    offer.take(*entry);
    accept(task, *entry, line).metPrerequisite = met && task.choice->role == Role::Holding;
}

Grant& LevelReplay::accept(const Task& task, const Entry& entry, std::size_t line) {
    const Choice& choice = *task.choice;
    const bool doubles =
        choice.role == Role::Proficient && choice.ifKnown == IfKnown::Expertise && m_build->proficient(entry);
    Grant& grant = record(entry, doubles ? Role::Expert : choice.role, task.owner);
    grant.choice = &choice;
    grant.line = line;
    if (grant.role == Role::Holding || (grant.role == Role::Proficient && entry.kind == Kind::Proficiency))
        activate(grant);
    if (grant.role == Role::Spell || grant.role == Role::Prepared) learn(grant, choice.spellUse);
    if (const auto ability = grant.role == Role::Increase ? abilityFromId(entry.id) : std::nullopt)
        raise(*ability, choice.raise, grant);
    if (const auto extra = choice.effectsByPick.find(entry.key); extra != choice.effectsByPick.end()) {
        // They are credited to the entry that asked, and end with the pick.
        Grant& asker = record(*task.owner->entry, Role::SourceOnly, &grant);
        asker.ability = task.owner->ability;
        for (const Effect& effect : extra->second) apply(effect, asker);
    }
    for (const Choice& next : choice.then) {
        if (next.timing == ChoiceTiming::Level && holdsOnGain(next.onGain, grant))
            enqueue(next, grant, scopeOf(grant).value(next.count));
    }
    return grant;
}

void LevelReplay::settleCurrentLists() {
    // Copies come first, since they can be prepared.
    for (const ChoiceTiming timing : {ChoiceTiming::Copied, ChoiceTiming::Prepared}) {
        const bool copies = timing == ChoiceTiming::Copied;
        Numbers numbers(*m_build);
        m_numbers = &numbers;
        m_place = {.path = copies ? "/copied" : "/prepared",
                   .picks = copies ? &m_character->copied : &m_character->prepared,
                   .level = 0};
        std::set<const Choice*> opened;  // A spell known twice still has one familiar.
        const auto open = [&](const std::vector<Choice>& choices, Grant& owner) {
            for (const Choice& choice : choices) {
                const Scope scope = scopeOf(owner);
                if (choice.timing != timing || choice.level > m_build->levelOf(owner) || !scope.holds(choice.onGain))
                    continue;
                if (opened.insert(&choice).second)
                    enqueue(choice, owner, copies ? unlimitedCopies : scope.value(choice.count));
            }
        };
        for (Grant& grant : m_build->grants) {
            if (!grant.active) continue;
            if (grant.role == Role::Holding || grant.use != nullptr) open(grant.entry->definition().choices, grant);
            if (grant.choice != nullptr) open(grant.choice->then, grant);
        }
        resolvePending();
        m_numbers = nullptr;
    }
}

bool LevelReplay::probes(const ChoiceLine& line) const {
    if (m_probe == nullptr) return false;
    return m_probe->path ? *m_probe->path == line.path : line.room > 0 && line.timing != ChoiceTiming::Copied;
}

void LevelReplay::listOptions(const Offer& offer, std::size_t line) {
    std::vector<const Grant*> later;
    for (const Grant& grant : m_probe->finished->grants) {
        if (grant.choice != nullptr && grant.line > line && grant.choice->ifKnown == IfKnown::Repick)
            later.push_back(&grant);
    }
    std::vector<Option>& options = m_probe->options[m_build->choices[line].path];
    for (const Entry* entry : offer.candidates()) {
        Option option{.entry = entry, .cost = offer.cost(*entry), .refusal = offer.refusal(*entry)};
        if (!option.refusal || option.refusal->cause == Cause::TooMany) {
            const auto clash =
                std::ranges::find_if(later, [&](const Grant* grant) { return offer.repeats(*entry, *grant); });
            if (clash != later.end()) option.refusal = Reason{.cause = Cause::TakenLater, .actual = (*clash)->gainedAt};
        }
        options.push_back(std::move(option));
    }
}

}  // namespace sheetwright
