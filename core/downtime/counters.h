#pragma once

#include "sheetwright/downtime/downtime.h"

namespace sheetwright {

/// False for an activity that the packs lack.
bool isWork(const Rulebook& rulebook, std::string_view activityId, ActivityKind work);
void setCounter(Character& character, const Entry& counter, std::int64_t value);
/// Lets days go by: sentences run down, and builders build.
void advanceCalendar(Character& character, const Rulebook& rulebook, int days);

}  // namespace sheetwright
