#pragma once

// An unidentified item is only what it looks like. Its magic waits in the file, and reaches no line or number.

#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright {

/// The journal, in which an unidentified item goes by its given name even where it was entered under its true one.
std::vector<JournalEntry> knownJournal(const Evaluation& character);

}  // namespace sheetwright
