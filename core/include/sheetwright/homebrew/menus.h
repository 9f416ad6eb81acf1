#pragma once

// What a form offers, so that nobody types an id.

#include "sheetwright/homebrew/pack_draft.h"

namespace sheetwright::homebrew {

/// Something ready to be added with AddPart.
struct Recipe {
    std::string json;
    Part looks;  ///< The form that it would have.
    bool isUsual = true;
};

/// For a block, a list, or the entry itself.
std::vector<Recipe> recipesFor(const PackDraft& draft, const Subject& subject, const Part& part);

/// Whether a value is picked from offers, rather than typed.
bool isPicked(const Part& part);
/// Whether a word that is not on offer may be right too.
bool takesOwnWords(const Part& part);
/// The values of a field, or the names of a table's rows. `rules` has the pack as it last loaded.
Texts offersFor(const PackDraft& draft, const Rulebook& rules, const Subject& subject, const Part& part);
/// The groups that options come in.
Texts optionGroupsOf(const Rulebook& rules);
/// The names that a formula can read, the usual ones first.
Texts formulaNamesOf(const Rulebook& rules);

// What a value stands for.
/// Null if it is no entry's id, key or reference.
const Entry* entryNamedBy(const Rulebook& rules, const Part& part, const std::string& text);
/// The name of a resource or a pool, or of the choice that offers a group. Empty if it has none.
std::string nameInRules(const Rulebook& rules, const Part& part, const std::string& text);
std::string nameOfGroup(const Rulebook& rules, const std::string& group);

}  // namespace sheetwright::homebrew
