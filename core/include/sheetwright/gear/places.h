#pragma once

// What a character owns, by where it is. The rows point into the evaluation's sheet.

#include "sheetwright/gear/inventory.h"

namespace sheetwright {

/// What it means to equip a thing.
enum class Wearing : std::uint8_t { Nothing, Worn, Wielded };

Wearing wearingOf(const Entry* item, const Entry* magic);

struct GearRow {
    std::size_t index = 0;  ///< In the inventory.
    std::string id{};
    Wearing wearing = Wearing::Nothing;
    bool canAttune = false;
    bool canUnpack = false;
    bool isCounted = false;  ///< It comes by the piece, and is used up.
    const AttackLine* attack = nullptr;
    const ResourceLine* charges = nullptr;
    int chargesLeft = 0;
    const Problem* problem = nullptr;
    const Problem* warning = nullptr;
};

struct GearPlace {
    enum class Type : std::uint8_t { InUse, Loose, Container, Stored };

    Type type = Type::Loose;
    std::optional<GearRow> container{};  ///< It heads its own place, and is a row of no other.
    std::vector<GearRow> rows{};
    double pounds = 0;  ///< Of what is directly in it.
    int capacity = 0;
    bool carried = true;
    bool canBeDropped = false;  ///< Or picked up again. A mount or a cart is never carried.
};

struct GearView {
    std::vector<GearPlace> places;  ///< In use, loose, each container, and stored. Any may be empty.
    std::int64_t coins = 0;
    double coinPounds = 0;  ///< They count among what is loose.
};

GearView gearViewOf(const Evaluation& character);
/// What takes an entry of the inventory to a place. Nothing if it is there, or cannot go there.
std::optional<Command> moveTo(const Evaluation& character, const GearRow& row, const GearPlace& place);

/// What a pack, such as an explorer's, holds: names and quantities.
std::vector<std::pair<std::string, int>> contentsOf(const Entry& item);

}  // namespace sheetwright
