#pragma once

// What each kind of widget looks like. A widget's property "role" picks among the looks of its kind.

#include <QColor>
#include <QMargins>
#include <QStyle>
#include <optional>

namespace sheetwright::gui {

/// A box with round corners, and the words in it.
struct WidgetLook {
    QColor ground = Qt::transparent;
    QColor edge = Qt::transparent;
    int edgeWidth = 0;
    int radius = 0;
    QMargins padding{};
    QColor ink{};  ///< If it is not valid, the words have the usual colour.
    bool isBold = false;
    bool isFlushLeft = false;
    bool hasMenuArrow = false;

    /// From the box's outside to what it holds.
    [[nodiscard]] QMargins insets() const { return padding + edgeWidth; }
};

/// Nothing for a widget that is left as Qt draws it.
std::optional<WidgetLook> lookOf(const QWidget* widget, QStyle::State state);

}  // namespace sheetwright::gui
