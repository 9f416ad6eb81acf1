#pragma once

#include <QColor>
#include <QString>

namespace sheetwright::gui {

struct Theme {
    QColor window, surface, text, muted, line, accent, onAccent, selection, good, open, bad;

    static const Theme& current();
    /// Sets the application's style, font and palette.
    static void apply(bool dark);
    /// For rich text.
    [[nodiscard]] QString documentStyle() const;
};

}  // namespace sheetwright::gui
