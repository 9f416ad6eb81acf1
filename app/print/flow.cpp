#include "print/flow.h"

#include <QCoreApplication>

namespace sheetwright::print {
namespace {

constexpr qreal sectionGap = 8 * pt;
constexpr qreal gutter = 16 * pt;

QString continued(const QString& title) { return QCoreApplication::translate("Print", "%1 (continued)").arg(title); }

Strips headOf(const Section& section, bool again, qreal width) {
    if (section.title.isEmpty()) return {};
    Strips strips = heading(again || section.begun ? continued(section.title) : section.title)(width);
    return section.columnHeads ? strips + leading(section.columnHeads)(width) : strips;
}

/// Strips that stay together, and the heading to repeat if they open a column.
struct Piece {
    Strips strips;
    Strips repeatedHead;
    bool opensSection = false;
};

QList<Piece> piecesOf(const Sections& sections, const QRectF& column) {
    QList<Piece> pieces;
    for (const Section& section : sections) {
        if (section.blocks.isEmpty()) continue;
        const Strips again = headOf(section, true, column.width());
        Piece piece{.strips = {}, .repeatedHead = {}, .opensSection = true};
        for (const Strip& strip : headOf(section, false, column.width()) + stack(section.blocks)(column.width())) {
            if (!strip.draw && piece.strips.isEmpty() && !piece.opensSection) {
                pieces.back().strips.append(strip);
                continue;
            }
            piece.strips.append(strip);
            if (strip.keepWithNext && heightOf(piece.strips) < column.height() / 2) continue;
            pieces.append(std::exchange(piece, {.strips = {}, .repeatedHead = again, .opensSection = false}));
        }
        if (!piece.strips.isEmpty()) pieces.append(piece);
    }
    return pieces;
}

/// Takes pieces from `next` on; at least one, so that the flow always ends.
Strips takeColumn(const QList<Piece>& pieces, qsizetype& next, qreal height) {
    Strips strips;
    qreal used = 0;
    for (; next < pieces.size(); ++next) {
        const Piece& piece = pieces[next];
        const Strips spacing = piece.opensSection ? Strips{{.height = sectionGap}} : Strips{};
        const Strips added = (strips.isEmpty() ? piece.repeatedHead : spacing) + piece.strips;
        used += heightOf(added);
        if (used > height && !strips.isEmpty()) break;
        strips += added;
    }
    return strips;
}

bool endsWithin(const QList<Piece>& pieces, qsizetype next, qreal height) {
    takeColumn(pieces, next, height);
    takeColumn(pieces, next, height);
    return next == pieces.size();
}

}  // namespace

QRectF fill(Page& page, QRectF frame, Sections& sections) {
    for (; !sections.isEmpty(); sections.removeFirst()) {
        Section& section = sections.front();
        if (section.blocks.isEmpty()) continue;
        for (Strips head = headOf(section, false, frame.width()); !section.blocks.isEmpty(); head.clear()) {
            const Strips strips = head + section.blocks.front()(frame.width());
            if (heightOf(strips) > frame.height()) return {};
            page.append({frame.topLeft(), strips});
            frame.setTop(frame.top() + heightOf(strips));
            section.blocks.removeFirst();
            section.begun = true;
        }
        frame.setTop(frame.top() + sectionGap);
    }
    return frame;
}

QList<Strips> cutToFrames(QSizeF frame, const Sections& sections) {
    const QList<Piece> pieces = piecesOf(sections, QRectF({}, frame));
    QList<Strips> frames;
    for (qsizetype next = 0; next < pieces.size();) frames << takeColumn(pieces, next, frame.height());
    return frames;
}

QList<Page> flow(const QRectF& body, const Sections& sections) {
    const QRectF column(body.topLeft(), QSizeF((body.width() - gutter) / 2, body.height()));
    const QList<Piece> pieces = piecesOf(sections, column);
    QList<Page> pages;
    for (qsizetype next = 0; next < pieces.size();) {
        constexpr qreal step = 8 * pt;
        qreal height = column.height();
        while (height > column.height() / 3 && endsWithin(pieces, next, height - step)) height -= step;
        const Strips left = takeColumn(pieces, next, height);
        const Strips right = takeColumn(pieces, next, height);
        pages.append({{column.topLeft(), left}, {column.topRight() + QPointF(gutter, 0), right}});
    }
    return pages;
}

}  // namespace sheetwright::print
