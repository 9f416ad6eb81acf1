#pragma once

#include <qpdf/QPDF.hh>

#include "print/strips.h"

namespace sheetwright::print {

/// With several titles, each character's bookmarks stand under theirs.
void addBookmarks(QPDF& pdf, const QList<Bookmark>& bookmarks, const QStringList& titles, qreal pageHeight);

}  // namespace sheetwright::print
