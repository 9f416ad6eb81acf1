#pragma once

#include "gui/kit/card_view.h"

namespace sheetwright::gui {

/// A grid that takes no more height than all its cards need. A search does not shrink it, so nothing below it jumps.
class SnugCards : public CardView {
public:
    SnugCards(const QString& name, const QString& accessibleName, int leastCardWidth);

    void present(const QList<Card>& cards);
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    int m_leastCardWidth;
    int m_count = 0;
    int m_cardHeight = 70;  ///< Until there is a card to measure.
};

}  // namespace sheetwright::gui
