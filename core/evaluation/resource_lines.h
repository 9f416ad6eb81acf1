#pragma once

#include "evaluation/numbers.h"

namespace sheetwright {

void addResources(Sheet& sheet, const BuildState& build, Numbers& numbers);
/// A spell's castings without a slot.
void addFreeCastings(Sheet& sheet, const SpellLine& spell, const Grant& grant);
/// Tells apart the lines of items of the same kind, once all are there.
void numberTwinResources(Sheet& sheet);
/// Each wand of a bundle has charges of its own.
void repeatResourcesOfStacks(Sheet& sheet, const BuildState& build);

}  // namespace sheetwright
