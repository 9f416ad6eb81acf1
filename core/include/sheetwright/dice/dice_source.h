#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace sheetwright {

struct Entry;

/// Dice of one kind that are rolled together.
struct Pool {
    int count = 1;
    int sides = 0;
    const Entry* purpose = nullptr;  ///< What the roll is for, if the packs name it.
};

using Faces = std::vector<int>;

/// Gives the faces of a pool, or nothing if they have to come from real dice first.
using DiceSource = std::function<std::optional<Faces>(const Pool&)>;

/// The same seed gives the same rolls on every platform.
DiceSource seededDice(std::uint64_t seed);
/// Every die shows its average, rounded up.
DiceSource averageDice();
/// These faces in turn, for as long as they last.
DiceSource givenFaces(Faces faces = {});
/// For each number of sides, these faces in turn, of which the last repeats. Other dice come from `others`.
DiceSource facesBySides(std::map<int, Faces> faces, DiceSource others);

}  // namespace sheetwright
