#include "gui/kit/tile.h"

#include <QPainter>

namespace sheetwright::gui {
namespace {

constexpr int tilePadding = 3;

}  // namespace

Tile::Tile(const QString& name) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Tile::setFace(Face face) {
    if (face == m_face) return;
    const QSize hint = sizeHint();
    m_face = std::move(face);
    const QString name = m_face.spoken.isEmpty() ? m_face.caption : m_face.spoken;
    setAccessibleName((name + ' ' + m_face.figure + ' ' + m_face.note).trimmed());
    setToolTip(m_face.spoken.isEmpty() ? QString() : "<nobr>" + m_face.spoken.toHtmlEscaped());
    if (sizeHint() != hint) updateGeometry();
    update();
}

QSize Tile::sizeHint() const {
    const QFontMetrics small(Theme::smallFont());
    const QFontMetrics large(Theme::figureFont());
    constexpr int usualWidth = 54;
    const int width = std::max({small.horizontalAdvance(m_face.caption), large.horizontalAdvance(m_face.figure),
                                small.horizontalAdvance(m_face.note)});
    const int smallLines = m_face.note.isEmpty() ? 1 : 2;
    return {std::max(usualWidth, width + (4 * tilePadding)),
            (small.height() * smallLines) + large.height() + (2 * tilePadding)};
}

QSize Tile::minimumSizeHint() const { return {34, sizeHint().height()}; }

QFont Tile::figureFont() const {
    QFont font = Theme::figureFont();
    const qreal least = Theme::smallFont().pointSizeF();
    while (QFontMetricsF(font).horizontalAdvance(m_face.figure) > width() - 3 && font.pointSizeF() > least)
        font.setPointSizeF(font.pointSizeF() - 0.5);
    return font;
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const bool isPlain = m_face.tone == Tone::Plain;
    const QColor ground = isPlain ? theme.window : theme.wash(m_face.tone);
    const QColor figure = isPlain ? theme.text : theme.ink(m_face.tone);
    QPainter painter(this);
    paintGround(painter, isChecked() ? theme.accent : ground, 6);
    QRect line(tilePadding, ((height() - sizeHint().height()) / 2) + tilePadding, width() - (2 * tilePadding), 0);
    const auto write = [&](const QString& text, const QFont& font, int room, const QColor& colour) {
        const QFontMetrics metrics(font);
        line.setHeight(room);
        painter.setFont(font);
        painter.setPen(isChecked() ? theme.onAccent : colour);
        painter.drawText(line, Qt::AlignCenter | Qt::TextDontClip,
                         metrics.elidedText(text, Qt::ElideRight, width() - 2));
        line.translate(0, room);
    };
    const int smallLine = QFontMetrics(Theme::smallFont()).height();
    write(m_face.caption, Theme::smallFont(), smallLine, theme.ink(m_face.tone));
    write(m_face.figure, figureFont(), QFontMetrics(Theme::figureFont()).height(), figure);
    write(m_face.note, Theme::smallFont(), smallLine, theme.ink(m_face.tone));
}

}  // namespace sheetwright::gui
