#pragma once

// The numbers that a player keeps up on paper, and taking them back from there.

#include <compare>

#include "sheetwright/change/command.h"

namespace sheetwright {

struct Track {
    /// In the order in which they are to be set, since exhaustion bears on hit points, and those on death saves.
    enum class Kind : std::uint8_t {
        Experience,
        ShortRests,
        HitDiceSpent,
        SlotsSpent,
        PactSlotsSpent,
        UsesSpent,
        UsesLeft,
        Coins,
        Quantity,
        Exhaustion,
        HitPoints,
        TemporaryHitPoints,
        DeathSuccesses,
        DeathFailures,
        PiecesUsed,
        Prepared
    };

    Kind kind = Kind::HitPoints;
    std::string key{};  ///< The level of the slots, or the id of the resource, coin, possession or spell.
    auto operator<=>(const Track&) const = default;
};

/// Whether an entry of the inventory is counted off at the table, as arrows and potions are.
bool isSupply(const Evaluation& character, std::size_t index);

/// The number that a sheet shows now. Nothing if the character has no such track.
std::optional<int> valueOf(const Evaluation& character, const Track& track);

/// Refused with Cause::BadQuantity if the track cannot hold the value.
struct SetTrack {
    Track track;
    int value = 0;
};
void run(Change& change, const SetTrack& command);

}  // namespace sheetwright
