#include "gui/journal/portrait_button.h"

#include <QPainter>
#include <QPainterPath>

#include "gui/kit/icons.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

PortraitButton::PortraitButton() {
    named(this, "portrait", tr("Choose a portrait"));
    setToolTip(accessibleName());
    setFixedSize(140, 140);
}

void PortraitButton::setPicture(const QImage& picture) {
    m_picture = picture;
    update();
}

void PortraitButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    paintGround(painter, theme.window, 8);
    if (m_picture.isNull()) {
        paintIcon(painter, {0, 18, width(), 56}, "account", theme.muted);
        painter.setFont(Theme::smallFont());
        painter.setPen(theme.muted);
        painter.drawText(rect().adjusted(gap, 80, -gap, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         tr("Choose a picture, or drop one here"));
        return;
    }
    // The margin leaves the focus ring in sight.
    QRect place(QPoint(), m_picture.size().scaled(size() - QSize(6, 6), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    QPainterPath outline;
    outline.addRoundedRect(place, 6, 6);
    painter.setClipPath(outline);
    const QSize pixels = place.size() * devicePixelRatio();
    painter.drawImage(place, m_picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

}  // namespace sheetwright::gui
