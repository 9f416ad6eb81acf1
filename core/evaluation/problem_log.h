#pragma once

#include <string>
#include <string_view>

#include "evaluation/build_state.h"

namespace sheetwright {

/// Writes the problems and warnings of a build.
class ProblemLog {
public:
    explicit ProblemLog(BuildState& build) : m_build(&build) {}

    void report(ProblemCode code, std::string path, std::string subject, Reason reason, std::string rule,
                std::string subjectId = {});
    void report(ProblemCode code, std::string path, const Entry& subject, Reason reason, std::string rule);
    void warn(std::string path, std::string subject, Reason reason, std::string rule);

    /// The reason against an id that names nothing, with the id that was most likely meant.
    [[nodiscard]] Reason unknownId(Kind kind, std::string_view id) const;
    /// The entry that the sheet names at this path. Reports an id that is unknown or banned, and then returns
    /// nothing, unless the ban is only the campaign's.
    const Entry* findOrReport(Kind kind, const std::string& id, const std::string& path, const std::string& rule);

    /// Something was refused, so its own choices are never asked. Their picks are then no further mistake.
    void excuseUnaskedPicks() { m_unaskedPicksExcused = true; }
    [[nodiscard]] bool unaskedPicksExcused() const { return m_unaskedPicksExcused; }
    [[nodiscard]] bool isPackMissing() const;

private:
    [[nodiscard]] bool hasProblemAbout(const std::string& subject) const;

    BuildState* m_build;
    bool m_unaskedPicksExcused = false;
};

}  // namespace sheetwright
