#pragma once

#include <QAbstractItemView>
#include <QStyledItemDelegate>

#include "gui/kit/card_model.h"

namespace sheetwright::gui {

/// Draws and sizes the cards and headings of one view.
class CardPainter : public QStyledItemDelegate {
public:
    CardPainter(QAbstractItemView& view, const CardFilter& cards, CardLook look);

    void setLook(CardLook look) { m_look = look; }
    void setLeastWidth(int pixels) { m_leastWidth = pixels; }
    [[nodiscard]] bool isGrid() const { return m_look == CardLook::Grid || m_look == CardLook::TallGrid; }
    /// Where a click takes or gives up a card that has a box.
    [[nodiscard]] QRect boxArea(const QRect& item) const;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintHeading(QPainter& painter, const QRect& area, const QString& text) const;
    void paintGridCard(QPainter& painter, const QStyleOptionViewItem& option, const Card& card) const;
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option, const Card& card) const;
    /// The title, then the badge. Returns the room that is left.
    QRect paintTitle(QPainter& painter, QRect area, const Card& card) const;
    void paintLine(QPainter& painter, QRect area, const Card& card) const;

    QAbstractItemView* m_view;
    const CardFilter* m_cards;
    CardLook m_look;
    int m_leastWidth = 232;
    QFont m_bold = Theme::boldFont();
    QFont m_small = Theme::smallFont();
    int m_boldHeight = QFontMetrics(m_bold).height();
    int m_smallHeight = QFontMetrics(m_small).height();
};

}  // namespace sheetwright::gui
