#include "evaluation/problem_log.h"

#include <algorithm>

namespace sheetwright {

void ProblemLog::report(ProblemCode code, std::string path, std::string subject, Reason reason, std::string rule,
                        std::string subjectId) {
    m_build->problems.push_back(
        {code, std::move(path), std::move(subject), std::move(reason), std::move(rule), std::move(subjectId)});
}

void ProblemLog::report(ProblemCode code, std::string path, const Entry& subject, Reason reason, std::string rule) {
    report(code, std::move(path), subject.name, std::move(reason), std::move(rule), subject.id);
}

void ProblemLog::warn(std::string path, std::string subject, Reason reason, std::string rule) {
    m_build->warnings.push_back(
        {ProblemCode::Caution, std::move(path), std::move(subject), std::move(reason), std::move(rule)});
}

Reason ProblemLog::unknownId(Kind kind, std::string_view id) const {
    // Each hint compares the id with every entry of its kind, which is too slow for a file full of mistakes.
    constexpr std::size_t mostHints = 50;
    Reason reason{.cause = Cause::UnknownId};
    if (m_build->problems.size() + m_build->warnings.size() < mostHints)
        reason.subject = m_build->catalog->nearest(kind, id);
    return reason;
}

const Entry* ProblemLog::findOrReport(Kind kind, const std::string& id, const std::string& path,
                                      const std::string& rule) {
    const Entry* entry = m_build->catalog->find(kind, id);
    if (entry != nullptr) {
        if (m_build->character->campaign.bans(*entry) && !hasProblemAbout(entry->name))
            report(ProblemCode::Unavailable, path, *entry, {.cause = Cause::BannedByCampaign}, rule);
        // An item that is no longer offered stays with whoever owns it.
        if (entry->banned.empty() && (!entry->hidden || entry->item())) return entry;
    }
    for (const Entry* meaning : m_build->catalog->withKey(id)) {
        if (meaning->banned.empty()) continue;
        if (!hasProblemAbout(meaning->name))
            report(ProblemCode::Unavailable, path, *meaning, {.cause = Cause::Banned, .subject = meaning->banned},
                   rule);
        return nullptr;
    }
    if (!hasProblemAbout(id)) report(ProblemCode::Unknown, path, id, unknownId(kind, id), rule);
    return nullptr;
}

bool ProblemLog::isPackMissing() const {
    // Missing packs are the first thing that is reported.
    return !m_build->problems.empty() && m_build->problems.front().reason.cause == Cause::MissingPack;
}

bool ProblemLog::hasProblemAbout(const std::string& subject) const {
    return std::ranges::find(m_build->problems, subject, &Problem::subject) != m_build->problems.end();
}

}  // namespace sheetwright
