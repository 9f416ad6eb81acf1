#pragma once

#include <QFont>
#include <QString>

class QPainter;
class QRect;

namespace sheetwright::gui {

/// One line of text in a font, for a widget that measures and paints its own words.
class Lettering {
public:
    Lettering(const QFont& font, QString text);

    /// The font without shaping, if the text needs none. Shaping would take a tenth of the window's start.
    static QFont fontFor(QFont font, const QString& text);

    /// It is remembered, since a layout asks for it several times.
    [[nodiscard]] int width() const;
    [[nodiscard]] int height() const;
    [[nodiscard]] int ascent() const;
    /// With the painter's pen. What does not fit the area's width gives way to an ellipsis.
    void draw(QPainter& painter, const QRect& area, Qt::Alignment alignment) const;

private:
    QFont m_font;
    QString m_text;
};

}  // namespace sheetwright::gui
