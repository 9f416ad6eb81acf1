#include "gui/kit/flow_layout.h"

#include <QWidget>

namespace sheetwright::gui {

FlowLayout::FlowLayout(int spacing) {
    setContentsMargins({});
    QLayout::setSpacing(spacing);
}

FlowLayout::~FlowLayout() { qDeleteAll(m_items); }

QList<QRect> FlowLayout::placesWithin(int width) const {
    int lineHeight = 0;
    for (const QLayoutItem* item : m_items) lineHeight = std::max(lineHeight, item->sizeHint().height());
    QList<QRect> places;
    QPoint next;
    for (const QLayoutItem* item : m_items) {
        const QSize size = item->isEmpty() ? QSize() : item->sizeHint().boundedTo({width, lineHeight});
        if (next.x() > 0 && size.width() > width - next.x()) next = {0, next.y() + lineHeight + spacing()};
        places << QRect(next + QPoint(0, (lineHeight - size.height()) / 2), size);
        if (!item->isEmpty()) next.rx() += size.width() + spacing();
    }
    return places;
}

QSize FlowLayout::sizeWithin(int width) const {
    QSize size(0, 0);
    for (const QRect& place : placesWithin(width)) {
        if (place.isValid()) size = size.expandedTo({place.right() + 1, place.bottom() + 1});
    }
    return size;
}

int FlowLayout::heightForWidth(int width) const { return sizeWithin(width).height(); }

QSize FlowLayout::sizeHint() const { return sizeWithin(QWIDGETSIZE_MAX); }

QSize FlowLayout::minimumSize() const {
    QSize size(0, 0);
    for (const QLayoutItem* item : m_items) size = size.expandedTo(item->minimumSize());
    return size;
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    const QList<QRect> places = placesWithin(area.width());
    for (qsizetype index = 0; index < m_items.size(); ++index)
        m_items[index]->setGeometry(places[index].translated(area.topLeft()));
}

}  // namespace sheetwright::gui
