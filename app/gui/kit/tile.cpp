#include "gui/kit/tile.h"

#include <QPainter>

#include "gui/kit/lettering.h"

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
    const Lettering caption(Theme::smallFont(), m_face.caption);
    const Lettering figure(Theme::figureFont(), m_face.figure);
    const Lettering note(Theme::smallFont(), m_face.note);
    constexpr int usualWidth = 54;
    const int width = std::max({caption.width(), figure.width(), note.width()});
    return {std::max(usualWidth, width + (4 * tilePadding)),
            caption.height() + figure.height() + (m_face.note.isEmpty() ? 0 : note.height()) + (2 * tilePadding)};
}

QSize Tile::minimumSizeHint() const { return {34, sizeHint().height()}; }

QFont Tile::figureFont() const {
    QFont font = Theme::figureFont();
    const qreal least = Theme::smallFont().pointSizeF();
    while (Lettering(font, m_face.figure).width() > width() - 3 && font.pointSizeF() > least)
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
    QRect line(1, ((height() - sizeHint().height()) / 2) + tilePadding, width() - 2, 0);
    const auto write = [&](const Lettering& words, int room, const QColor& colour) {
        line.setHeight(room);
        painter.setPen(isChecked() ? theme.onAccent : colour);
        words.draw(painter, line, Qt::AlignCenter);
        line.translate(0, room);
    };
    const Lettering caption(Theme::smallFont(), m_face.caption);
    write(caption, caption.height(), theme.ink(m_face.tone));
    write({figureFont(), m_face.figure}, Lettering(Theme::figureFont(), m_face.figure).height(), figure);
    write({Theme::smallFont(), m_face.note}, caption.height(), theme.ink(m_face.tone));
}

}  // namespace sheetwright::gui
