#include "gui/kit/kit_button.h"

#include <QKeyEvent>
#include <QPainter>

#include "gui/kit/theme.h"

namespace sheetwright::gui {

KitButton::KitButton() {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    // A click leaves the keyboard where it was, as in a search field.
    setFocusPolicy(Qt::TabFocus);
}

void KitButton::paintGround(QPainter& painter, const QColor& colour, qreal radius) const {
    const Theme& theme = Theme::current();
    painter.setRenderHint(QPainter::Antialiasing);
    if (!isEnabled()) painter.setOpacity(0.5);
    QPen outline(Qt::NoPen);
    if (underMouse() && isEnabled()) outline = QPen(theme.muted, 1);
    if (hasFocus()) outline = QPen(theme.text, 2);
    painter.setPen(outline);
    painter.setBrush(colour);
    const qreal inset = outline.style() == Qt::NoPen ? 0 : outline.widthF() / 2;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), radius, radius);
}

void KitButton::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && !event->modifiers().testFlag(Qt::ControlModifier)) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

}  // namespace sheetwright::gui
