#pragma once

#include "packs/definition.h"
#include "packs/fields.h"

namespace sheetwright::reading {

/// Null if the entry has no `advice`.
std::shared_ptr<const Advice> adviceOf(const Fields& entry);

}  // namespace sheetwright::reading
