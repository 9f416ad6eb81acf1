#pragma once

#include <string>
#include <vector>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// Some of one item, to be picked among the candidates; or, with no candidates, a keepsake known by name.
struct KitItem {
    std::vector<const Entry*> candidates;
    std::string name;
    int quantity = 1;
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
};

/// What the first class and the background offer. Where any weapon of a sort will do, only those are listed
/// that this character may wield.
StartingKit startingKit(const Evaluation& evaluation);

/// What one alternative of a line amounts to, given a pick among each item's candidates; by default the first.
std::vector<Possession> possessionsOf(const KitLine& line, std::size_t alternative,
                                      const std::vector<std::size_t>& picks = {});

/// Replaces the untouched starting gear and gold, then puts on the armor and weapons that cause no problem.
Character withStartingGear(const Rulebook& rulebook, Character character, std::vector<Possession> gear, int gold);

}  // namespace sheetwright
