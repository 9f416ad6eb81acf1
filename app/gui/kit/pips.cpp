#include "gui/kit/pips.h"

#include <QKeyEvent>
#include <QPainter>

#include "gui/kit/theme.h"

namespace sheetwright::gui {
namespace {

constexpr int pipPitch = 15;
constexpr int mostPips = 10;

}  // namespace

Pips::Pips(const QString& name, QString caption) : m_caption(std::move(caption)) {
    setObjectName(name);
    setAccessibleName(m_caption);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Pips::setCaption(const QString& caption) {
    m_caption = caption;
    const QString left = QString::number(m_left);
    setAccessibleName(m_most == noMost ? m_caption + ": " + left
                                       : tr("%1: %2 of %3").arg(m_caption, left, QString::number(m_most)));
}

void Pips::setCount(int left, int most) {
    if (left == m_left && most == m_most) return;
    m_left = left;
    m_most = most;
    setCaption(m_caption);
    updateGeometry();
    update();
}

void Pips::makeAdjustable() {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

bool Pips::showsDots() const { return m_most != noMost && std::max(m_left, m_most) <= mostPips; }

QString Pips::figures() const {
    const QString count = m_most == noMost ? QString::number(m_left) : QString("%1 / %2").arg(m_left).arg(m_most);
    return focusPolicy() == Qt::NoFocus ? count : "−  " + count + "  +";
}

QSize Pips::sizeHint() const {
    const int width = showsDots() ? std::max(m_left, m_most) * pipPitch : fontMetrics().horizontalAdvance(figures());
    return {width + 4, fontMetrics().height() + 2};
}

void Pips::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.text);
    if (hasFocus()) painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    if (!showsDots()) {
        painter.drawText(rect(), Qt::AlignCenter, figures());
        return;
    }
    painter.setPen(QPen(theme.accent, 1.2));
    for (int pip = 0; pip < std::max(m_left, m_most); ++pip) {
        painter.setBrush(pip < m_left ? QBrush(theme.accent) : QBrush());
        painter.drawEllipse(QPointF(2 + ((pip + 0.5) * pipPitch), height() / 2.0), 5.4, 5.4);
    }
}

void Pips::mousePressEvent(QMouseEvent* event) {
    if (focusPolicy() == Qt::NoFocus || event->button() != Qt::LeftButton) {
        event->ignore();
        return;
    }
    const int filledWidth = showsDots() ? 2 + (m_left * pipPitch) : width() / 2;
    Q_EMIT adjusted(event->pos().x() < filledWidth ? -1 : 1);
}

void Pips::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Minus || event->key() == Qt::Key_Space) {
        Q_EMIT adjusted(-1);
    } else if (event->key() == Qt::Key_Plus) {
        Q_EMIT adjusted(1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace sheetwright::gui
