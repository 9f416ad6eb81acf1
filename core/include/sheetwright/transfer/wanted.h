#pragma once

#include "sheetwright/change/command.h"

// What a character from elsewhere has, without a word on which choice gave it.

namespace sheetwright {

struct Wanted {
    /// What is singled out, such as a signature spell, is held already.
    enum class As : std::uint8_t { Held, Expertise, Increase, Prepared, SingledOut };

    /// References, such as "feat:lucky". A name can mean several entries, and any of them will do.
    std::vector<std::string> meanings;
    As as = As::Held;
    // Where it came from, as far as that is known.
    std::string source{};  ///< "race", "background", "class" or "feat".
    std::string classId{};
    int classLevel = 0;
    std::string feat{};  ///< The id of the feat that asked for it.
};

/// Picks as many as the open choices have room for, with swaps at later levels where that helps. An archetype is taken
/// even without its prerequisite. Where an option that is not named would make room for more, it is picked too.
struct TakeWanted {
    std::vector<Wanted> wanted;
};
void run(Change& change, const TakeWanted& command);

/// The positions of those that the character lacks. One thing that it has meets one of them.
std::vector<std::size_t> unmetAmong(const Evaluation& character, const std::vector<Wanted>& wanted);

}  // namespace sheetwright
