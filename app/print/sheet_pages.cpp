#include "print/pages.h"
#include "print/sections.h"

namespace sheetwright::print {
namespace {

constexpr qreal checksWidth = 172 * pt;
constexpr qreal frontGutter = 12 * pt;

void addFooters(QList<Page>& pages, const QRectF& body, const Character& character) {
    constexpr qsizetype longestName = 50;
    QString name = Wording::name(character).simplified();
    if (name.size() > longestName) name = name.left(longestName) + "…";
    for (qsizetype index = 0; index < pages.size(); ++index) {
        const QString legend = QCoreApplication::translate("Print", "† differs from the standard rules");
        const QString number = QCoreApplication::translate("Print", "%1 · page %2 of %3")
                                   .arg(name, QString::number(index + 1), QString::number(pages.size()));
        const Block footer =
            row({{text({{legend, Face::Caption}}), 0.25}, {text({{number, Face::Caption}}, Qt::AlignRight), 0.75}});
        pages[index].append({body.bottomLeft() + QPointF(0, 5 * pt), footer(body.width())});
    }
}

/// What is left of the last page is ruled for writing on.
void addRoomForNotes(Page& page, const QRectF& body) {
    qreal bottom = body.top();
    for (const Placed& placed : page) bottom = std::max(bottom, placed.at.y() + heightOf(placed.strips));
    QRectF spare = body;
    spare.setTop(bottom + (12 * pt));
    constexpr qsizetype enoughLines = 60;
    Sections notes{{QCoreApplication::translate("Print", "Notes"), QList<Block>(enoughLines, ruled(gap(14 * pt)))}};
    if (spare.height() > body.height() / 5) fill(page, spare, notes);
}

bool hasContent(const Sections& sections) {
    return std::ranges::any_of(sections, [](const Section& section) { return !section.blocks.isEmpty(); });
}

Sections laterSections(const SheetSections& parts, const PrintOptions& options) {
    if (options.layout == PrintLayout::Summary) return parts.namesOnly();
    if (options.layout == PrintLayout::Blank) return parts.ruledLines();
    Sections sections;
    if (options.prints(PrintPart::Features)) sections += parts.features();
    if (options.prints(PrintPart::Spells)) sections += parts.spells();
    if (options.prints(PrintPart::Inventory)) sections += parts.inventory();
    if (options.prints(PrintPart::Companions)) sections += parts.companions();
    return sections + parts.story();
}

}  // namespace

QList<Page> sheetPages(const Evaluation& evaluation, const PrintOptions& options) {
    const QRectF body = bodyOf(options.paper);
    const bool onePage = options.layout == PrintLayout::Summary;
    const SheetSections parts(evaluation, options);
    Sections masthead = parts.masthead();
    Sections checks = parts.checks();
    Sections combat = parts.combat();
    Sections later = laterSections(parts, options);
    Page front;
    const QRectF below = fill(front, onePage ? body.adjusted(0, 0, 0, -10 * pt) : body, masthead);
    if (below.isValid()) {
        const QRectF left = fill(front, QRectF(below.topLeft(), QSizeF(checksWidth, below.height())), checks);
        const QRectF right = fill(front, below.adjusted(checksWidth + frontGutter, 0, 0, 0), combat);
        if (right.isValid()) fill(front, right, later);
        // The room under the proficiencies is used where it saves a page.
        Page fuller = front;
        Sections beyond = later;
        if (left.isValid() && (fill(fuller, left, beyond).isValid() || onePage)) {
            front = fuller;
            later = beyond;
        }
    }
    const Sections rest = masthead + combat + checks + later;
    if (onePage && hasContent(rest)) {
        const Block more = text(
            {{QCoreApplication::translate("Print", "The full sheet has more than fits on this page."), Face::Aside}},
            Qt::AlignRight);
        front.append({body.bottomLeft() - QPointF(0, 8 * pt), more(body.width())});
    }
    QList<Page> pages{front};
    if (!onePage) pages += flow(body, rest);
    if (pages.size() > 1) addRoomForNotes(pages.back(), body);
    if (options.layout != PrintLayout::Blank) addFooters(pages, body, evaluation.character());
    return pages;
}

}  // namespace sheetwright::print
