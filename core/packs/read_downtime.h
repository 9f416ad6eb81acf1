#pragma once

#include "packs/read_context.h"

namespace sheetwright::reading {

void readTable(Context& context, const Fields& block);
void readLifestyle(Context& context, const Fields& entry);
void readActivity(Context& context, const Fields& block);

/// Notes what an activity's tables say of it, once all entries are read.
void finishActivity(Entry& target);

}  // namespace sheetwright::reading
