#pragma once

#include <QString>

#include "sheetwright/packs/rulebook.h"

// The index that the build makes of the shipped packs.

namespace sheetwright {

/// The rules of these packs, in the order in which they are laid. Nothing for a stack that is not in the index.
/// Throws FileError or FormatError.
std::optional<Rulebook> shippedRulebook(const std::vector<std::string>& packs, const QString& language);

/// Each pack over those that it needs, with and without the monsters, in each language.
QByteArray makeShippedIndex();

}  // namespace sheetwright
