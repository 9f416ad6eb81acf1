#pragma once

#include <QCoreApplication>

#include "gui/kit/card.h"
#include "sheetwright/building/gift_rows.h"

namespace sheetwright::gui {

/// Gifts and other lasting changes in words.
class GiftText {
    Q_DECLARE_TR_FUNCTIONS(GiftText)

public:
    /// Their keys are their paths.
    static QList<Card> cards(const std::vector<GiftRow>& gifts);
    /// All of one as HTML, with links to the rules that it names.
    static QString page(const Evaluation& character, const GiftRow& gift);

private:
    static QString title(const GiftRow& gift);
    static QString picks(const GiftRow& gift);
};

}  // namespace sheetwright::gui
