#pragma once

#include <array>
#include <cstdint>

namespace sheetwright::gui {

/// The screens of an open character.
enum class Mode : std::uint8_t { Build, Play, Spells, Gear, Downtime, Journal, Print };

inline constexpr std::array allModes{Mode::Build,    Mode::Play,    Mode::Spells, Mode::Gear,
                                     Mode::Downtime, Mode::Journal, Mode::Print};

}  // namespace sheetwright::gui
