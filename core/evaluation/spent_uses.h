#pragma once

#include "character/tally.h"
#include "sheetwright/evaluation/sheet.h"

namespace sheetwright {

/// Where a resource's spent uses are counted: with the item whose charges they are, or else in the play state.
auto& tallyOf(auto& character, const ResourceLine& resource) {
    return resource.possession ? character.inventory.at(*resource.possession).used : character.state.used;
}

/// Without the number that tells twins apart, which changes when one of them goes.
/// The further pieces of one inventory entry do add theirs.
inline std::string tallyKey(const ResourceLine& resource) {
    const std::string key = resource.id.substr(0, resource.id.find('#'));
    return resource.piece > 1 ? key + "#" + std::to_string(resource.piece) : key;
}

inline void setSpent(Character& character, const ResourceLine& resource, std::int64_t count) {
    setCount(tallyOf(character, resource), tallyKey(resource), count);
}

}  // namespace sheetwright
