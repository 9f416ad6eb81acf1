#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sheetwright/packs/entry.h"

// A reference names an entry by its kind and its id: "feature:barbarian/rage".

namespace sheetwright {

std::optional<Kind> kindFromId(std::string_view id);

/// Nothing if it does not begin with a kind and a colon.
std::optional<Kind> kindOfReference(std::string_view reference);
/// "barbarian/rage". Without a colon, the whole.
std::string idOfReference(std::string_view reference);
/// "rage"
std::string keyOfReference(std::string_view reference);
/// That of a feature which is written inside the owner.
std::string featureReference(std::string_view owner, std::string_view key);

}  // namespace sheetwright
