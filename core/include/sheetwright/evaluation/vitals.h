#pragma once

#include <array>
#include <map>

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

enum class Status : std::uint8_t { Conscious, Dying, Stable, Dead };

inline constexpr int highestSlotLevel = 9;
using Slots = std::array<int, highestSlotLevel>;

/// What is left. Whatever is spent counts as at most its maximum.
struct Vitals {
    Status status = Status::Conscious;
    int hitPoints = 0;
    std::map<int, int, std::greater<>> hitDice;  ///< By sides, largest first.
    int hitDiceInAll = 0;
    Slots slots{};
    int pactSlots = 0;
};

/// As `show` and the printed pages give it, with switches and conditions off, since paper outlasts them.
Evaluation atRest(const Evaluation& character);
Vitals vitalsOf(const Evaluation& character);
int usesLeft(const Evaluation& character, const ResourceLine& resource);
bool hasEarnedLevel(const Evaluation& character);

}  // namespace sheetwright
