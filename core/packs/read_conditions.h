#pragma once

#include "packs/read_context.h"

namespace sheetwright::reading {

/// A condition that always holds if the key is absent.
Condition conditionAt(Context& context, const Fields& fields, std::string_view key);

Words testedTagsAt(Context& context, const Fields& fields, std::string_view key);
/// Reads the one tag, or the filter, that must stand under a key.
Filter filterAt(Context& context, const Fields& fields, std::string_view key);
/// Reads the keys of a filter, from a filter or a query.
Filter readFilterKeys(Context& context, const Fields& fields);

}  // namespace sheetwright::reading
