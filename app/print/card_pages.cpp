#include "print/cards.h"
#include "print/pages.h"

namespace sheetwright::print {
namespace {

constexpr int perSide = 3;
constexpr QSizeF cardSize(178 * pt, 242 * pt);
constexpr qreal padding = 9 * pt;

Placed cutMarks(QPointF corner) {
    const auto draw = [](Canvas& painter) {
        constexpr qreal reach = 5 * pt;
        painter.setPen(QPen(muted, 0.4 * pt));
        for (int column = 0; column <= perSide; ++column) {
            for (int line = 0; line <= perSide; ++line) {
                const QPointF cross(column * cardSize.width(), line * cardSize.height());
                painter.drawLine(cross - QPointF(reach, 0), cross + QPointF(reach, 0));
                painter.drawLine(cross - QPointF(0, reach), cross + QPointF(0, reach));
            }
        }
    };
    return {corner, {{0, draw}}};
}

Block headOfCard(const Card& card) {
    constexpr qsizetype mostLines = 4;
    QList<Cell> top{{stack({clipped(scaled(text({{card.name, Face::Heading}}), 1.2), mostLines),
                            clipped(caption(card.subtitle), card.subtitle.isEmpty() ? 0 : 2)}),
                     1}};
    if (!card.corner.isEmpty()) top.append({figure(card.corner, Face::Huge), 30 * pt});
    Blocks blocks{row(top), gap(2 * pt)};
    QList<Cell> badges;
    for (const QString& word : card.badges) badges << badge(word);
    if (!badges.isEmpty()) blocks << row(badges, 3 * pt) << gap(3 * pt);
    if (!card.figures.isEmpty()) blocks << shaded(text({{card.figures, Face::ProseName}})) << gap(2 * pt);
    if (!card.facts.isEmpty()) blocks << ruled(clipped(caption(card.facts), mostLines)) << gap(2 * pt);
    return stack(blocks);
}

/// The text is as large as the card allows.
QList<Strips> facesOf(const Card& card) {
    const QSizeF room = cardSize - QSizeF(2 * padding, 2 * padding);
    const Block head = remembered(stack({bookmark(card.name), headOfCard(card)}));
    for (const qreal factor : {1.2, 1.1}) {
        const Strips face = stack({head, scaled(card.body, factor)})(room.width());
        if (heightOf(face) <= room.height()) return {face};
    }
    const Strips further = heading(Print::tr("%1 (continued)").arg(card.name.left(40)))(room.width());
    QList<Strips> faces{head(room.width())};
    for (const Strip& line : card.body(room.width())) {
        if (heightOf(faces.back()) + line.height > room.height()) faces << further;
        faces.back() << line;
    }
    return faces;
}

}  // namespace

QList<Page> cardPages(const Evaluation& evaluation, const PrintOptions& options) {
    const QPointF corner =
        paperOf(options.paper).center() - (QPointF(cardSize.width(), cardSize.height()) * perSide / 2);
    QList<Page> pages;
    int count = 0;
    for (const Card& card : cardsOf(Subject(evaluation, {.layout = PrintLayout::Cards}))) {
        if (std::ranges::none_of(options.cards, [&](const QString& word) { return isMeantBy(card, word); })) continue;
        for (const Strips& face : facesOf(card)) {
            const int place = count++ % (perSide * perSide);
            if (place == 0) pages << Page{cutMarks(corner)};
            const int line = place / perSide;
            const QPointF own = corner + QPointF((place % perSide) * cardSize.width(), line * cardSize.height());
            constexpr qreal inset = 4 * pt;
            pages.back().append({own + QPointF(inset, inset),
                                 framed(gap(0), cardSize.height() - (2 * inset))(cardSize.width() - (2 * inset))});
            pages.back().append({own + QPointF(padding, padding), face});
        }
    }
    if (!pages.isEmpty()) return pages;
    const Block none =
        text({{Print::tr("%1 has none of the cards that were chosen.").arg(Wording::name(evaluation.character())),
               Face::Prose}});
    return {Page{{bodyOf(options.paper).topLeft(), none(bodyOf(options.paper).width())}}};
}

}  // namespace sheetwright::print
