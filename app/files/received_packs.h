#pragma once

// The packs that came in campaigns, kept in the user's data folder. Each version has a file of its own, since a sheet
// goes by the one that it took.

#include <optional>

#include "sheetwright/packs/bundle.h"

namespace sheetwright {

/// The pack must have its text. Throws FileError.
void keepReceivedPack(const PublishedPack& pack);
/// With its text. Nothing if it was never received, or cannot be read.
std::optional<PublishedPack> receivedPack(const PublishedPack& version);
/// The same for the version that came last.
std::optional<PublishedPack> lastReceivedPack(const std::string& id);

}  // namespace sheetwright
