#include "evaluation/current_lists.h"

#include <set>

#include "evaluation/numbers.h"

namespace sheetwright {
namespace {

/// There is no limit to copying spells but the purse.
constexpr int unlimitedCopies = 1000;

void queueChoicesTimed(ChoiceTiming timing, BuildState& build, ReplayQueue& queue, const Granter& granter) {
    std::set<const Choice*> queued;
    const auto queueEach = [&](const std::vector<Choice>& choices, Grant& owner) {
        for (const Choice& choice : choices) {
            if (choice.timing != timing || choice.level > build.levelOf(owner)) continue;
            const Scope scope = granter.scopeOf(owner);
            if (!scope.holds(choice.onGain)) continue;
            // A spell known twice still has one familiar.
            const bool isFirst = queued.insert(&choice).second;
            if (!isFirst) continue;
            const int count = timing == ChoiceTiming::Copied ? unlimitedCopies : scope.value(choice.count);
            queue.addChoice(choice, owner, count);
        }
    };
    for (Grant& grant : build.grants) {
        if (!grant.active) continue;
        if (grant.role == Role::Holding || grant.use != nullptr) queueEach(grant.entry->definition().choices, grant);
        if (grant.choice != nullptr) queueEach(grant.choice->then, grant);
    }
}

}  // namespace

void resolveCurrentLists(BuildState& build, ReplayQueue& queue, Granter& granter, ChoiceResolver& resolver) {
    const auto resolveList = [&](ChoiceTiming timing, PickPlace place) {
        // Unlike the choices of a level, these go by the finished numbers, items included.
        Numbers numbers(build);
        granter.useNumbers(&numbers);
        queue.moveTo(std::move(place));
        queueChoicesTimed(timing, build, queue, granter);
        resolver.resolvePending();
        granter.useNumbers(nullptr);
    };
    // Copies come first, since they can be prepared.
    resolveList(ChoiceTiming::Copied, {.path = "/copied", .picks = &build.character->copied});
    resolveList(ChoiceTiming::Prepared, {.path = "/prepared", .picks = &build.character->prepared});
}

}  // namespace sheetwright
