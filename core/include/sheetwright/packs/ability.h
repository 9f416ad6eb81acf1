#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sheetwright {

enum class Ability : std::uint8_t { Str, Dex, Con, Int, Wis, Cha };

inline constexpr std::array allAbilities{Ability::Str, Ability::Dex, Ability::Con,
                                         Ability::Int, Ability::Wis, Ability::Cha};

template <typename T>
struct ByAbility {
    std::array<T, allAbilities.size()> values{};

    T& operator[](Ability ability) { return values.at(static_cast<std::size_t>(ability)); }
    const T& operator[](Ability ability) const { return values.at(static_cast<std::size_t>(ability)); }
    bool operator==(const ByAbility&) const = default;
};

constexpr std::string_view idOf(Ability ability) {
    constexpr std::array<std::string_view, allAbilities.size()> ids{"str", "dex", "con", "int", "wis", "cha"};
    return ids.at(static_cast<std::size_t>(ability));
}

constexpr std::optional<Ability> abilityFromId(std::string_view id) {
    for (const Ability ability : allAbilities) {
        if (idOf(ability) == id) return ability;
    }
    return std::nullopt;
}

constexpr int modifierOf(int score) { return (score >> 1) - 5; }

}  // namespace sheetwright
