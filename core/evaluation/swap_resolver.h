#pragma once

#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "evaluation/granter.h"
#include "evaluation/option_request.h"

namespace sheetwright {

/// Exchanges one pick for another. A swap is two choices: what to drop, and then what to gain in its place.
class SwapResolver {
public:
    SwapResolver(BuildState& build, ReplayQueue& queue, ProblemLog& log, Granter& granter, OptionRequest* request)
        : m_build(&build), m_queue(&queue), m_log(&log), m_granter(&granter), m_request(request) {}

    /// Queues the swaps that a new level in this class allows.
    void offerLevelSwaps(const HeldClass& advanced);
    /// Queues the swap that a rest, or training, allows in the change's pool. False if there is none.
    bool offerRestSwap(const LastingChange& change);
    /// Judges the pick to drop and, if it may go, queues the choice of its replacement.
    void resolveDrop(const ReplayTask& task);

private:
    bool offerTraining();
    [[nodiscard]] std::vector<const Grant*> droppableGrants(const ReplayTask& task, bool firstOnly) const;
    [[nodiscard]] std::optional<Reason> reasonToKeep(const ReplayTask& task, const Grant& grant);
    void replace(const ReplayTask& task, const Grant& dropped);
    void askForGain(const ReplayTask& task, Choice gain, const Grant& owner, Opening opening);

    BuildState* m_build;
    ReplayQueue* m_queue;
    ProblemLog* m_log;
    Granter* m_granter;
    OptionRequest* m_request;
    /// The feature, level and day of each swap on a rest. A feature allows one, however many pools it names.
    std::set<std::tuple<const Entry*, int, int>> m_restSwapsMade;
};

}  // namespace sheetwright
