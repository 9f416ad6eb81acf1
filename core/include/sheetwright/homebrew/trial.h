#pragma once

// Loads a pack as it stands in the editor, to find its mistakes and to show what it does.

#include "sheetwright/evaluation/evaluation.h"
#include "sheetwright/homebrew/pack_draft.h"

namespace sheetwright::homebrew {

struct Mistake {
    std::string reference;  ///< Empty if it is no one entry's.
    std::string item;       ///< The entry at the top of a file that holds it.
    std::string place;      ///< In that entry; without one, in the packs.
    Phrase cause;
    bool isWarning = false;
};

struct Trial {
    /// With the drafts, and without the entries that have mistakes.
    Rulebook rules;
    std::vector<Mistake> mistakes{};
    bool isStale = false;  ///< The rules are from before the last edit, which has a mistake.
};

Trial tryOut(const PackDraft& draft);
/// Quicker, where only one entry has been edited since an earlier trial.
Trial tryOutAgain(const PackDraft& draft, const std::string& edited, const Trial& earlier);
/// The pointer of the field at which a mistake shows.
std::string fieldOf(const Mistake& mistake, const Part& form);

struct Fitting {
    Evaluation before;
    Evaluation after;
};

/// Gives a character the entry, switched on, with the class or the weapon that it needs. `without` has the rules that
/// lack the entry, or the house rule on it.
Fitting tryOn(Character character, const Entry& entry, const Rulebook& with, const Rulebook& without);

}  // namespace sheetwright::homebrew
