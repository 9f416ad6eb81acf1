#pragma once

#include <QStyledItemDelegate>

#include "gui/gear/gear_lines.h"

namespace sheetwright::gui {

class GearList;

/// Draws the lines of a GearList, and knows where their controls are.
class GearPainter : public QStyledItemDelegate {
public:
    explicit GearPainter(GearList& list);

    /// A place for each of the line's controls, in their order.
    [[nodiscard]] QList<QRect> controlAreas(const GearLine& line, const QRect& area) const;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// Without the space above a heading.
    [[nodiscard]] QRect bodyOf(const QRect& area) const;
    [[nodiscard]] int widthOf(const GearControl& control) const;
    void paintControl(QPainter& painter, const QRect& area, const GearControl& control) const;

    GearList* m_list;
    QFont m_small = Theme::smallFont();
    QFont m_bold = Theme::boldFont();
    QFont m_heading = Theme::headingFont();
    int m_lineHeight = QFontMetrics(m_bold).height() + 12;
    int m_weightWidth = QFontMetrics(m_small).horizontalAdvance("000.00 lb") + 8;
};

}  // namespace sheetwright::gui
