#pragma once

#include <QRectF>

#include "print/text.h"

namespace sheetwright::print {

inline constexpr qreal sectionGap = 6 * pt;

/// Blocks under one heading. If they run on into another column, the heading is repeated.
struct Section {
    QString title;
    Blocks blocks;
    QString aside{};
    Block columnHeads{};
    bool begun = false;
};
using Sections = QList<Section>;

struct Placed {
    QPointF at;
    Strips strips;
};
using Page = QList<Placed>;

/// All of the sections in one column, however tall.
Strips setWhole(const Sections& sections, qreal width);
/// Sets whole blocks for as long as they fit, and takes them off the front of the sections.
Strips setWhatFits(Sections& sections, QSizeF room);

/// Pages that sections are poured into, each lot below the one before.
class Flow {
public:
    Flow(const QRectF& firstBody, const QRectF& laterBodies);

    void pourAcross(const Sections& sections);
    /// The columns of the last page are balanced.
    void pourInTwoColumns(const Sections& sections);
    /// On whole pages. A section is split only if no column could hold it.
    void pourInColumns(const Sections& sections, int count);
    [[nodiscard]] const QList<Page>& pages() const { return m_pages; }
    /// What is left of the last page.
    [[nodiscard]] QRectF room() const { return m_room; }

private:
    void turnPage();
    void place(const Strips& left, const Strips& right = {});

    QRectF m_laterBodies;
    QRectF m_room;
    QList<Page> m_pages{Page{}};
};

}  // namespace sheetwright::print
