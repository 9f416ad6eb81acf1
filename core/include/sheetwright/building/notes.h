#pragma once

// The player's own notes, people and debts.

#include "sheetwright/change/command.h"

namespace sheetwright {

/// An empty note of this day in the game, with an id that no other has. It is not in the sheet until it is written.
Note newNote(const Character& character, NoteKind kind, std::string date);
/// Null if there is none.
const Note* findNote(const Character& character, std::string_view id);

/// Replaces the note of the same id, or else adds it.
struct WriteNote {
    using NeedsNoRules = void;
    Note note;
};
void run(Change& change, const WriteNote& command);

struct RemoveNote {
    using NeedsNoRules = void;
    std::string id;
};
void run(Change& change, const RemoveNote& command);

/// The sums of the debts that are noted and not settled, in copper.
struct OpenDebts {
    std::int64_t owing = 0;
    std::int64_t owed = 0;  ///< To the character.
};
OpenDebts openDebtsOf(const Character& character);

}  // namespace sheetwright
