#include "evaluation/walk.h"

#include <algorithm>

#include "evaluation/numbers.h"
#include "json/node.h"
#include "packs/reader.h"
#include "sheetwright/format_error.h"

namespace sheetwright {
namespace {

/// Levels past the cap still count, but a file cannot ask for endless work.
constexpr std::size_t mostLevelsWalked = 40;

std::string at(std::string_view list, std::size_t index) { return std::string(list) + "/" + std::to_string(index); }

}  // namespace

std::unique_ptr<Progress> Walk::run(const Catalog& catalog, const Character& character, Probe* probe) {
    auto progress = std::make_unique<Progress>(catalog, character);
    Walk walk(*progress, probe);
    const std::size_t levels = std::min(character.levels.size(), mostLevelsWalked);
    constexpr std::size_t usualEntries = 512;
    progress->latestOfEntry.reserve(usualEntries);
    walk.origin();
    for (std::size_t index = 0; index < std::max<std::size_t>(levels, 1); ++index) {
        if (index < levels) walk.beginLevel(index);
        walk.drain();
        walk.m_creating = false;
        walk.lastingChanges();
        if (probe != nullptr && probe->path && !probe->options.empty()) return progress;
    }
    walk.switchOffLapsed();
    walk.takeGear();
    walk.settleCurrentLists();
    walk.takeCircumstances();
    if (probe != nullptr) return progress;
    // A spell known twice works once, though each way of casting it has its own attack line.
    std::set<const Effect*> seen;
    std::erase_if(progress->effects, [&](const LiveEffect& live) {
        return live.grant->active && live.grant->use != nullptr &&
               !std::holds_alternative<effect::Attack>(live.effect->action) && !seen.insert(live.effect).second;
    });
    Numbers numbers(*progress);
    walk.checkGear(numbers);
    walk.gatherWarnings(numbers);
    walk.warnOfUnknownIds();
    if (progress->grants.size() > mostGrants)
        walk.report(ProblemCode::Level, "", "", {.cause = Cause::TooLarge, .needed = mostGrants}, "Limits");

    walk.reportStrays(character.choices, "/choices");
    for (std::size_t index = 0; index < levels; ++index) {
        walk.reportStrays(character.levels[index].choices, at("/levels", index) + "/choices");
    }
    for (std::size_t index = 0; index < character.changes.size(); ++index) {
        const LastingChange& change = character.changes[index];
        if (change.afterLevel > std::max(1, progress->level)) {
            walk.warn(at("/changes", index), change.label, {.cause = Cause::NotReached, .needed = change.afterLevel},
                      "Lasting changes");
        } else {
            walk.reportStrays(change.choices, at("/changes", index) + "/choices");
        }
    }
    walk.reportStrays(character.prepared, "/prepared");
    walk.reportStrays(character.copied, "/copied");
    return progress;
}

void Walk::origin() {
    m_origin = m_place = {.path = "/choices", .picks = &m_character->choices, .level = 0};
    for (const Kind kind : {Kind::Stat, Kind::Rule}) {
        for (const Definition* rule : m_progress->catalog->all(kind)) give(*rule, nullptr);
    }
    for (const std::string& pack : m_character->packs) {
        const Words& loaded = m_progress->catalog->packs();
        if (std::ranges::find(loaded, pack) == loaded.end())
            report(ProblemCode::Unknown, "/packs", pack, {.cause = Cause::MissingPack}, "Packs");
    }
    checkArray();
    if (const Definition* race = named(Kind::Race, m_character->race, "/race", "Choose a Race")) {
        if (race->parent != nullptr) give(definitionOf(*race->parent), nullptr);
        give(*race, nullptr);
    }
    if (const Definition* background = named(Kind::Background, m_character->background, "/background", "Backgrounds")) {
        give(*background, nullptr);
    }
}

void Walk::checkArray() {
    if (!m_character->abilities) return;
    std::vector<int> scores(m_character->abilities->values.begin(), m_character->abilities->values.end());
    std::ranges::sort(scores, std::greater{});
    Reason reason{.cause = Cause::NotAnArray};
    for (const Definition* array : m_progress->catalog->all(Kind::Array)) {
        if (array->scores == scores) {
            give(*array, nullptr);
            return;
        }
        std::string listed;
        for (const int score : array->scores) listed += (listed.empty() ? "" : ", ") + std::to_string(score);
        reason.parts.push_back({.subject = listed});
    }
    m_branchCut = true;
    report(ProblemCode::AbilityArray, "/abilities", "", std::move(reason), "Determine Ability Scores");
}

const Definition* Walk::named(Kind kind, const std::string& id, const std::string& path, const std::string& rule) {
    if (id.empty() && kind != Kind::Class) return nullptr;
    const Definition* entry = m_progress->catalog->find(kind, id);
    const bool reported = entry != nullptr && std::ranges::find(m_progress->problems, entry->name, &Problem::subject) !=
                                                  m_progress->problems.end();
    if (entry != nullptr && !reported && m_character->campaign.bans(*entry))
        report(ProblemCode::Unavailable, path, *entry, {.cause = Cause::BannedByCampaign}, rule);
    if (entry != nullptr && entry->banned.empty() && !entry->hidden) return entry;
    m_branchCut = true;
    const Definitions& meanings = m_progress->catalog->withKey(id);
    const auto banned =
        std::ranges::find_if(meanings, [](const Definition* meaning) { return !meaning->banned.empty(); });
    const std::string& subject = banned != meanings.end() ? (*banned)->name : id;
    if (std::ranges::find(m_progress->problems, subject, &Problem::subject) != m_progress->problems.end())
        return nullptr;
    if (banned != meanings.end()) {
        report(ProblemCode::Unavailable, path, **banned, {.cause = Cause::Banned, .subject = (*banned)->banned}, rule);
    } else {
        report(ProblemCode::Unknown, path, subject, unknownId(kind, id), rule);
    }
    return nullptr;
}

std::optional<Reason> Walk::classRefusal(const Progress& progress, const Definition& entry) {
    if (progress.classes.empty() || progress.levelIn(&entry) > 0 || !progress.character->abilities) return std::nullopt;
    const Scope scope{.progress = &progress};
    Reason reason{.cause = Cause::NeedsAll};
    if (!scope.holds(entry.prerequisite)) reason.parts.push_back(scope.explain(entry.prerequisite));
    for (const ClassProgress& held : progress.classes) {
        if (scope.holds(held.entry->toLeave)) continue;
        reason.parts.push_back(
            {.cause = Cause::ToLeave, .subject = held.entry->name, .parts = {scope.explain(held.entry->toLeave)}});
    }
    if (reason.parts.empty()) return std::nullopt;
    return reason.parts.size() == 1 ? reason.parts.front() : reason;
}

void Walk::beginLevel(std::size_t index) {
    const Level& level = m_character->levels[index];
    const std::string path = at("/levels", index);
    m_place = {.path = path + "/choices", .picks = &level.choices, .level = static_cast<int>(index) + 1};
    if (const int cap = m_character->campaign.levelCap; m_place.level == cap + 1) {
        report(ProblemCode::Level, path, "", {.cause = Cause::PastLevelCap, .needed = cap}, "Advancing in Level");
    }
    const Definition* entry = named(Kind::Class, level.classId, path + "/class", "Choose a Class");
    if (auto refusal = entry != nullptr ? classRefusal(*m_progress, *entry) : std::nullopt) {
        report(ProblemCode::Multiclass, path, *entry, std::move(*refusal), "Multiclassing");
    }
    m_progress->level = m_place.level;

    auto& classes = m_progress->classes;
    const auto held = std::ranges::find(classes, entry, &ClassProgress::entry);
    ClassProgress* advanced = held != classes.end() ? &*held : nullptr;
    if (advanced != nullptr) ++advanced->level;
    // By index, since catching up adds grants.
    const std::size_t before = m_progress->grants.size();
    for (std::size_t next = 0; next != before; ++next) catchUp(m_progress->grants[next]);
    if (entry == nullptr) return;

    takeHitDie(level, *entry, path);
    if (advanced != nullptr) {
        offerLevelSwaps(*advanced);
        return;
    }
    Grant& grant = record(*entry, Role::Holding, nullptr);
    grant.fromOrigin = false;
    grant.ofClass = &classes.emplace_back(ClassProgress{.entry = entry, .level = 1, .first = index == 0});
    activate(grant);
}

void Walk::takeHitDie(const Level& level, const Definition& ofClass, const std::string& path) {
    int points = (ofClass.hitDie / 2) + 1;
    if (level.hitDie && (*level.hitDie < 1 || *level.hitDie > ofClass.hitDie)) {
        report(ProblemCode::HitDie, path + "/hit_die", ofClass,
               {.cause = Cause::BadRoll, .needed = ofClass.hitDie, .actual = *level.hitDie}, "Hit Points");
    } else if (const Tally& settings = m_character->campaign.settings;
               level.hitDie && settings.contains("fixed-hit-points") && settings.at("fixed-hit-points") > 0) {
        report(ProblemCode::HitDie, path + "/hit_die", ofClass, {.cause = Cause::NoRolls}, "Hit Points");
    } else if (level.hitDie) {
        points = *level.hitDie;
    }
    m_progress->hitDice.push_back({.ofClass = &ofClass, .points = m_progress->level == 1 ? ofClass.hitDie : points});
}

void Walk::lastingChanges() {
    for (std::size_t index = 0; index < m_character->changes.size(); ++index) {
        const LastingChange& change = m_character->changes[index];
        if (std::max(1, change.afterLevel) != std::max(1, m_progress->level)) continue;
        const std::string path = at("/changes", index);
        m_place = {.path = path + "/choices", .picks = &change.choices, .level = m_progress->level};
        lastingChange(change, path);
        drain();
        m_restSwap = false;
    }
}

void Walk::lastingChange(const LastingChange& change, const std::string& path) {
    const std::string rule = "Lasting changes";
    if (!change.swap.empty() && !(change.swap == trainingSwap ? offerTraining() : offerRestSwap(change.swap))) {
        m_branchCut = true;
        report(ProblemCode::Change, path, change.swap, {.cause = Cause::NoSuchSwap}, rule);
    }
    if (const Definition* event = named(Kind::Event, change.event, path + "/event", rule)) give(*event, nullptr);
    if (change.effects.empty()) return;
    try {
        Definition& gift =
            m_progress->madeEntries.emplace_back(readGift(*m_progress->catalog, change.label, change.effects));
        gift.text.parts.emplace_back().literal = gift.summary = change.note;
        give(gift, nullptr);
        warn(path, change.label, {.cause = Cause::Gift}, rule);
    } catch (const FormatError& error) {
        report(ProblemCode::Change, path + "/effects", change.label, {.cause = Cause::BadGift, .subject = error.what()},
               rule);
    }
}

void Walk::switchOffLapsed() {
    // All are found before any is switched off, so that one loss does not cause the next.
    std::vector<const Grant*> lapsed;
    for (const Grant& grant : m_progress->grants) {
        if (!grant.active || !grant.metPrerequisite || grant.entry->kind == Kind::Archetype) continue;
        const Scope scope = scopeOf(*grant.parent);
        if (scope.holds(grant.entry->prerequisite)) continue;
        lapsed.push_back(&grant);
        warn(pathOf(grant), grant.entry->name,
             {.cause = Cause::Lapsed, .parts = {scope.explain(grant.entry->prerequisite)}}, grant.entry->name);
    }
    for (const Grant* grant : lapsed) m_progress->switchOff(*grant);
}

void Walk::takeCircumstances() {
    const PlayState& state = m_character->state;
    for (const std::string& id : state.conditions) {
        const Definition* condition = m_progress->catalog->find(Kind::Condition, id);
        if (condition != nullptr && !m_progress->has(*condition, Role::Holding)) give(*condition, nullptr);
    }
    for (const std::string& id : state.switchedOn) {
        for (const Kind kind : {Kind::Lifestyle, Kind::Activity}) {
            if (const Definition* entry = m_progress->catalog->find(kind, id)) give(*entry, nullptr);
        }
    }
}

}  // namespace sheetwright
