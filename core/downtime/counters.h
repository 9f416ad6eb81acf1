#pragma once

#include "sheetwright/downtime.h"

namespace sheetwright {

void setCounter(Character& character, const Entry& counter, std::int64_t value);
/// Lets days go by: sentences run down, and builders build.
void advanceCalendar(Character& character, const Rulebook& rulebook, int days);

}  // namespace sheetwright
