#pragma once

#include "packs/catalog.h"
#include "sheetwright/character/character.h"

namespace sheetwright {

/// What the owner of an unidentified item knows of it: its name, description and weight, and whether it is a weapon,
/// armor or container of some plain kind. Any other possession stays as it is.
Possession outwardFormOf(Possession possession, const Catalog& catalog);

}  // namespace sheetwright
