#pragma once

#include <QColor>
#include <QFont>
#include <QString>

namespace sheetwright::gui {

/// What a colour says. The words or the shape beside it always say the same.
enum class Tone : std::uint8_t { Plain, Accent, Good, Open, Bad };

struct Theme {
    QColor window, surface, text, muted, line, chip;
    QColor accent, onAccent, selection, tint;
    QColor good, goodSoft, open, openSoft, bad, badSoft, coming;
    QColor bar, onBar, barMark;

    /// Sets the font and widget style. Call it before making any widget: some keep the font that they began with.
    static void prepare();
    static const Theme& current();
    /// Sets the colours of the application and of all its widgets.
    static void apply(bool dark);
    /// For rich text.
    [[nodiscard]] QString documentStyle() const;

    /// For words. Plain ones are muted.
    [[nodiscard]] QColor ink(Tone tone) const;
    /// For the ground behind such words.
    [[nodiscard]] QColor wash(Tone tone) const;

    static QFont smallFont();
    static QFont boldFont();
    /// Small, spaced capitals.
    static QFont headingFont();
    static QFont figureFont();
    static QFont titleFont();
};

}  // namespace sheetwright::gui
