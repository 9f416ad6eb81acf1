#include "evaluation/build_state.h"

#include <algorithm>
#include <unordered_set>

namespace sheetwright {
namespace {

constexpr int unassignedScore = 10;
constexpr int usualMaximum = 20;
constexpr int largestScore = 100;

int changesTo(const BuildState& build, Ability ability, bool ofMaximum) {
    int total = 0;
    for (const ScoreChange& change : build.scoreChanges) {
        if (change.ability == ability && change.ofMaximum == ofMaximum && change.grant->active) total += change.amount;
    }
    return total;
}

bool isHeldOrKnown(const Grant& grant) {
    return grant.active && (grant.role == Role::Holding || grant.role == Role::Spell || grant.role == Role::Prepared);
}

}  // namespace

const Entry& Grant::origin() const {
    const Kind kind = entry->kind;
    if (kind == Kind::Race || kind == Kind::Background || kind == Kind::Class) return *entry;
    if (role == Role::Holding && (kind == Kind::Archetype || kind == Kind::Feat)) return *entry;
    return parent != nullptr ? parent->origin() : *entry;
}

BuildState::BuildState(const Catalog& rules, const Character& decisions) : catalog(&rules), character(&decisions) {
    // Room for what a level usually brings spares moving all of it as it grows.
    const std::size_t levels = std::min(decisions.levels.size(), mostLevelsReplayed) + 2;
    latestOfEntry.reserve(24 * levels);
    effects.reserve(8 * levels);
    choices.reserve(5 * levels);
}

int BuildState::assignedScore(Ability ability) const {
    if (!character->abilities) return unassignedScore;
    return std::clamp((*character->abilities)[ability], -largestScore, largestScore);
}

int BuildState::score(Ability ability) const { return assignedScore(ability) + changesTo(*this, ability, false); }

int BuildState::maximum(Ability ability) const { return usualMaximum + changesTo(*this, ability, true); }

int BuildState::levelIn(const Entry* ofClass) const {
    const auto found = std::ranges::find(classes, ofClass, &HeldClass::entry);
    return found == classes.end() ? 0 : found->level;
}

int BuildState::levelOf(const Grant& grant) const {
    return grant.ofClass != nullptr ? grant.ofClass->level : std::max(1, level);
}

int BuildState::countHeld(const Entry& entry) const {
    int count = 0;
    const bool standsForAll = entry.id == entry.key;
    for (const Entry* namesake : catalog->withKey(entry.key)) {
        const bool isMeant = namesake == &entry || (standsForAll && namesake->kind == entry.kind);
        if (!isMeant) continue;
        const auto latest = latestOfEntry.find(namesake);
        if (latest == latestOfEntry.end()) continue;
        for (const Grant* grant = latest->second; grant != nullptr; grant = grant->earlierOfEntry) {
            if (isHeldOrKnown(*grant)) ++count;
        }
    }
    return count;
}

bool BuildState::has(const Entry& entry, Role role) const {
    return anyGrantOf(entry, [&](const Grant& grant) { return grant.role == role && grant.active; });
}

bool BuildState::proficient(const Entry& entry) const {
    const auto throughGroup = [&](const std::string& tag) {
        const Entry* group = catalog->find(Kind::Proficiency, tag);
        return group != nullptr && has(*group, Role::Proficient);
    };
    return has(entry, Role::Proficient) || (entry.kind == Kind::Item && std::ranges::any_of(entry.tags, throughGroup));
}

Training BuildState::training(const Entry& entry) const {
    if (!proficient(entry)) return Training::None;
    return has(entry, Role::Expert) ? Training::Expert : Training::Proficient;
}

const Grant* BuildState::firstIn(std::string_view pool) const {
    const auto first = std::ranges::find_if(grants, [&](const Grant& grant) { return grant.isIn(pool); });
    return first != grants.end() ? &*first : nullptr;
}

bool BuildState::complete() const {
    return character->abilities && !character->race.empty() && !character->background.empty() && level > 0 &&
           std::ranges::none_of(choices, &ChoiceLine::needsPicks);
}

std::vector<Grant*> BuildState::familyOf(const Grant& grant) {
    // A parent always stands before its children.
    std::vector<Grant*> family;
    std::unordered_set<const Grant*> members;
    for (Grant& other : grants) {
        if (&other != &grant && !members.contains(other.parent) && !members.contains(other.opening.owner)) continue;
        family.push_back(&other);
        members.insert(&other);
    }
    return family;
}

void BuildState::switchOff(const Grant& grant, const Grant* replacement) {
    for (Grant* member : familyOf(grant)) {
        if (member->active || replacement == nullptr) member->replacedBy = replacement;
        member->active = false;
        if (member->ofClass != nullptr && member->ofClass->casting == member) member->ofClass->casting = nullptr;
    }
}

Grant& BuildState::editable(const Grant& grant) {
    return *std::ranges::find_if(grants, [&](const Grant& other) { return &other == &grant; });
}

}  // namespace sheetwright
