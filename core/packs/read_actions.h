#pragma once

#include "packs/action_rules.h"
#include "packs/read_context.h"

namespace sheetwright::reading {

/// Null if the entry says nothing of play. Its effects must have been read.
std::shared_ptr<const Doings> readDoings(Context& context, const Fields& entry);
ActionRule readAction(Context& context, const Fields& fields);
std::shared_ptr<const CastingTerms> castingTermsAt(Context& context, const Fields& fields);

}  // namespace sheetwright::reading
