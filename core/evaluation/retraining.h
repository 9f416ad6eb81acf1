#pragma once

#include <set>
#include <string>
#include <vector>

#include "evaluation/choice_resolver.h"

namespace sheetwright {

/// What follows from one training, beyond the exchange itself: the rest of the build is brought to what it would be
/// had the character been made that way level by level. Make it before the exchange, since it compares.
class Retraining {
public:
    Retraining(BuildState& build, ReplayQueue& queue, ProblemLog& log, Granter& granter, ChoiceResolver& resolver);

    /// Call it once the exchange is resolved. The path is the lasting change's.
    void rebuild(const std::string& path);

private:
    [[nodiscard]] bool isAllowed(const Grant& pick) const;
    [[nodiscard]] std::set<const Entry*> lostEntries() const;
    [[nodiscard]] bool holdsNow(const Proviso& proviso);
    void reviseProvisos();
    void withdraw(const Proviso& proviso);
    void lapseDisallowedPicks();
    void lapsePicksOutside(const effect::Quota& quota, const Grant& source);
    void lapse(const Grant& pick);
    void askForReplacements();

    BuildState* m_build;
    ReplayQueue* m_queue;
    ProblemLog* m_log;
    Granter* m_granter;
    ChoiceResolver* m_resolver;
    std::string m_path;
    std::size_t m_effectsBefore;
    std::size_t m_provisosBefore;
    std::vector<const Grant*> m_activeBefore;
    std::vector<Grant*> m_allowedBefore;  ///< The picks whose choices still offered them.
    std::vector<const Grant*> m_lapsed;   ///< Those whose replacements are yet to be asked for.
};

}  // namespace sheetwright
