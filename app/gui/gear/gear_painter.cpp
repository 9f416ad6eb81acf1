#include "gui/gear/gear_painter.h"

#include <QPainter>

#include "gui/gear/gear_list.h"

namespace sheetwright::gui {
namespace {

constexpr int gearPadding = 6;

bool isAPip(const GearControl& control) {
    return control.look == GearControl::Look::FullPip || control.look == GearControl::Look::EmptyPip;
}

/// Writes at the left of the room, and takes that much from it.
void writeFromLeft(QPainter& painter, QRect& room, const QString& text, const QFont& font, const QColor& colour) {
    if (text.isEmpty() || room.width() <= 0) return;
    painter.setFont(font);
    painter.setPen(colour);
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width());
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, shown);
    room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(shown) + gearPadding);
}

}  // namespace

GearPainter::GearPainter(GearList& list) : QStyledItemDelegate(&list), m_list(&list) {}

QSize GearPainter::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    const bool standsApart = index.row() > 0 && m_list->lineAt(index).isHeading;
    return {0, m_lineHeight + (standsApart ? gearPadding : 0)};
}

QRect GearPainter::bodyOf(const QRect& area) const { return area.adjusted(0, area.height() - m_lineHeight, 0, 0); }

int GearPainter::widthOf(const GearControl& control) const {
    if (isAPip(control)) return 15;
    const int padding = control.look == GearControl::Look::Figure ? 4 : 18;
    return std::max(22, QFontMetrics(m_small).horizontalAdvance(control.text) + padding);
}

QList<QRect> GearPainter::controlAreas(const GearLine& line, const QRect& area) const {
    const QRect body = bodyOf(area).adjusted(0, 3, 0, -4);
    int right = body.right() - gearPadding - m_weightWidth;
    QList<QRect> areas;
    for (qsizetype position = line.controls.size() - 1; position >= 0; --position) {
        const GearControl& control = line.controls[position];
        const int width = widthOf(control);
        areas.prepend(QRect(right - width, body.top(), width, body.height()));
        right -= width + (isAPip(control) ? 0 : 4);
    }
    return areas;
}

void GearPainter::paintControl(QPainter& painter, const QRect& area, const GearControl& control) const {
    using Look = GearControl::Look;
    const Theme& theme = Theme::current();
    if (isAPip(control)) {
        painter.setPen(QPen(theme.accent, 1.2));
        painter.setBrush(control.look == Look::FullPip ? QBrush(theme.accent) : QBrush());
        painter.drawEllipse(QRectF(area).center(), 5.4, 5.4);
        return;
    }
    QColor ink = control.look == Look::Off ? theme.muted : theme.text;
    painter.setPen(theme.line);
    painter.setBrush(theme.surface);
    if (control.look == Look::On || control.look == Look::Good) {
        ink = control.look == Look::On ? theme.onAccent : theme.good;
        painter.setPen(Qt::NoPen);
        painter.setBrush(control.look == Look::On ? theme.accent : theme.goodSoft);
    }
    const qreal radius = control.look == Look::Button ? 5 : area.height() / 2.0;
    if (control.look != Look::Figure)
        painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    QFont font = m_small;
    font.setBold(control.look == Look::Figure);
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(area, Qt::AlignCenter, control.text);
}

void GearPainter::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& theme = Theme::current();
    const GearLine& line = m_list->lineAt(index);
    const QRect body = bodyOf(option.rect);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
    const bool isHovered = line.canBeChosen() && option.state.testFlag(QStyle::State_MouseOver);
    if (line.place && line.place == m_list->dropPlace()) {
        painter->fillRect(body, theme.goodSoft);
    } else if (isCurrent || isHovered) {
        painter->setPen(isCurrent && m_list->hasFocus() ? QPen(theme.accent) : QPen(Qt::NoPen));
        painter->setBrush(isCurrent ? theme.selection : theme.tint);
        painter->drawRoundedRect(QRectF(body).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    } else {
        painter->fillRect(body.left() + gearPadding, body.bottom(), body.width() - (2 * gearPadding), 1, theme.chip);
    }

    QRect room = body.adjusted(gearPadding, 0, -gearPadding, -1);
    painter->setFont(m_small);
    painter->setPen(theme.muted);
    painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, line.weight);
    const QList<QRect> areas = controlAreas(line, option.rect);
    for (qsizetype control = 0; control < areas.size(); ++control)
        paintControl(*painter, areas[control], line.controls[control]);
    room.setRight(areas.isEmpty() ? room.right() - m_weightWidth : areas.front().left() - gearPadding);
    writeFromLeft(*painter, room, line.title, line.isHeading ? m_heading : m_bold,
                  line.isHeading ? theme.accent : theme.text);
    writeFromLeft(*painter, room, line.caution, m_small, theme.ink(line.cautionTone));
    writeFromLeft(*painter, room, line.facts, line.isHeading ? m_heading : m_small, theme.muted);
    painter->restore();
}

}  // namespace sheetwright::gui
