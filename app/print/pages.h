#pragma once

#include "print/flow.h"
#include "print/options.h"
#include "wording/handouts.h"

namespace sheetwright::print {

QList<Page> sheetPages(const Evaluation& evaluation, const PrintOptions& options);
/// Nine a page, with cut marks. A text that is too long even in the sheet's own type goes on to a second card.
QList<Page> cardPages(const Evaluation& evaluation, const PrintOptions& options);
QList<Page> handoutPages(const Handout& handout, QPageSize::PageSizeId paper);

inline QRectF paperOf(QPageSize::PageSizeId paper, bool isLandscape = false) {
    const QSizeF size = QPageSize(paper).size(QPageSize::Point) * pt;
    return {QPointF(), isLandscape ? size.transposed() : size};
}
/// Inside the margins and above the footer.
inline QRectF bodyOf(QPageSize::PageSizeId paper, bool isLandscape = false) {
    return paperOf(paper, isLandscape).adjusted(27 * pt, 26 * pt, -27 * pt, -42 * pt);
}

}  // namespace sheetwright::print
