#pragma once

// A published pack within a campaign's JSON.

#include "json/node.h"
#include "sheetwright/packs/bundle.h"

namespace sheetwright {

/// From a whole bundle. Throws FormatError.
PublishedPack publishedAt(const Node& bundle);
/// The whole bundle, with any keys of a later version. The pack must have its text.
Json bundleJsonOf(const PublishedPack& pack);

}  // namespace sheetwright
