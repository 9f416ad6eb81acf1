#include "print/marks.h"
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

/// In a narrow column, a row's label is run in with its text.
Block narrowRow(const QStringList& cells, Face face) {
    constexpr qsizetype shortLabel = 5;
    if (cells.size() != 2) return tableRow(cells, face);
    if (cells.front().size() <= shortLabel &&
        std::ranges::any_of(cells.front(), [](QChar sign) { return sign.isDigit(); }))
        return ruled(row({{text({{cells.front(), Face::Strong}}), 26 * pt}, {text({{cells.back(), face}}), 1}}));
    return ruled(text({{cells.front() + "  ", Face::Strong}, {cells.back(), face}}));
}

Section sectionOfPart(const HandoutPart& part, bool isNarrow) {
    const auto paragraph = [&](const QString& words) {
        return stack({text({{words, isNarrow ? Face::Label : Face::Prose}}), gap(2 * pt)});
    };
    Section section{part.heading, {}};
    if (!part.text.isEmpty()) section.blocks << paragraph(part.text);
    if (!part.columns.isEmpty()) section.blocks << tableRow(part.columns, Face::Caption);
    for (const QStringList& cells : part.rows) section.blocks << (isNarrow ? narrowRow : tableRow)(cells, Face::Label);
    for (const QString& words : part.paragraphs) section.blocks << paragraph(words);
    return section;
}

/// What is left of its height is ruled for the pencil.
Block pencilCard(const HandoutPart& part, qreal height) {
    constexpr qreal inset = 4 * pt;
    QList<Cell> figures;
    for (qsizetype column = 0; column < part.columns.size(); ++column) {
        const Cell name = snug({{part.columns[column], Face::Caption}});
        figures.append(
            {stack({caption(part.columns[column], Qt::AlignHCenter), figure(part.rows.value(0).value(column))}),
             std::max(name.width, 21 * pt)});
    }
    QList<Cell> boxes;
    for (const auto& [name, count] : part.boxes) {
        const Cell label = snug({{name, Face::Caption}});
        const qreal ticks = count * boxPitch;
        boxes.append({row({label, {tickBoxes(std::nullopt, count), ticks}}, 2 * pt), label.width + ticks + (2 * pt)});
    }
    Blocks blocks{heading(part.heading), caption(part.text), gap(2 * pt), wrapped(figures, 5 * pt)};
    for (const QString& words : part.paragraphs) blocks << ruled(text({{words, Face::Label}}));
    blocks << gap(2 * pt) << wrapped(boxes, 3 * pt);
    return [=](qreal width) {
        const qreal spare = height - (2 * inset) - heightOf(stack(blocks)(width - (2 * inset)));
        const auto lines = static_cast<qsizetype>(std::max(0.0, spare / blankLineHeight));
        return framed(stack(blocks + blankLines(lines)), height, inset)(width);
    };
}

/// They share the room between them.
Section pencilCards(const QList<HandoutPart>& parts, qreal room) {
    constexpr qsizetype mostRows = 4;
    const qsizetype perRow = parts.size() > 2 ? 2 : 1;
    const qsizetype rows = std::clamp<qsizetype>((parts.size() + perRow - 1) / perRow, 2, mostRows);
    const qreal height = (room / static_cast<qreal>(rows)) - sectionGap;
    Blocks cards;
    for (const HandoutPart& part : parts) cards << pencilCard(part, height);
    if (cards.size() % perRow != 0) cards << pencilCard({Print::tr("Notes")}, height);
    Section section;
    for (const Block& line : grid(cards, perRow, sectionGap)) section.blocks << line << gap(sectionGap);
    return section;
}

}  // namespace

QList<Page> handoutPages(const Handout& handout, QPageSize::PageSizeId paper) {
    constexpr qsizetype mostInAColumn = 6;
    constexpr int landscapeColumns = 4;
    Sections sections;
    QList<HandoutPart> cards;
    bool wide = false;
    for (const HandoutPart& part : handout.parts) {
        wide = wide || part.columns.size() > mostInAColumn;
        if (part.boxes.isEmpty()) {
            sections << sectionOfPart(part, handout.isLandscape);
        } else {
            cards << part;
        }
    }
    QRectF body = bodyOf(paper, handout.isLandscape);
    // There is no footer.
    body.setBottom(body.bottom() + (14 * pt));
    const Placed title{body.topLeft(), text({{handout.title, Face::Title}})(body.width())};
    body.setTop(body.top() + heightOf(title.strips) + (4 * pt));
    if (!cards.isEmpty())
        sections.prepend(
            pencilCards(cards, body.height() - heightOf(setWhole(sections, body.width())) - (2 * sectionGap)));
    Flow flow(body, body);
    if (handout.isLandscape) {
        flow.pourInColumns(sections, landscapeColumns);
    } else if (wide) {
        flow.pourAcross(sections);
    } else {
        flow.pourInTwoColumns(sections);
    }
    QList<Page> pages = flow.pages();
    for (Page& page : pages) page.prepend(title);
    return pages;
}

}  // namespace sheetwright::print
