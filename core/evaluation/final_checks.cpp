#include "evaluation/final_checks.h"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "evaluation/carried_gear.h"
#include "evaluation/gear_checks.h"
#include "evaluation/granter.h"
#include "evaluation/misspelt_keys.h"
#include "evaluation/sheet_paths.h"
#include "json/node.h"

namespace sheetwright {
namespace {

void addWarningsFromPacks(const BuildState& build, Numbers& numbers, ProblemLog& log) {
    build.forEach<effect::Warn>([&](const effect::Warn& warning, const LiveEffect& live) {
        if (!numbers.scope().applies(live)) return;
        const std::string& source = live.grant->entry->name;
        log.warn(choicePathOf(*live.grant, build), source, {.subject = warning.text}, source);
    });
}

void reportOutsizedBonuses(const Character& character, ProblemLog& log) {
    for (std::size_t index = 0; index < character.inventory.size(); ++index) {
        const Possession& possession = character.inventory[index];
        if (!possession.weapon || std::abs(possession.weapon->bonus) <= largestWeaponBonus) continue;
        log.report(ProblemCode::Equipment, elementPath("/inventory", index) + "/weapon/bonus", possession.name,
                   {.cause = Cause::OutOfRange, .needed = largestWeaponBonus, .actual = possession.weapon->bonus},
                   "Limits");
    }
}

void warnOfWastedExpertise(const BuildState& build, ProblemLog& log) {
    std::set<const Entry*> doubled;
    for (const Grant& grant : build.grants) {
        if (!grant.active || grant.role != Role::Expert) continue;
        const bool isFirst = doubled.insert(grant.entry).second;
        if (isFirst && build.proficient(*grant.entry)) continue;
        const std::string& source = grant.parent->entry->name;
        log.warn(choicePathOf(grant, build), source,
                 {.cause = Cause::DoublingWasted, .subject = grant.entry->name, .actual = isFirst ? 0 : 1}, source);
    }
}

/// House rules and conditions that name nothing in the packs.
void warnOfUnknownIds(const Character& character, const Catalog& catalog, ProblemLog& log) {
    const auto warnIfUnknown = [&](Kind kind, const std::string& id, const std::string& path, const char* rule) {
        if (catalog.find(kind, id) == nullptr) log.warn(path, id, log.unknownId(kind, id), rule);
    };
    const Campaign& campaign = character.campaign;
    for (std::size_t index = 0; index < campaign.banned.size(); ++index) {
        const std::string& ban = campaign.banned[index];
        const std::string path = elementPath("/campaign/banned", index);
        const std::string id = idOfReference(ban);
        if (const auto kind = kindOfReference(ban)) {
            warnIfUnknown(*kind, id, path, "Campaign");
            continue;
        }
        // The kind is missing or misspelt, so the hint is the whole reference.
        const Entries& meanings = catalog.withKey(id);
        const std::string meant = meanings.empty() ? "" : referenceTo(meanings.front()->kind, meanings.front()->id);
        log.warn(path, ban, {.cause = Cause::UnknownId, .subject = meant}, "Campaign");
    }
    for (const auto& [id, value] : campaign.settings)
        warnIfUnknown(Kind::Setting, id, "/campaign/settings/" + pointerToken(id), "Campaign");
    for (const std::string& id : character.state.conditions)
        warnIfUnknown(Kind::Condition, id, "/state/conditions", "Conditions");
}

void reportUnaskedChoice(const std::string& path, const std::string& key, const Picks& picks, const Catalog& catalog,
                         ProblemLog& log) {
    std::string names;
    std::string ids;
    const Entry* banned = nullptr;
    for (const std::string& pick : picks) {
        const Entries& meanings = catalog.withKey(pick);
        const Entry* entry = meanings.empty() ? nullptr : meanings.front();
        if (!names.empty()) names += ", ";
        names += entry != nullptr ? entry->name : pick;
        ids += pick + " ";
        if (entry != nullptr && !entry->banned.empty()) banned = entry;
    }
    if (banned != nullptr) {
        log.report(ProblemCode::Unavailable, path, *banned, {.cause = Cause::Banned, .subject = banned->banned},
                   "Choices");
    } else if (!log.unaskedPicksExcused()) {
        log.report(ProblemCode::Choice, path, std::move(names), {.cause = Cause::NoSuchChoice, .subject = key},
                   "Choices", std::move(ids));
    }
}

/// Reports the picks, and warns of the lasting changes, that the replay never came to.
void reportUnusedDecisions(const BuildState& build, const ReplayQueue& queue, ProblemLog& log) {
    const auto checkPlace = [&](const Choices& choices, const std::string& placePath) {
        for (const auto& [key, picks] : choices) {
            const std::string path = placePath + "/" + pointerToken(key);
            if (!picks.empty() && !queue.wasAsked(path)) reportUnaskedChoice(path, key, picks, *build.catalog, log);
        }
    };
    const Character& character = *build.character;
    checkPlace(character.choices, "/choices");
    const auto levelsReplayed = static_cast<std::size_t>(build.level);
    for (std::size_t index = 0; index < levelsReplayed; ++index)
        checkPlace(character.levels[index].choices, elementPath("/levels", index) + "/choices");
    for (std::size_t index = 0; index < character.changes.size(); ++index) {
        const LastingChange& change = character.changes[index];
        const std::string path = elementPath("/changes", index);
        if (change.afterLevel > std::max(1, build.level)) {
            log.warn(path, change.label, {.cause = Cause::NotReached, .needed = change.afterLevel}, "Lasting changes");
        } else {
            checkPlace(change.choices, path + "/choices");
        }
    }
    checkPlace(character.prepared, "/prepared");
    checkPlace(character.copied, "/copied");
}

}  // namespace

void runFinalChecks(BuildState& build, const ReplayQueue& queue, ProblemLog& log) {
    Numbers numbers(build);
    checkGearLimits(build, numbers, log);
    reportOutsizedBonuses(*build.character, log);
    addWarningsFromPacks(build, numbers, log);
    warnOfWastedExpertise(build, log);
    warnOfUnknownIds(*build.character, *build.catalog, log);
    for (Problem& warning : misspeltKeys(*build.character)) build.warnings.push_back(std::move(warning));
    if (build.grants.size() > mostGrants)
        log.report(ProblemCode::Level, "", "", {.cause = Cause::TooLarge, .needed = mostGrants}, "Limits");
    reportUnusedDecisions(build, queue, log);
}

}  // namespace sheetwright
