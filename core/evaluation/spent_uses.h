#pragma once

#include "character/tally.h"
#include "sheetwright/evaluation/sheet.h"

namespace sheetwright {

/// Where a resource's spent uses are counted: with the item whose charges they are, or else in the play state.
auto& tallyOf(auto& character, const ResourceLine& resource) {
    return resource.possession ? character.inventory.at(*resource.possession).used : character.state.used;
}

/// Without the number that tells twins apart, which changes when one of them goes.
inline std::string_view tallyKey(const ResourceLine& resource) {
    return std::string_view(resource.id).substr(0, resource.id.find('#'));
}

inline void setSpent(Character& character, const ResourceLine& resource, std::int64_t count) {
    setCount(tallyOf(character, resource), tallyKey(resource), count);
}

}  // namespace sheetwright
