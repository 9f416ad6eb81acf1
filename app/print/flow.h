#pragma once

#include <QRectF>

#include "print/strips.h"

namespace sheetwright::print {

/// Blocks under one heading. If they run on into another column, the heading is repeated.
struct Section {
    QString title;
    QList<Block> blocks;
    Block columnHeads{};
    bool begun = false;
};
using Sections = QList<Section>;

struct Placed {
    QPointF at;
    Strips strips;
};
using Page = QList<Placed>;

/// Sets whole blocks into the frame for as long as they fit, and takes them off the front of the sections.
/// Returns the part of the frame that is left, which is none if a block did not fit.
QRectF fill(Page& page, QRectF frame, Sections& sections);

/// Cuts the sections into as many frames of one size as they need.
QList<Strips> cutToFrames(QSizeF frame, const Sections& sections);
/// Sets the sections in two columns over as many pages as they need; the last page's columns are balanced.
QList<Page> flow(const QRectF& body, const Sections& sections);

}  // namespace sheetwright::print
