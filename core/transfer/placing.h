#pragma once

#include "transfer/draft.h"
#include "transfer/wants.h"

namespace sheetwright {

/// Whether a character may be left with a problem, so that it is what its file says.
enum class Faithful : std::uint8_t { No, Yes };

/// Puts the wants into the open choices, as TakeWanted describes.
void placeWants(BuildDraft& draft, const Wants& wants, Faithful faithful);

/// How many of the wants that a character lacks it could have with one more pick.
int gainFrom(const BuildDraft& draft, const Placement& pick, const Wants& wants);

}  // namespace sheetwright
