#include "evaluation/level_replay.h"

#include <algorithm>

#include "evaluation/numbers.h"
#include "json/node.h"
#include "packs/reader.h"
#include "sheetwright/json/format_error.h"

namespace sheetwright {
namespace {

/// Levels past the cap still count, but a file cannot ask for endless work.
constexpr std::size_t mostLevelsWalked = 40;

std::string at(std::string_view list, std::size_t index) { return std::string(list) + "/" + std::to_string(index); }

}  // namespace

std::unique_ptr<BuildState> LevelReplay::run(const Catalog& catalog, const Character& character, OptionRequest* probe) {
    auto build = std::make_unique<BuildState>(catalog, character);
    LevelReplay walk(*build, probe);
    const std::size_t levels = std::min(character.levels.size(), mostLevelsWalked);
    constexpr std::size_t usualEntries = 512;
    build->latestOfEntry.reserve(usualEntries);
    walk.origin();
    for (std::size_t index = 0; index < std::max<std::size_t>(levels, 1); ++index) {
        if (index < levels) walk.beginLevel(index);
        walk.resolvePending();
        walk.m_creating = false;
        walk.lastingChanges();
        if (probe != nullptr && probe->path && !probe->options.empty()) return build;
    }
    walk.switchOffLapsed();
    walk.takeGear();
    walk.settleCurrentLists();
    walk.takeCircumstances();
    if (probe != nullptr) return build;
    // A spell known twice works once, though each way of casting it has its own attack line.
    std::set<const Effect*> seen;
    std::erase_if(build->effects, [&](const LiveEffect& live) {
        return live.grant->active && live.grant->use != nullptr &&
               !std::holds_alternative<effect::Attack>(live.effect->action) && !seen.insert(live.effect).second;
    });
    Numbers numbers(*build);
    walk.checkGear(numbers);
    walk.gatherWarnings(numbers);
    walk.warnOfUnknownIds();
    if (build->grants.size() > mostGrants)
        walk.report(ProblemCode::Level, "", "", {.cause = Cause::TooLarge, .needed = mostGrants}, "Limits");

    walk.reportStrays(character.choices, "/choices");
    for (std::size_t index = 0; index < levels; ++index) {
        walk.reportStrays(character.levels[index].choices, at("/levels", index) + "/choices");
    }
    for (std::size_t index = 0; index < character.changes.size(); ++index) {
        const LastingChange& change = character.changes[index];
        if (change.afterLevel > std::max(1, build->level)) {
            walk.warn(at("/changes", index), change.label, {.cause = Cause::NotReached, .needed = change.afterLevel},
                      "Lasting changes");
        } else {
            walk.reportStrays(change.choices, at("/changes", index) + "/choices");
        }
    }
    walk.reportStrays(character.prepared, "/prepared");
    walk.reportStrays(character.copied, "/copied");
    return build;
}

void LevelReplay::origin() {
    m_origin = m_place = {.path = "/choices", .picks = &m_character->choices, .level = 0};
    for (const Kind kind : {Kind::Stat, Kind::Rule}) {
        for (const Entry* rule : m_build->catalog->all(kind)) give(*rule, nullptr);
    }
    for (const std::string& pack : m_character->packs) {
        const Words& loaded = m_build->catalog->packs();
        if (std::ranges::find(loaded, pack) == loaded.end())
            report(ProblemCode::Unknown, "/packs", pack, {.cause = Cause::MissingPack}, "Packs");
    }
    checkArray();
    if (const Entry* race = named(Kind::Race, m_character->race, "/race", "Choose a Race")) {
        if (race->parent != nullptr) give(*race->parent, nullptr);
        give(*race, nullptr);
    }
    if (const Entry* background = named(Kind::Background, m_character->background, "/background", "Backgrounds")) {
        give(*background, nullptr);
    }
}

void LevelReplay::checkArray() {
    if (!m_character->abilities) return;
    std::vector<int> scores(m_character->abilities->values.begin(), m_character->abilities->values.end());
    std::ranges::sort(scores, std::greater{});
    Reason reason{.cause = Cause::NotAnArray};
    for (const Entry* array : m_build->catalog->all(Kind::Array)) {
        if (array->definition().scores == scores) {
            give(*array, nullptr);
            return;
        }
        std::string listed;
        for (const int score : array->definition().scores)
            listed += (listed.empty() ? "" : ", ") + std::to_string(score);
        reason.parts.push_back({.subject = listed});
    }
    m_branchCut = true;
    report(ProblemCode::AbilityArray, "/abilities", "", std::move(reason), "Determine Ability Scores");
}

const Entry* LevelReplay::named(Kind kind, const std::string& id, const std::string& path, const std::string& rule) {
    if (id.empty() && kind != Kind::Class) return nullptr;
    const Entry* entry = m_build->catalog->find(kind, id);
    const bool reported = entry != nullptr && std::ranges::find(m_build->problems, entry->name, &Problem::subject) !=
                                                  m_build->problems.end();
    if (entry != nullptr && !reported && m_character->campaign.bans(*entry))
        report(ProblemCode::Unavailable, path, *entry, {.cause = Cause::BannedByCampaign}, rule);
    if (entry != nullptr && entry->banned.empty() && !entry->hidden) return entry;
    m_branchCut = true;
    const Entries& meanings = m_build->catalog->withKey(id);
    const auto banned = std::ranges::find_if(meanings, [](const Entry* meaning) { return !meaning->banned.empty(); });
    const std::string& subject = banned != meanings.end() ? (*banned)->name : id;
    if (std::ranges::find(m_build->problems, subject, &Problem::subject) != m_build->problems.end()) return nullptr;
    if (banned != meanings.end()) {
        report(ProblemCode::Unavailable, path, **banned, {.cause = Cause::Banned, .subject = (*banned)->banned}, rule);
    } else {
        report(ProblemCode::Unknown, path, subject, unknownId(kind, id), rule);
    }
    return nullptr;
}

std::optional<Reason> LevelReplay::classRefusal(const BuildState& build, const Entry& entry) {
    if (build.classes.empty() || build.levelIn(&entry) > 0 || !build.character->abilities) return std::nullopt;
    const Scope scope{.build = &build};
    Reason reason{.cause = Cause::NeedsAll};
    if (!scope.holds(entry.definition().prerequisite))
        reason.parts.push_back(scope.explain(entry.definition().prerequisite));
    for (const HeldClass& held : build.classes) {
        if (scope.holds(held.entry->definition().toLeave)) continue;
        reason.parts.push_back({.cause = Cause::ToLeave,
                                .subject = held.entry->name,
                                .parts = {scope.explain(held.entry->definition().toLeave)}});
    }
    if (reason.parts.empty()) return std::nullopt;
    return reason.parts.size() == 1 ? reason.parts.front() : reason;
}

void LevelReplay::beginLevel(std::size_t index) {
    const Level& level = m_character->levels[index];
    const std::string path = at("/levels", index);
    m_place = {.path = path + "/choices", .picks = &level.choices, .level = static_cast<int>(index) + 1};
    if (const int cap = m_character->campaign.levelCap; m_place.level == cap + 1) {
        report(ProblemCode::Level, path, "", {.cause = Cause::PastLevelCap, .needed = cap}, "Advancing in Level");
    }
    const Entry* entry = named(Kind::Class, level.classId, path + "/class", "Choose a Class");
    if (auto refusal = entry != nullptr ? classRefusal(*m_build, *entry) : std::nullopt) {
        report(ProblemCode::Multiclass, path, *entry, std::move(*refusal), "Multiclassing");
    }
    m_build->level = m_place.level;

    auto& classes = m_build->classes;
    const auto held = std::ranges::find(classes, entry, &HeldClass::entry);
    HeldClass* advanced = held != classes.end() ? &*held : nullptr;
    if (advanced != nullptr) ++advanced->level;
    // By index, since catching up adds grants.
    const std::size_t before = m_build->grants.size();
    for (std::size_t next = 0; next != before; ++next) catchUp(m_build->grants[next]);
    if (entry == nullptr) return;

    takeHitDie(level, *entry, path);
    if (advanced != nullptr) {
        offerLevelSwaps(*advanced);
        return;
    }
    Grant& grant = record(*entry, Role::Holding, nullptr);
    grant.fromOrigin = false;
    grant.ofClass = &classes.emplace_back(HeldClass{.entry = entry, .level = 1, .first = index == 0});
    activate(grant);
}

void LevelReplay::takeHitDie(const Level& level, const Entry& ofClass, const std::string& path) {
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
    m_build->hitDice.push_back({.ofClass = &ofClass, .points = m_build->level == 1 ? ofClass.hitDie : points});
}

void LevelReplay::lastingChanges() {
    for (std::size_t index = 0; index < m_character->changes.size(); ++index) {
        const LastingChange& change = m_character->changes[index];
        if (std::max(1, change.afterLevel) != std::max(1, m_build->level)) continue;
        const std::string path = at("/changes", index);
        m_place = {.path = path + "/choices", .picks = &change.choices, .level = m_build->level};
        lastingChange(change, path);
        resolvePending();
        m_restSwap = false;
    }
}

void LevelReplay::lastingChange(const LastingChange& change, const std::string& path) {
    const std::string rule = "Lasting changes";
    if (!change.swap.empty() && !(change.swap == trainingSwap ? offerTraining() : offerRestSwap(change.swap))) {
        m_branchCut = true;
        report(ProblemCode::Change, path, change.swap, {.cause = Cause::NoSuchSwap}, rule);
    }
    if (const Entry* event = named(Kind::Event, change.event, path + "/event", rule)) give(*event, nullptr);
    if (change.effects.empty()) return;
    try {
        Entry& gift = m_build->madeEntries.emplace_back(readGift(*m_build->catalog, change.label, change.effects));
        gift.editDefinition().text.parts.emplace_back().literal = gift.editDetails().summary = change.note;
        give(gift, nullptr);
        warn(path, change.label, {.cause = Cause::Gift}, rule);
    } catch (const FormatError& error) {
        report(ProblemCode::Change, path + "/effects", change.label, {.cause = Cause::BadGift, .subject = error.what()},
               rule);
    }
}

void LevelReplay::switchOffLapsed() {
    // All are found before any is switched off, so that one loss does not cause the next.
    std::vector<const Grant*> lapsed;
    for (const Grant& grant : m_build->grants) {
        if (!grant.active || !grant.metPrerequisite || grant.entry->kind == Kind::Archetype) continue;
        const Scope scope = scopeOf(*grant.parent);
        if (scope.holds(grant.entry->definition().prerequisite)) continue;
        lapsed.push_back(&grant);
        warn(pathOf(grant), grant.entry->name,
             {.cause = Cause::Lapsed, .parts = {scope.explain(grant.entry->definition().prerequisite)}},
             grant.entry->name);
    }
    for (const Grant* grant : lapsed) m_build->switchOff(*grant);
}

void LevelReplay::takeCircumstances() {
    const PlayState& state = m_character->state;
    for (const std::string& id : state.conditions) {
        const Entry* condition = m_build->catalog->find(Kind::Condition, id);
        if (condition != nullptr && !m_build->has(*condition, Role::Holding)) give(*condition, nullptr);
    }
    for (const std::string& id : state.switchedOn) {
        for (const Kind kind : {Kind::Lifestyle, Kind::Activity}) {
            if (const Entry* entry = m_build->catalog->find(kind, id)) give(*entry, nullptr);
        }
    }
}

}  // namespace sheetwright
