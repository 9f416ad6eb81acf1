#pragma once

#include <QWidget>

namespace sheetwright::gui {

/// Gives the focus to the window's next or previous control, and returns whether there is one. Qt's own Tab jumps from
/// a page to its focus proxy, and so never reaches the controls before that.
bool passFocusOn(QWidget& window, bool forward);

}  // namespace sheetwright::gui
