#pragma once

#include "print/pages.h"

namespace sheetwright::test {

/// What painting some pages put on the paper.
struct PaperAudit {
    QStringList texts;   ///< Of each page, in the order drawn and without white space.
    QStringList faults;  ///< Text that is cut, too small, outside the margins or on top of other text.

    [[nodiscard]] bool has(const std::string& words, qsizetype pages = -1) const;
};

/// It takes the place of each piece of text from the painter, so it does not rest on the layout's own sums.
PaperAudit auditOf(const QList<print::Page>& pages, QPageSize::PageSizeId paper);

}  // namespace sheetwright::test
