#pragma once

#include "packs/read_context.h"

namespace sheetwright::reading {

Choice readChoice(Context& context, const Fields& fields);

/// A query that names no kind is of the usual one.
std::vector<Query> queriesAt(Context& context, const Fields& fields, std::string_view key, Kind usualKind);

/// Gives the entry its spellcasting, and the choices of spells that follow from it.
void readSpellcasting(Context& context, const Fields& fields);

/// The kinds of choice that imply their candidates.
std::vector<std::string> choiceKinds();
Kind candidatesOfChoice(std::string_view kind);

}  // namespace sheetwright::reading
