#include "print/pages.h"

namespace sheetwright::print {
namespace {

Block tableRow(const QStringList& cells, Face face) {
    if (cells.size() == 1) return ruled(text({{cells.front(), Face::Caption}}));
    const bool isList = cells.size() == 2;
    const qreal first = isList ? 0.26 : 0.28;
    QList<Cell> columns{{text({{cells.front(), face == Face::Label ? Face::Strong : face}}), first}};
    for (const QString& cell : cells.mid(1))
        columns.append({text({{cell, face}}, isList ? Qt::AlignLeft : Qt::AlignHCenter),
                        (1 - first) / static_cast<qreal>(cells.size() - 1)});
    return isList ? ruled(row(columns)) : leading(row(columns, 1 * pt));
}

}  // namespace

QList<Page> handoutPages(const Handout& handout, QPageSize::PageSizeId paper) {
    constexpr qsizetype mostInAColumn = 6;
    Sections sections;
    bool wide = false;
    for (const HandoutPart& part : handout.parts) {
        Section section{part.heading, {}};
        if (!part.text.isEmpty()) section.blocks << stack({text({{part.text, Face::Prose}}), gap(2 * pt)});
        if (!part.columns.isEmpty()) section.blocks << tableRow(part.columns, Face::Caption);
        for (const QStringList& cells : part.rows) section.blocks << tableRow(cells, Face::Label);
        for (const QString& paragraph : part.paragraphs)
            section.blocks << stack({text({{paragraph, Face::Prose}}), gap(2 * pt)});
        wide = wide || part.columns.size() > mostInAColumn;
        sections << section;
    }
    QRectF body = bodyOf(paper);
    const Placed title{body.topLeft(), text({{handout.title, Face::Title}})(body.width())};
    body.setTop(body.top() + heightOf(title.strips) + (4 * pt));
    Flow flow(body, body);
    if (wide) {
        flow.pourAcross(sections);
    } else {
        flow.pourInTwoColumns(sections);
    }
    QList<Page> pages = flow.pages();
    for (Page& page : pages) page.prepend(title);
    return pages;
}

}  // namespace sheetwright::print
