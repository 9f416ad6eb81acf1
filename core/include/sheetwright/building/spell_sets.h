#pragma once

// Prepared spells that are kept under a name. The commands name a set by its place in Character::spellSets.

#include "sheetwright/change/command.h"

namespace sheetwright {

struct SpellSetRow {
    std::string name;
    std::vector<std::string> spellNames{};
    /// Those of its spells that are not prepared now. Right after PrepareSpellSet, these are the ones skipped.
    std::vector<std::string> missingNames{};
    bool isPrepared = false;  ///< The day's lists are just these.
};

std::vector<SpellSetRow> spellSetRowsOf(const Evaluation& character);
/// Whether the character has a list that a set could keep.
bool preparesSpells(const Evaluation& character);

/// Keeps what is prepared now, in place of any set of that name.
struct SaveSpellSet {
    std::string name;
};
void run(Change& change, const SaveSpellSet& command);

/// Replaces the lists that the set has. A spell that can no longer be had, or finds no room, is skipped.
struct PrepareSpellSet {
    std::size_t index = 0;
};
void run(Change& change, const PrepareSpellSet& command);

struct RenameSpellSet {
    std::size_t index = 0;
    std::string name;
};
void run(Change& change, const RenameSpellSet& command);

struct DeleteSpellSet {
    std::size_t index = 0;
};
void run(Change& change, const DeleteSpellSet& command);

}  // namespace sheetwright
