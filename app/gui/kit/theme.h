#pragma once

#include <QColor>
#include <QString>

namespace sheetwright::gui {

struct Theme {
    QColor window, surface, text, muted, line, accent, onAccent, selection, good, open, bad;

    /// Sets the font and widget style. Call it before making any widget: some keep the font that they began with.
    static void prepare();
    static const Theme& current();
    /// Sets the application's colours and style sheet.
    static void apply(bool dark);
    /// For rich text.
    [[nodiscard]] QString documentStyle() const;
};

}  // namespace sheetwright::gui
