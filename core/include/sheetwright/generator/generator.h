#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "sheetwright/change/command.h"

namespace sheetwright {

struct Wishes {
    std::uint64_t seed = 0;
    int level = 1;
    std::string race{};
    std::string classId{};
    std::string archetype{};
    bool multiclass = false;
    Campaign campaign{};
};

/// No legal character meets the wishes.
struct ImpossibleWish : std::runtime_error {
    explicit ImpossibleWish(Phrase why) : std::runtime_error(why.english()), cause(std::move(why)) {}

    Phrase cause;
};

/// A complete, legal, equipped character, the same for the same wishes.
/// Throws FormatError for an unknown id or level, and ImpossibleWish.
Character randomCharacter(const Rulebook& rulebook, const Wishes& wishes);

/// Fills whatever is open in ways that suit the first class: scores, race, background, choices, the bonus feat,
/// prepared spells and starting gear. What is decided stays.
struct Finish {
    std::uint64_t seed = 0;
};
void run(Change& change, const Finish& command);

}  // namespace sheetwright
