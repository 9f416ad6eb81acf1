#pragma once

// Icons are glyphs of the icon font, by their names in it.

#include <QIcon>
#include <string_view>

#include "gui/kit/theme.h"

namespace sheetwright::gui {

/// Only the first call loads it. Returns its families.
const QStringList& loadIconFont();
bool hasIcon(std::string_view name);
/// Fills the square in the middle of the area. An unknown name draws nothing.
void paintIcon(QPainter& painter, const QRect& area, std::string_view name, const QColor& colour);
/// It takes its colour from the theme each time that it is drawn.
QIcon icon(std::string_view name, QColor Theme::* colour = &Theme::text);

}  // namespace sheetwright::gui
