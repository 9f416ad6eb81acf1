#pragma once

// The character's spells as one list, and the lists of spells that change between levels.

#include "sheetwright/building/decisions.h"

namespace sheetwright {

/// What it takes to copy one spell into a book.
struct CopyCost {
    int copper = 0;
    int minutes = 0;
};

/// A list of spells that stands outside the levels, or a swap that a rest allows.
struct SpellList {
    enum class Type : std::uint8_t {
        OfClass,  ///< What a class prepares each day.
        Special,  ///< Any other that can be changed, such as a feature's.
        Copied,
        Swap,
    };

    Type type = Type::Special;
    std::string path;
    std::string name;
    const Entry* casterClass = nullptr;  ///< Only for Type::OfClass.
    const Entry* owner = nullptr;        ///< The feature that has the list; none for a swap.
    int taken = 0;
    int count = 0;
};

/// A spell as one list offers it.
struct SpellOffer {
    std::string path;
    bool taken = false;
    /// Why it cannot be taken or, if it is taken, what is wrong with that.
    std::optional<Reason> refusal{};
    bool suggested = false;
    std::optional<CopyCost> cost{};

    /// Whether more stands in the way than a full list or a light purse.
    [[nodiscard]] bool isBarred() const;
};

/// How the character has a spell, the least ready first.
enum class Readiness : std::uint8_t { NotHad, InBook, RitualOnly, Prepared, Known, AlwaysPrepared };

enum class CastingTime : std::uint8_t { Action, BonusAction, Reaction, Longer };
CastingTime castingTimeOf(const SpellFacts& spell);

struct ListedSpell {
    std::string key;
    const Entry* entry = nullptr;  ///< None for a pick in the file that the packs do not know.
    int level = 0;
    Readiness readiness = Readiness::NotHad;
    std::vector<SpellLine> sources{};
    std::vector<SpellOffer> offers{};

    [[nodiscard]] bool isReady() const { return readiness >= Readiness::Prepared; }
    /// The offer that one click acts on: one that is taken, or else the least hindered. Null if there is none.
    [[nodiscard]] const SpellOffer* firstOffer() const;
};

std::vector<SpellList> spellListsOf(const Evaluation& character);
/// Each spell once, by level: those that the character has, and those that its classes could prepare.
std::vector<ListedSpell> allSpellsOf(const Evaluation& character);
/// The options of one list, by level. Those of a swap are the spells that could be given up.
std::vector<ListedSpell> spellsOfList(const Evaluation& character, const std::string& path);
/// What could be had in a swap for the spell that is given up. The offers have the swap's path.
std::vector<ListedSpell> spellsInPlaceOf(const Evaluation& character, const std::string& path, const std::string& key);

/// The choices of spells, at a level or of the origin, that are still to be made.
std::vector<ChoiceLine> spellsToLearn(const Evaluation& character);
/// The first problem with any choice of spells.
std::optional<Todo> firstSpellProblem(const Evaluation& character);

/// Both halves of a swap that a rest allows, so that none is left half made.
struct SwapSpell {
    std::string path;
    std::string drop;
    std::string gain;
};
void run(Change& change, const SwapSpell& command);

}  // namespace sheetwright
