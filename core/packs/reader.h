#pragma once

#include <string>

#include "packs/catalog.h"

namespace sheetwright {

/// Reads a DM's gift, given as the JSON text of a list of effects. Throws FormatError.
Entry readGift(const Catalog& catalog, const std::string& label, const std::string& effects);

}  // namespace sheetwright
