#pragma once

#include "json/node.h"
#include "sheetwright/homebrew/form.h"

namespace sheetwright::homebrew {

/// Whether a form has the fields that could be filled, or only those that are.
enum class Blanks : std::uint8_t { Shown, LeftOut };

/// Without its features, which have forms of their own.
Part formOf(Kind kind, const Json& body, Blanks blanks);
/// The form that one value would have in a part.
Part formOfValue(const Part& holder, const Json& value);
/// The form of the parts of a list or a table.
vocabulary::Form innerFormOf(vocabulary::Form form);

/// Null if the object has none.
const Json& memberOf(const Json& object, std::string_view key);
/// The texts of a list, or a lone one, as ids.
Texts idsIn(const Json& value);
std::string idIn(const Json& object, std::string_view key);

/// The entry that is edited.
struct EntryName {
    Kind kind = Kind::Rule;
    std::string key;
};
/// Returns the pointer of what was added, or else the edit's own.
std::string applyEdit(Json& body, const EntryName& entry, const Edit& edit);

}  // namespace sheetwright::homebrew
