#pragma once

#include "gui/document/page.h"

namespace sheetwright::gui {

/// What stands beside the rail for this step.
Page* makeStepPage(Document& document, Step step);

}  // namespace sheetwright::gui
