#include <algorithm>

#include "character/misspelt_keys.h"
#include "evaluation/level_replay.h"
#include "json/node.h"

namespace sheetwright {

void LevelReplay::gatherWarnings(Numbers& numbers) {
    m_build->forEach<effect::Warn>([&](const effect::Warn& caution, const LiveEffect& live) {
        const std::string& name = live.grant->entry->name;
        if (numbers.scope().applies(live)) warn(pathOf(*live.grant), name, {.subject = caution.text}, name);
    });
    std::set<const Entry*> doubled;
    for (const Grant& grant : m_build->grants) {
        if (!grant.active || grant.role != Role::Expert) continue;
        const bool again = !doubled.insert(grant.entry).second;
        if (!again && m_build->proficient(*grant.entry)) continue;
        const std::string& name = grant.parent->entry->name;
        warn(pathOf(grant), name,
             {.cause = Cause::DoublingWasted, .subject = grant.entry->name, .actual = again ? 1 : 0}, name);
    }
}

void LevelReplay::reportStrays(const Choices& choices, const std::string& path) {
    for (const auto& [key, picks] : choices) {
        const std::string where = path + "/" + pointerToken(key);
        if (picks.empty() || m_paths.contains(where)) continue;
        std::string names;
        std::string ids;
        const Entry* banned = nullptr;
        for (const std::string& pick : picks) {
            const Entries& meanings = m_build->catalog->withKey(pick);
            names += (names.empty() ? "" : ", ") + (meanings.empty() ? pick : meanings.front()->name);
            ids += pick + " ";
            if (!meanings.empty() && !meanings.front()->banned.empty()) banned = meanings.front();
        }
        if (banned != nullptr) {
            report(ProblemCode::Unavailable, where, *banned, {.cause = Cause::Banned, .subject = banned->banned},
                   "Choices");
        } else if (!m_branchCut) {
            report(ProblemCode::Choice, where, names, {.cause = Cause::NoSuchChoice, .subject = key}, "Choices")
                .subjectId = ids;
        }
    }
}

Problem& LevelReplay::report(ProblemCode code, std::string path, std::string subject, Reason reason, std::string rule) {
    return m_build->problems.emplace_back(
        Problem{code, std::move(path), std::move(subject), std::move(reason), std::move(rule)});
}

void LevelReplay::report(ProblemCode code, std::string path, const Entry& subject, Reason reason, std::string rule) {
    report(code, std::move(path), subject.name, std::move(reason), std::move(rule)).subjectId = subject.id;
}

void LevelReplay::warn(std::string path, std::string subject, Reason reason, std::string rule) {
    m_build->warnings.push_back(
        {ProblemCode::Caution, std::move(path), std::move(subject), std::move(reason), std::move(rule)});
}

Reason LevelReplay::unknownId(Kind kind, std::string_view id) const {
    constexpr std::size_t mostHints = 50;
    const bool few = m_build->problems.size() + m_build->warnings.size() < mostHints;
    return {.cause = Cause::UnknownId, .subject = few ? m_build->catalog->nearest(kind, id) : ""};
}

void LevelReplay::warnOfUnknownIds() {
    const auto check = [&](Kind kind, const std::string& id, const std::string& path, const char* rule) {
        if (m_build->catalog->find(kind, id) == nullptr) warn(path, id, unknownId(kind, id), rule);
    };
    const Campaign& campaign = m_character->campaign;
    for (std::size_t index = 0; index < campaign.banned.size(); ++index) {
        const std::string& ban = campaign.banned[index];
        const std::string path = "/campaign/banned/" + std::to_string(index);
        const std::size_t colon = ban.find(':');
        if (const auto kind = colon != std::string::npos ? kindFromId(ban.substr(0, colon)) : std::nullopt) {
            check(*kind, ban.substr(colon + 1), path, "Campaign");
            continue;
        }
        const Entries& meanings = m_build->catalog->withKey(ban.substr(colon + 1));
        const std::string meant = meanings.empty() ? "" : referenceTo(meanings.front()->kind, meanings.front()->id);
        warn(path, ban, {.cause = Cause::UnknownId, .subject = meant}, "Campaign");
    }
    for (const auto& [id, value] : campaign.settings)
        check(Kind::Setting, id, "/campaign/settings/" + pointerToken(id), "Campaign");
    for (const std::string& id : m_character->state.conditions)
        check(Kind::Condition, id, "/state/conditions", "Conditions");
    for (Problem& warning : misspeltKeys(*m_character)) m_build->warnings.push_back(std::move(warning));
}

}  // namespace sheetwright
