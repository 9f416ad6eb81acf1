#pragma once

#include "sheetwright/play/digest.h"

namespace sheetwright {

/// Play's list, one deed for each attack, action and rider, before any are merged.
struct Deeds {
    std::vector<Deed> attacks;
    std::vector<Deed> actions;  ///< With the spells of a book that are not prepared.
    std::vector<Deed> onAHit;
    std::vector<Deed> otherRiders;
    std::vector<Evaluation> sources;  ///< They own the entries of gifts.
};

/// With nothing spent, and with what each feature's switch would add.
Deeds deedsOf(const Evaluation& character);

/// Each weapon once, the best first.
std::vector<Deed> mergedAttacks(std::vector<Deed> attacks, const Sheet& sheet);
/// One deed for the ways to cast a spell, and for those of a feature that need no figures of their own.
std::vector<Deed> mergedActions(std::vector<Deed> actions, const Evaluation& character);

}  // namespace sheetwright
