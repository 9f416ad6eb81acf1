#pragma once

#include <QTextBrowser>

namespace sheetwright::gui {

/// Shows a Markdown file in the theme's style. Each heading is an anchor, named as links spell it. Throws FileError.
void setManualText(QTextBrowser& view, const QString& file);

}  // namespace sheetwright::gui
