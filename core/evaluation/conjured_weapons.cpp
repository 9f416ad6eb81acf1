#include "evaluation/conjured_weapons.h"

#include <algorithm>

namespace sheetwright {

std::vector<ConjuredWeapon> conjuredWeapons(Scope scope) {
    const BuildState& build = *scope.build;
    scope.item = nullptr;
    std::vector<ConjuredWeapon> weapons;
    build.forEach<effect::Conjure>([&](const effect::Conjure& conjure, const LiveEffect& live) {
        if (!scope.applies(live)) return;
        for (const Grant& grant : build.grants) {
            const auto& facts = grant.entry->item();
            if (!grant.isIn(conjure.pool) || !facts || !facts->weapon) continue;
            const auto isThatWeapon = [&](const Carried& carried) {
                return carried.inUse && carried.item == grant.entry;
            };
            weapons.push_back({.entry = grant.entry,
                               .conjure = &conjure,
                               .isCarried = std::ranges::any_of(build.gear, isThatWeapon)});
        }
    });
    return weapons;
}

}  // namespace sheetwright
