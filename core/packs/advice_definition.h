#pragma once

// The typed form of an `advice` block. It holds keys rather than entries, so a pack may remove what is advised.

#include "packs/definition.h"

namespace sheetwright {

/// The gear without which a fighting style or a feat does nothing, by its tags.
struct GearNeed {
    Words allOf;
    Words anyOf;
    Words noneOf;
    int count = 1;

    [[nodiscard]] bool fits(const Entry& item) const {
        const auto has = [&](const std::string& tag) { return item.hasTag(tag); };
        return std::ranges::all_of(allOf, has) && (anyOf.empty() || std::ranges::any_of(anyOf, has)) &&
               std::ranges::none_of(noneOf, has);
    }
};

struct Advice {
    std::vector<Ability> keyAbilities;
    std::optional<int> complexity;  ///< From 0, the simplest.
    Words words;

    // Each list has the best first.
    Words races;
    Words backgrounds;
    Words archetypes;
    Words skills;
    Words feats;
    Words styles;
    Words options;
    Words spells;
    Words gear;
    Words avoid;
    std::vector<Words> staples;  ///< One of each group is enough.
    std::optional<GearNeed> worksWith;

    /// A class's second way to be built. Its only key ability takes the place of the class's first.
    std::shared_ptr<const Advice> alternative;
};

}  // namespace sheetwright
