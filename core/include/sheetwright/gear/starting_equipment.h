#pragma once

#include <string>
#include <vector>

#include "sheetwright/change/command.h"

namespace sheetwright {

/// Some of one item, to be picked among the candidates; or, with no candidates, a keepsake known by name.
struct KitItem {
    std::vector<const Entry*> candidates;
    std::string name;
    int quantity = 1;

    /// What TakeStartingKit calls the candidate at this position.
    [[nodiscard]] std::string pick(std::size_t candidate) const {
        return candidates.empty() ? name : candidates.at(candidate)->id;
    }
};

/// One line of a starting kit: take one of the alternatives.
struct KitLine {
    std::string source;  ///< As in Possession::source.
    std::vector<std::vector<KitItem>> alternatives;
};

struct StartingKit {
    std::vector<KitLine> lines;
    int gold = 0;          ///< The background's, taken with the kit.
    Dice wealth;           ///< Rolled in place of the whole kit...
    int wealthFactor = 1;  ///< ...and multiplied into gold pieces.

    [[nodiscard]] int leastGold() const { return wealth.count * wealthFactor; }
    [[nodiscard]] int mostGold() const { return wealth.count * wealth.sides * wealthFactor; }
};

/// What the first class and the background offer. Where any weapon of a sort will do, only those are listed
/// that this character may wield.
StartingKit startingKit(const Evaluation& evaluation);

/// Takes the kit in place of any untouched starting gear and gold, and puts on what suits.
struct TakeStartingKit {
    /// For each line, the id of each item of one of its alternatives; a keepsake's is its name.
    std::vector<std::vector<std::string>> picks;
};
void run(Change& change, const TakeStartingKit& command);

/// What has become of a character's starting gear and gold. Once it has changed, another kit would undo some of that.
enum class Outfitting : std::uint8_t { None, AsTaken, Changed };
Outfitting outfittingOf(const Character& character);

/// For each line, the picks that the character's untouched starting gear came from, or else the first.
TakeStartingKit heldPicksOf(const Character& character, const StartingKit& kit);
/// The position of the alternative that these picks belong to, or else 0.
std::size_t alternativeWith(const KitLine& line, const std::vector<std::string>& picks);

/// Takes the rolled gold in place of any untouched starting gear and gold.
struct TakeStartingGold {
    int gold = 0;
};
void run(Change& change, const TakeStartingGold& command);

}  // namespace sheetwright
