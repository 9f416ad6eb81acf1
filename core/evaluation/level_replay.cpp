#include "evaluation/level_replay.h"

#include <algorithm>
#include <set>

#include "evaluation/carried_gear.h"
#include "evaluation/current_lists.h"
#include "evaluation/final_checks.h"
#include "evaluation/gear_checks.h"
#include "evaluation/gear_effects.h"
#include "evaluation/retraining.h"
#include "evaluation/sheet_paths.h"
#include "packs/reader.h"
#include "sheetwright/json/format_error.h"

namespace sheetwright {
namespace {

constexpr const char* lastingChangesRule = "Lasting changes";

/// What an array asks of the scores.
Reason demandOf(const ArrayFacts& array) {
    if (!array.isFixed()) {
        Reason range{.cause = Cause::ScoresWithin, .needed = array.lowest(), .actual = array.highest()};
        if (array.prices.empty()) return range;
        return {.cause = Cause::ScoresBought, .needed = array.budget, .parts = {std::move(range)}};
    }
    std::string text;
    for (const int score : array.scores) text += (text.empty() ? "" : ", ") + std::to_string(score);
    return {.subject = std::move(text)};
}

bool forbidsHitDieRolls(const Campaign& campaign) {
    const auto setting = campaign.settings.find("fixed-hit-points");
    return setting != campaign.settings.end() && setting->second > 0;
}

/// A gift may be only words.
bool isGift(const LastingChange& change) {
    const bool hasWords = !change.label.empty() || !change.note.empty();
    return !change.effects.empty() || (hasWords && change.swap.empty() && change.event.empty());
}

/// A spell known twice works once, though each way of casting it has its own attack line.
void removeRepeatedSpellEffects(BuildState& build) {
    std::set<const Effect*> seen;
    std::erase_if(build.effects, [&](const LiveEffect& live) {
        const Grant& grant = *live.grant;
        const bool isPartOfSpell =
            grant.entry->kind == Kind::Feature && grant.parent != nullptr && grant.parent->use != nullptr;
        const bool ofSpell = grant.active && (grant.use != nullptr || isPartOfSpell);
        if (!ofSpell || std::holds_alternative<effect::Attack>(live.effect->action)) return false;
        const bool isFirst = seen.insert(live.effect).second;
        return !isFirst;
    });
}

}  // namespace

std::unique_ptr<BuildState> LevelReplay::run(const Catalog& catalog, const Character& character) {
    auto build = std::make_unique<BuildState>(catalog, character);
    LevelReplay(*build, nullptr).replayAll();
    return build;
}

OptionsByPath LevelReplay::optionsIn(const BuildState& finished, std::optional<std::string_view> path) {
    OptionRequest request{.path = path, .finished = &finished, .options = {}};
    BuildState again(*finished.catalog, *finished.character);
    LevelReplay(again, &request).replayAll();
    return std::move(request.options);
}

Entries LevelReplay::offeredAt(const BuildState& finished, const std::string& path) {
    OptionsByPath options = optionsIn(finished, path);
    Entries offered;
    for (const Option& option : options[path]) {
        if (!option.refusal) offered.push_back(option.entry);
    }
    return offered;
}

LevelReplay::LevelReplay(BuildState& build, OptionRequest* request)
    : m_build(&build),
      m_character(build.character),
      m_request(request),
      m_log(build),
      m_queue(build),
      m_granter(build, m_queue, m_log),
      m_swaps(build, m_queue, m_log, m_granter, request),
      m_resolver(build, m_queue, m_log, m_granter, m_swaps, request) {}

void LevelReplay::replayAll() {
    const std::size_t levels = std::min(m_character->levels.size(), mostLevelsReplayed);
    takeOrigin();
    // The origin's choices are resolved with the first level's, so a character without levels needs one pass too.
    const std::size_t passes = std::max<std::size_t>(levels, 1);
    for (std::size_t index = 0; index < passes; ++index) {
        if (index < levels) takeLevel(index);
        m_resolver.resolvePending();
        m_queue.endCreation();
        takeLastingChanges();
        if (m_request != nullptr && m_request->isAnswered()) return;
    }
    switchOffLapsedPicks();

    resolveCarriedGear(*m_build, m_log);
    checkAttunementRequirements(*m_build, m_log);
    applyGearEffects(*m_build, m_queue, m_granter, m_resolver);
    resolveCurrentLists(*m_build, m_queue, m_granter, m_resolver);
    takeCircumstances();
    applySwitchedGrants(*m_build, m_granter);
    if (m_request != nullptr) return;

    removeRepeatedSpellEffects(*m_build);
    runFinalChecks(*m_build, m_queue, m_log);
}

const Entry* LevelReplay::findChosen(Kind kind, const std::string& id, const std::string& path,
                                     const std::string& rule) {
    // The others may be left open, but a level without a class is a mistake.
    if (id.empty() && kind != Kind::Class) return nullptr;
    const Entry* entry = m_log.findOrReport(kind, id, path, rule);
    if (entry == nullptr) m_log.excuseUnaskedPicks();
    return entry;
}

void LevelReplay::takeOrigin() {
    for (const Kind kind : {Kind::Stat, Kind::Rule}) {
        for (const Entry* entry : m_build->catalog->all(kind)) m_granter.give(*entry, nullptr);
    }
    const Words& loadedPacks = m_build->catalog->packs();
    for (const std::string& pack : m_character->packs) {
        if (std::ranges::find(loadedPacks, pack) == loadedPacks.end())
            m_log.report(ProblemCode::Unknown, "/packs", pack, {.cause = Cause::MissingPack}, "Packs");
    }
    takeAbilityArray();
    if (const Entry* race = findChosen(Kind::Race, m_character->race, "/race", "Choose a Race")) {
        if (race->parent != nullptr) m_granter.give(*race->parent, nullptr);
        m_granter.give(*race, nullptr);
    }
    if (const Entry* background = findChosen(Kind::Background, m_character->background, "/background", "Backgrounds"))
        m_granter.give(*background, nullptr);
}

void LevelReplay::takeAbilityArray() {
    if (!m_character->abilities) return;
    const Scope scope{.build = m_build};
    Reason reason{.cause = Cause::NotAnArray};
    for (const Entry* array : m_build->catalog->all(Kind::Array)) {
        if (!scope.holds(array->definition().prerequisite)) continue;
        if (array->array().allows(m_character->abilities->values)) {
            m_granter.give(*array, nullptr);
            return;
        }
        reason.parts.push_back(demandOf(array->array()));
    }
    m_log.excuseUnaskedPicks();
    m_log.report(ProblemCode::AbilityArray, "/abilities", "", std::move(reason), "Determine Ability Scores");
}

std::optional<Reason> LevelReplay::classRefusal(const BuildState& build, const Entry& entry) {
    if (build.classes.empty() || build.levelIn(&entry) > 0 || !build.character->abilities) return std::nullopt;
    const Scope scope{.build = &build};
    Reason reason{.cause = Cause::NeedsAll};
    const Condition& toEnter = entry.definition().prerequisite;
    if (!scope.holds(toEnter)) reason.parts.push_back(scope.explain(toEnter));
    for (const HeldClass& held : build.classes) {
        const Condition& toLeave = held.entry->definition().toLeave;
        if (scope.holds(toLeave)) continue;
        reason.parts.push_back(
            {.cause = Cause::ToLeave, .subject = held.entry->name, .parts = {scope.explain(toLeave)}});
    }
    if (reason.parts.empty()) return std::nullopt;
    return reason.parts.size() == 1 ? reason.parts.front() : reason;
}

void LevelReplay::takeLevel(std::size_t index) {
    const Level& level = m_character->levels[index];
    const int newLevel = static_cast<int>(index) + 1;
    const std::string path = elementPath("/levels", index);
    m_queue.moveTo({.path = path + "/choices", .picks = &level.choices, .level = newLevel});

    const int cap = m_character->campaign.levelCap;
    if (newLevel == cap + 1)
        m_log.report(ProblemCode::Level, path, "", {.cause = Cause::PastLevelCap, .needed = cap}, "Advancing in Level");
    const Entry* classEntry = findChosen(Kind::Class, level.classId, path + "/class", "Choose a Class");
    if (classEntry != nullptr) {
        if (auto refusal = classRefusal(*m_build, *classEntry))
            m_log.report(ProblemCode::Multiclass, path, *classEntry, std::move(*refusal), "Multiclassing");
    }

    m_build->level = newLevel;
    const auto held = std::ranges::find(m_build->classes, classEntry, &HeldClass::entry);
    HeldClass* advanced = held != m_build->classes.end() ? &*held : nullptr;
    if (advanced != nullptr) ++advanced->level;
    catchUpGrants();
    if (classEntry == nullptr) return;

    takeHitDie(level, *classEntry, path);
    if (advanced != nullptr) {
        m_swaps.offerLevelSwaps(*advanced);
        return;
    }
    m_build->classes.push_back({.entry = classEntry, .level = 1, .first = index == 0});
    Grant& grant = m_granter.record(*classEntry, Role::Holding, nullptr);
    grant.fromOrigin = false;
    grant.ofClass = &m_build->classes.back();
    m_granter.activate(grant);
}

void LevelReplay::catchUpGrants() {
    for (; m_grantsSeen < m_build->grants.size(); ++m_grantsSeen) m_growing.push_back(&m_build->grants[m_grantsSeen]);
    std::erase_if(m_growing, [](const Grant* grant) { return !grant->grows; });
    for (Grant* grant : m_growing) m_granter.catchUp(*grant);
}

void LevelReplay::takeHitDie(const Level& level, const Entry& ofClass, const std::string& path) {
    int points = (ofClass.hitDie / 2) + 1;
    if (level.hitDie) {
        const int roll = *level.hitDie;
        if (roll < 1 || roll > ofClass.hitDie) {
            m_log.report(ProblemCode::HitDie, path + "/hit_die", ofClass,
                         {.cause = Cause::BadRoll, .needed = ofClass.hitDie, .actual = roll}, "Hit Points");
        } else if (forbidsHitDieRolls(m_character->campaign)) {
            m_log.report(ProblemCode::HitDie, path + "/hit_die", ofClass, {.cause = Cause::NoRolls}, "Hit Points");
        } else {
            points = roll;
        }
    }
    if (m_build->level == 1) points = ofClass.hitDie;
    m_build->hitDice.push_back({.ofClass = &ofClass, .points = points});
}

void LevelReplay::takeLastingChanges() {
    for (std::size_t index = 0; index < m_character->changes.size(); ++index) {
        const LastingChange& change = m_character->changes[index];
        if (std::max(1, change.afterLevel) == std::max(1, m_build->level))
            takeLastingChange(change, elementPath("/changes", index));
    }
}

void LevelReplay::takeLastingChange(const LastingChange& change, const std::string& path) {
    const bool isTraining = change.swap == trainingSwap;
    m_queue.moveTo(
        {.path = path + "/choices", .picks = &change.choices, .level = m_build->level, .isTraining = isTraining});
    std::optional<Retraining> retraining;
    if (isTraining) retraining.emplace(*m_build, m_queue, m_log, m_granter, m_resolver);
    if (!change.swap.empty()) {
        const bool offered = m_swaps.offerRestSwap(change);
        if (!offered) {
            m_log.excuseUnaskedPicks();
            m_log.report(ProblemCode::Change, path, change.swap, {.cause = Cause::NoSuchSwap}, lastingChangesRule);
        }
    }
    if (const Entry* event = findChosen(Kind::Event, change.event, path + "/event", lastingChangesRule))
        m_granter.give(*event, nullptr);
    if (isGift(change)) takeGift(change, path);
    m_resolver.resolvePending();
    if (retraining) retraining->rebuild(path);
}

void LevelReplay::takeGift(const LastingChange& change, const std::string& path) {
    try {
        const std::string effects = change.effects.empty() ? "[]" : change.effects;
        Entry& gift = m_build->madeEntries.emplace_back(readGift(*m_build->catalog, change.label, effects));
        gift.editDetails().summary = change.note;
        Text::Part& text = gift.editDefinition().text.parts.emplace_back();
        text.literal = change.note;
        m_granter.give(gift, nullptr);
        m_log.warn(path, change.label, {.cause = Cause::Gift}, lastingChangesRule);
    } catch (const FormatError& error) {
        m_log.report(ProblemCode::Change, path + "/effects", change.label,
                     {.cause = Cause::BadGift, .subject = error.what()}, lastingChangesRule);
    }
}

void LevelReplay::switchOffLapsedPicks() {
    // All are found before any is switched off, so that one loss does not cause the next.
    std::vector<const Grant*> lapsed;
    for (const Grant& grant : m_build->grants) {
        if (!grant.active || !grant.metPrerequisite || grant.entry->kind == Kind::Archetype) continue;
        const Scope scope = m_granter.scopeOf(*grant.parent);
        const Condition& prerequisite = grant.entry->definition().prerequisite;
        if (scope.holds(prerequisite)) continue;
        lapsed.push_back(&grant);
        m_log.warn(choicePathOf(grant, *m_build), grant.entry->name,
                   {.cause = Cause::Lapsed, .parts = {scope.explain(prerequisite)}}, grant.entry->name);
    }
    for (const Grant* grant : lapsed) m_build->switchOff(*grant);
}

void LevelReplay::takeCircumstances() {
    const PlayState& state = m_character->state;
    for (const std::string& id : state.conditions) {
        const Entry* condition = m_build->catalog->find(Kind::Condition, id);
        if (condition != nullptr && !m_build->has(*condition, Role::Holding)) m_granter.give(*condition, nullptr);
    }
    for (const std::string& id : state.switchedOn) {
        for (const Kind kind : {Kind::Lifestyle, Kind::Activity}) {
            if (const Entry* entry = m_build->catalog->find(kind, id)) m_granter.give(*entry, nullptr);
        }
    }
}

}  // namespace sheetwright
