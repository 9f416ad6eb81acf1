#include "sheetwright/building/advice.h"

#include "packs/definition.h"

namespace sheetwright {

ClassProfile profileOf(const Entry& classOrArchetype) {
    const Entry& ofClass = classOrArchetype.parent != nullptr ? *classOrArchetype.parent : classOrArchetype;
    return {.keyAbilities = {abilityOrderFor(ofClass, nullptr).front()}};
}

std::vector<Ability> abilityOrderFor(const Entry& ofClass, const Entry* archetype) {
    const bool hasItsOwn = archetype != nullptr && !archetype->definition().priorities.empty();
    std::vector<Ability> order = (hasItsOwn ? *archetype : ofClass).definition().priorities;
    for (const Ability ability : allAbilities) {
        if (std::ranges::count(order, ability) == 0) order.push_back(ability);
    }
    return order;
}

Picks suggestedAt(const Evaluation& /*character*/, const std::string& /*path*/) { return {}; }

std::vector<Tip> tipsOf(const Evaluation& /*character*/) { return {}; }

}  // namespace sheetwright
