#include "gui/kit/meter.h"

#include <QPainter>
#include <QPainterPath>

namespace sheetwright::gui {

Meter::Meter(const QString& name, const QString& accessibleName) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setFixedHeight(9);
    setMinimumWidth(40);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Meter::setFace(Face face) {
    if (face == m_face) return;
    m_face = std::move(face);
    setAccessibleDescription(m_face.spoken);
    update();
}

void Meter::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath track;
    track.addRoundedRect(rect(), height() / 2.0, height() / 2.0);
    const auto fill = [&](double from, double to, const QColor& colour) {
        QPainterPath part;
        part.addRect(QRectF(QPointF(from * width(), 0), QPointF(to * width(), height())).normalized());
        painter.fillPath(track.intersected(part), colour);
    };
    painter.fillPath(track, theme.chip);
    fill(0, m_face.share, theme.ink(m_face.tone));
    if (m_face.coming) fill(m_face.share, *m_face.coming, theme.coming);
    for (const double limit : std::as_const(m_face.limits))
        painter.fillRect(QRectF((limit * width()) - 1, 0, 2, height()), theme.surface);
}

}  // namespace sheetwright::gui
