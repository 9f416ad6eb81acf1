#pragma once

#include <QString>

namespace sheetwright::gui {

/// Sends Qt's messages to a rotating file in the user's data folder as well.
void startLog();
QString logPath();

}  // namespace sheetwright::gui
