#pragma once

#include <array>
#include <string_view>

namespace sheetwright {

inline constexpr auto damageTypeIds =
    std::to_array<std::string_view>({"acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic",
                                     "piercing", "poison", "psychic", "radiant", "slashing", "thunder"});
inline constexpr auto weaponDamageTypeIds = std::to_array<std::string_view>({"bludgeoning", "piercing", "slashing"});

}  // namespace sheetwright
