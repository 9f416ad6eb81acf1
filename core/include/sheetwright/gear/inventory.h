#pragma once

// Wearing, holding, stowing and describing what a character owns. `possession` is one of inventoryIds().

#include "sheetwright/change/command.h"
#include "sheetwright/gear/item_powers.h"

namespace sheetwright {

/// Equipping takes a thing out of its container or store, and puts away what was in its place. Unequipping empties
/// the hand.
struct Equip {
    std::string possession;
    bool on = true;
};
void run(Change& change, const Equip& command);

/// Attuning equips.
struct Attune {
    std::string possession;
    bool on = true;
};
void run(Change& change, const Attune& command);

/// Marks an item as made by the character's own infusion.
struct Infuse {
    std::string possession;
    bool on = true;
};
void run(Change& change, const Infuse& command);

/// Holding equips.
struct Hold {
    std::string possession;
    Hand hand = Hand::Main;
};
void run(Change& change, const Hold& command);

/// Into a container, into store or, with neither, onto the character. Stowing unequips.
struct MoveItem {
    std::string possession;
    std::string container{};
    bool stored = false;
};
void run(Change& change, const MoveItem& command);

struct DescribeItem {
    std::string possession{};
    std::string name{};
    std::string description{};
    std::optional<double> pounds{};
    bool unidentified = false;
    std::optional<CustomWeapon> weapon{};
    std::optional<ItemPowers> powers{};  ///< With none, they stay as they are.
};
void run(Change& change, const DescribeItem& command);

/// Replaces one pack, such as an explorer's, by its contents. What fits goes into the container that comes with it.
struct Unpack {
    std::string possession;
};
void run(Change& change, const Unpack& command);

/// Replaces a placeholder by the real item, in the same place and quantity. A weapon, armor or ammunition stays the
/// one that it plainly is. With no item, the thing turns out to be what it was entered as.
struct Identify {
    std::string possession;
    std::string item{};
    std::string magic{};
};
void run(Change& change, const Identify& command);

/// A thing that the packs do not know, as described.
Possession possessionFrom(const DescribeItem& description);

/// What can be done with one entry of the inventory.
struct PossessionView {
    struct Container {
        std::string possession;
        std::string name;
    };

    std::string id;
    bool canAttune = false;
    bool canInfuse = false;
    bool canUnpack = false;
    std::vector<Container> containers{};  ///< Those that it can be moved into.
};

PossessionView possessionViewOf(const Evaluation& character, std::size_t index);

}  // namespace sheetwright
