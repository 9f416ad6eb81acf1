#pragma once

// What an option would bring, read from the packs. None of it evaluates a character, so a list may ask for each row.

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

struct LevelAhead {
    int level = 0;
    Entries features{};
    Entries spells{};       ///< Those that it gives, or adds to the class's list.
    int newSpellLevel = 0;  ///< The level of spells that it opens; 0 for none.
};

/// Whether a feature has text of its own, and is not the hidden helper of another with its name.
bool isWorthReading(const Entry& feature);
/// The levels at which an entry brings something, in order. A class has those of the character's archetype too.
std::vector<LevelAhead> levelsAhead(const Evaluation& character, const Entry& entry);
/// The level in this class that a character level would be, if it were taken in it.
int classLevelAt(const Character& character, int level, const Entry& ofClass);

/// What so many levels of one of the character's casting classes add to a caster level. Nothing for Pact Magic.
std::optional<int> casterLevelsFrom(const Evaluation& character, const Entry& ofClass, int levels);

struct Increases {
    struct Chosen {
        int by = 1;
        int count = 1;
        std::vector<Ability> among{};
    };

    ByAbility<int> fixed{};
    std::vector<Chosen> chosen{};
};

/// What a race or a feat does to the ability scores.
Increases increasesOf(const Evaluation& character, const Entry& entry);

}  // namespace sheetwright
