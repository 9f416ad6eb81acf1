#pragma once

#include "sheetwright/building/steps.h"
#include "sheetwright/change/command.h"

namespace sheetwright {

/// One thing to decide by picking from a list.
struct Decision {
    enum class Type : std::uint8_t { Race, Background, Class, Choice, RestSwap };

    Type type = Type::Choice;
    /// A JSON Pointer into the sheet: "/race", "/levels/2", "/planned/0/choices/feat". A swap that a rest allows is
    /// not in the sheet yet, and has "/swap/POOL".
    std::string path;
    Standing standing = Standing::Open;
    std::string name{};  ///< A rest swap's.
    Picks picks{};
    std::vector<std::string> pickNames{};
    int count = 1;
    int room = 1;
    int level = 0;         ///< The character level that it belongs to; 0 for none.
    bool planned = false;  ///< That level is not reached yet.
    int classLevel = 0;
    int hitDieSides = 0;  ///< Of the die that may be rolled for this level; 0 if none may.
    std::optional<int> hitDie{};
    std::optional<ChoiceLine> choice{};
    std::optional<Problem> problem{};
};

/// Those of the levels reached, then those of the plan.
std::vector<Decision> decisionsOf(const Evaluation& character, Step step);
/// The path of a level's class, be the level reached, planned or the next.
std::string levelPath(const Character& character, int level);
/// The step and path of what may be decided after a long rest: a list to prepare, or a swap.
std::optional<std::pair<Step, std::string>> decisionAfterRest(const Evaluation& character);

/// The picks of a choice that count, and that no swap has taken away since.
Entries heldPicksOf(const Evaluation& character, const ChoiceLine& choice);

struct OptionRow {
    std::string key;
    const Entry* entry = nullptr;  ///< None for a pick in the file that is not among the options.
    int cost = 1;
    int taken = 0;
    std::optional<Reason> refusal{};  ///< Why TakeOptions would refuse it.
    bool canDrop = false;
};

/// Where there is room for only one pick, the options are judged as its replacements. Empty for an unknown path.
std::vector<OptionRow> optionsOf(const Evaluation& character, const std::string& path);

/// Adds picks or, where there is room for only one, replaces it. Picks that belonged to the one replaced go with it,
/// and untouched starting gear is renewed. Later levels stay as they are, and are flagged.
struct TakeOptions {
    std::string path;
    Picks keys;
};
void run(Change& change, const TakeOptions& command);

struct DropOptions {
    std::string path;
    Picks keys;
};
void run(Change& change, const DropOptions& command);

struct ClearPicks {
    std::string path;
};
void run(Change& change, const ClearPicks& command);

}  // namespace sheetwright
