#pragma once

#include <map>
#include <string>
#include <vector>

#include "evaluation/granter.h"
#include "evaluation/offer.h"
#include "evaluation/option_request.h"
#include "evaluation/swap_resolver.h"

namespace sheetwright {

/// Works through the queue: judges the sheet's picks for each choice, and grants those that are allowed.
class ChoiceResolver {
public:
    ChoiceResolver(BuildState& build, ReplayQueue& queue, ProblemLog& log, Granter& granter, SwapResolver& swaps,
                   OptionRequest* request)
        : m_build(&build), m_queue(&queue), m_log(&log), m_granter(&granter), m_swaps(&swaps), m_request(request) {}

    /// Empties the queue, also of the tasks that are added meanwhile.
    void resolvePending();

private:
    void grantProvisionally(const ReplayTask& task);
    void withdrawProvisionalGrants();
    void resolveChoice(const ReplayTask& task);
    [[nodiscard]] Offer makeOffer(const ReplayTask& task);
    [[nodiscard]] Offer makeTrainingOffer(const ReplayTask& task, PickSlots slots);
    void judgePick(const ReplayTask& task, Offer& offer, std::size_t line, const std::string& pick);
    void reportObstacle(const ReplayTask& task, const std::string& pick, const std::string& name, Reason obstacle);
    Grant& grantPick(const ReplayTask& task, const Entry& entry, std::size_t line);
    void listOptions(const Offer& offer, std::size_t line);

    BuildState* m_build;
    ReplayQueue* m_queue;
    ProblemLog* m_log;
    Granter* m_granter;
    SwapResolver* m_swaps;
    OptionRequest* m_request;
    std::vector<Grant*> m_provisionalGrants;
    /// How many picks each quota has demanded over all levels so far.
    std::map<const effect::Quota*, int> m_demandedByQuota;
};

}  // namespace sheetwright
