#pragma once

#include "evaluation/numbers.h"
#include "sheetwright/transfer/wanted.h"

// What an old character brings to a conversion.

namespace sheetwright {

/// The key of the alternative that keeps a gift.
inline constexpr std::string_view keptGift = "keep";

/// The key of the substitute for a race that the old packs did not have either.
inline constexpr std::string_view keyOfTheUnknown = "unknown";

/// Something that was picked, or that an import gave for want of a choice.
struct Heirloom {
    const Entry* old = nullptr;
    Wanted wanted;       ///< Under the new rules. It has no meanings if they lack it.
    std::string gift{};  ///< The label of the gift that gave it, if one did.
};

bool isImportedGift(const Grant& grant, const Character& character);
std::vector<Heirloom> heirloomsOf(const Evaluation& old, const Catalog& target);
std::vector<Wanted> wantedOf(const std::vector<Heirloom>& heirlooms);

/// The same entry under the new rules, banned or not; null if there is none.
const Entry* namesakeOf(const Entry& old, const Catalog& target);
/// The new rules' word on an entry that they lack or ban; null if they have none.
const Entry* substituteFor(const Entry& old, const Catalog& target);
/// The entries that it names, the best first.
Entries nearestTo(const Entry& old, const Catalog& target);

inline const BuildState& buildOf(const Evaluation& character) { return *character.numbers().scope().build; }

}  // namespace sheetwright
