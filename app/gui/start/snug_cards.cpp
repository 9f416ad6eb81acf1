#include "gui/start/snug_cards.h"

namespace sheetwright::gui {

SnugCards::SnugCards(const QString& name, const QString& accessibleName, int leastCardWidth)
    : CardView(name, accessibleName, CardLook::Grid), m_leastCardWidth(leastCardWidth) {
    setLeastCardWidth(leastCardWidth);
}

void SnugCards::present(const QList<Card>& cards) {
    setCards(cards);
    m_count = static_cast<int>(cards.size());
    fitHeight();
}

QSize SnugCards::minimumSizeHint() const { return {m_leastCardWidth, m_cardHeight}; }

void SnugCards::resizeEvent(QResizeEvent* event) {
    CardView::resizeEvent(event);
    fitHeight();
}

void SnugCards::fitHeight() {
    if (const QModelIndex first = model()->index(0, 0); first.isValid())
        m_cardHeight = sizeHintForIndex(first).height();
    const int columns = std::max(1, (viewport()->width() - 1) / m_leastCardWidth);
    const int rows = std::max(1, (m_count + columns - 1) / columns);
    setMaximumHeight(rows * m_cardHeight);
}

}  // namespace sheetwright::gui
