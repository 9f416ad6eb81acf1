#include "print/pdf.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>

#include "print/fonts.h"
#include "print/sections.h"

namespace sheetwright {
namespace {

using namespace print;

constexpr int unitsPerInch = 720;
constexpr qreal margin = 30 * pt;
constexpr qreal footerHeight = 14 * pt;
constexpr qreal checksWidth = 172 * pt;
constexpr qreal gutter = 12 * pt;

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

QList<Page> pagesOf(const Evaluation& evaluation, const QRectF& body) {
    const SheetSections parts(evaluation);
    Sections masthead = parts.masthead();
    Sections checks = parts.checks();
    Sections combat = parts.combat();
    Sections features = parts.features();

    Page front;
    const QRectF below = fill(front, body, masthead);
    if (below.isValid()) {
        fill(front, QRectF(below.topLeft(), QSizeF(checksWidth, below.height())), checks);
        const QRectF spare = fill(front, below.adjusted(checksWidth + gutter, 0, 0, 0), combat);
        if (spare.isValid()) fill(front, spare, features);
    }
    QList<Page> pages{front};
    pages += flow(body, masthead + combat + checks + features + parts.spells() + parts.inventory() +
                            parts.companions() + parts.story());
    addFooters(pages, body, evaluation.character());
    return pages;
}

}  // namespace

QPageSize::PageSizeId localPaper() {
    constexpr std::array letterCountries{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                                         QLocale::Philippines,  QLocale::Chile,  QLocale::Colombia,
                                         QLocale::Venezuela};
    return std::ranges::find(letterCountries, QLocale::system().territory()) != letterCountries.end()
               ? QPageSize::Letter
               : QPageSize::A4;
}

QByteArray renderPdf(const std::vector<Evaluation>& characters, QPageSize::PageSizeId paper) {
    loadLabelFonts();
    loadProseFonts();
    // Painting cannot report a full disk, so the bytes are made in memory and saved by the caller.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(unitsPerInch);
    writer.setPageSize(QPageSize(paper));
    writer.setPageMargins({});
    writer.setCreator("Sheetwright");
    QStringList names;
    for (const Evaluation& evaluation : characters) names << Wording::name(evaluation.character());
    writer.setTitle(names.join(", "));

    const QRectF body = QRectF(QPointF(), QPageSize(paper).size(QPageSize::Point) * pt)
                            .adjusted(margin, margin, -margin, -margin - footerHeight);
    QPainter painter(&writer);
    bool first = true;
    for (const Evaluation& evaluation : characters) {
        for (const Page& page : pagesOf(evaluation, body)) {
            if (!std::exchange(first, false)) writer.newPage();
            for (const Placed& placed : page) drawStrips(painter, placed.strips, placed.at);
        }
    }
    painter.end();
    return buffer.data();
}

}  // namespace sheetwright
