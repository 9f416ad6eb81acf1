#pragma once

#include <cstdint>
#include <exception>
#include <string>

#include "sheetwright/evaluation/problem.h"

namespace sheetwright {

/// Why the rules refuse an action in play or downtime.
enum class Bar : std::uint8_t {
    Unmet,  ///< A prerequisite, or a roll that its die does not have; see the reason.
    Dead,
    NotDead,
    TrulyDead,
    NotDying,
    NoHitPoints,
    NoRest,
    TooManyRests,
    TooManyHitDice,
    NoHitDie,
    NoSlot,
    TooManySlots,
    NoUses,
    NotForSale,
    Immune,
    NotEarned,
    TooPoor,
    Confined,
    TooLowLifestyle,
    BadStake,
    NothingChosen,
    NotCraftable,
    NotPrepared,
    UnderWay,
    PriceSettled,
};

/// An action that the rules do not allow. Nothing has changed.
struct Refused : std::exception {
    explicit Refused(Bar why, Reason details = {}) : bar(why), reason(std::move(details)) {}
    [[nodiscard]] const char* what() const noexcept override { return "refused by the rules"; }

    Bar bar;
    Reason reason;
};

}  // namespace sheetwright
