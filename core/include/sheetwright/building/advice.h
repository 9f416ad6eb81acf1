#pragma once

// What the packs advise. None of it is a rule.

#include "sheetwright/building/steps.h"

namespace sheetwright {

enum class Complexity : std::uint8_t { Simple, Middling, Involved };

struct ClassProfile {
    std::vector<Ability> keyAbilities;
    bool eitherAbility = false;  ///< One of them is enough.
    std::optional<Complexity> complexity{};
    std::vector<std::string> words{};  ///< What a player may ask for, such as "healer".
};

/// An archetype has its class's, apart from what it says itself.
ClassProfile profileOf(const Entry& classOrArchetype);
/// All six, the most wanted first. The archetype may be null.
std::vector<Ability> abilityOrderFor(const Entry& ofClass, const Entry* archetype);

/// The keys of the options to mark at a decision's path, the best first. They need not all be on offer. It is cheap,
/// and evaluates nothing.
Picks suggestedAt(const Evaluation& character, const std::string& path);

/// A gentle note on a legal character.
struct Tip {
    enum class About : std::uint8_t {
        LowKeyAbility,
        Slowed,
        WastedPick,
        UnusedStyle,
        BetterArmor,
        MissingStaple,
        NoTopSpell,
        Unprepared
    };

    About about = About::LowKeyAbility;
    Step step = Step::Review;  ///< Where it can be mended.
    std::string path{};
    std::string subject{};
    std::string other{};
    int actual = 0;
    int wanted = 0;
};

std::vector<Tip> tipsOf(const Evaluation& character);

}  // namespace sheetwright
