#pragma once

namespace sheetwright {

/// With one side, a flat amount such as a blowgun's.
struct Dice {
    int count = 0;
    int sides = 0;
    bool operator==(const Dice&) const = default;
};

/// "1d4+1"
struct DiceSum {
    Dice dice;
    int bonus = 0;
    bool operator==(const DiceSum&) const = default;
};

}  // namespace sheetwright
