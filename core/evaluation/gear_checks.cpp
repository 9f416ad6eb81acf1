#include "evaluation/gear_checks.h"

#include <algorithm>
#include <map>
#include <set>

#include "evaluation/attacks.h"
#include "evaluation/carried_gear.h"
#include "evaluation/sheet_paths.h"

namespace sheetwright {
namespace {

constexpr const char* attunementRule = "Attunement";
constexpr const char* infusionRule = "Infuse Item";

void warnOfOverfullContainers(const BuildState& build, Numbers& numbers, ProblemLog& log) {
    std::map<const Carried*, double> loads;
    for (const Carried& carried : build.gear) {
        if (carried.container != nullptr) loads[carried.container] += numbers.pounds(carried);
    }
    for (const auto& [container, load] : loads) {
        const Entry* entry = container->magic != nullptr ? container->magic : container->item;
        const int capacity = entry != nullptr && entry->item() ? entry->item()->capacity : 0;
        if (capacity > 0 && load > capacity * static_cast<double>(container->possession->quantity)) {
            log.warn(inventoryPath(*container), displayName(*container), {.cause = Cause::Overfull, .needed = capacity},
                     equipmentRule);
        }
    }
}

/// Counts item after item, so that a problem falls on the one that goes past a limit.
class GearLimits {
public:
    GearLimits(const BuildState& build, Numbers& numbers, ProblemLog& log)
        : m_build(&build), m_numbers(&numbers), m_log(&log) {}

    void check(const Carried& carried) {
        countAttunement(carried);
        countInfusion(carried);
        if (!carried.inUse) return;
        const ItemUse use = ItemUse::of(carried);
        checkPlaceOnBody(carried, use);
        checkForbidden(carried, use);
    }

private:
    void countAttunement(const Carried& carried) {
        if (!carried.takesAttunementSlot()) return;
        ++m_attuned;
        const int limit = m_numbers->total(stats::attunementSlots);
        if (m_attuned > limit) refuse(carried, {.cause = Cause::TooManyAttuned, .needed = limit}, attunementRule);
    }

    void countInfusion(const Carried& carried) {
        if (!carried.possession->infused) return;
        if (carried.magic != nullptr) {
            const bool isFirstWithIt = m_infusions.insert(carried.magic).second;
            if (!isFirstWithIt || carried.possession->quantity > 1) {
                refuse(carried, {.cause = Cause::InfusedTwice, .subject = carried.magic->name}, infusionRule);
                return;
            }
        }
        ++m_infused;
        const int limit = m_numbers->total(stats::infusedItems);
        if (m_infused > limit) refuse(carried, {.cause = Cause::TooManyInfused, .needed = limit}, infusionRule);
    }

    void checkPlaceOnBody(const Carried& carried, const ItemUse& use) {
        for (const std::string& tag : use.entry->tags) {
            if (!tag.starts_with(tags::wornPrefix)) continue;
            const auto [worn, wasFree] = m_wornByTag.emplace(tag, &carried);
            if (wasFree) continue;
            refuse(carried, {.cause = Cause::AlreadyWearing, .subject = displayName(*worn->second)}, equipmentRule);
        }
    }

    void checkForbidden(const Carried& carried, const ItemUse& use) {
        Scope scope = m_numbers->scope();
        scope.item = &use;
        m_build->forEach<effect::Forbid>([&](const effect::Forbid& forbid, const LiveEffect& live) {
            if (scope.applies(live)) refuse(carried, {.subject = forbid.text}, live.grant->entry->name);
        });
    }

    void refuse(const Carried& carried, Reason reason, const std::string& rule) {
        m_log->report(ProblemCode::Equipment, inventoryPath(carried), displayName(carried), std::move(reason), rule);
    }

    const BuildState* m_build;
    Numbers* m_numbers;
    ProblemLog* m_log;
    int m_attuned = 0;
    int m_infused = 0;
    std::set<const Entry*> m_infusions;
    std::map<std::string_view, const Carried*> m_wornByTag;
};

}  // namespace

void checkAttunementRequirements(const BuildState& build, ProblemLog& log) {
    const bool waived = std::ranges::any_of(build.grants, [](const Grant& grant) {
        return grant.active && grant.entry->hasTag(tags::ignoresAttunementRequirements);
    });
    if (waived) return;
    const Scope scope{.build = &build};
    for (const Carried& carried : build.gear) {
        if (carried.magic == nullptr || !carried.possession->attuned) continue;
        const Condition& requirement = carried.magic->definition().prerequisite;
        if (scope.holds(requirement)) continue;
        log.report(ProblemCode::Equipment, inventoryPath(carried), carried.magic->name, scope.explain(requirement),
                   attunementRule);
    }
}

void checkGearLimits(const BuildState& build, Numbers& numbers, ProblemLog& log) {
    warnOfOverfullContainers(build, numbers, log);
    GearLimits limits(build, numbers, log);
    for (const Carried& carried : build.gear) limits.check(carried);
}

}  // namespace sheetwright
