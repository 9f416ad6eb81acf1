#include "print/printout.h"

#include "print/fonts.h"
#include "print/pages.h"

namespace sheetwright {
namespace {

using namespace print;

/// Pages that were laid out for other paper than the device has are scaled to fit it, and centred.
void fitToDevice(Canvas& canvas, const QPagedPaintDevice& device, QPageSize::PageSizeId laidOutFor, bool isLandscape) {
    canvas.scale(static_cast<qreal>(device.logicalDpiX()) / unitsPerInch,
                 static_cast<qreal>(device.logicalDpiY()) / unitsPerInch);
    const QPageLayout layout = device.pageLayout();
    if (layout.pageSize().id() == laidOutFor && (layout.orientation() == QPageLayout::Landscape) == isLandscape) return;
    const QSizeF paper = layout.fullRect(QPageLayout::Point).size() * pt;
    const QSizeF page = paperOf(laidOutFor, isLandscape).size();
    const qreal scale = std::min(paper.width() / page.width(), paper.height() / page.height());
    const QSizeF spare = paper - (page * scale);
    canvas.translate(spare.width() / 2, spare.height() / 2);
    canvas.scale(scale, scale);
}

void drawPlaced(Canvas& canvas, const Page& page) {
    for (const Placed& placed : page) drawStrips(canvas, placed.strips, placed.at);
}

}  // namespace

PrintError::PrintError()
    : std::runtime_error(Print::tr("The printer, or the file to print to, did not take the pages.").toStdString()) {}

Printout::Printout(const std::vector<Evaluation>& characters, const PrintOptions& options) : m_paper(options.paper) {
    loadFonts();
    for (const Evaluation& character : characters)
        m_booklets << (options.layout == PrintLayout::Cards ? cardPages : sheetPages)(atRest(character), options);
}

Printout::Printout(const Handout& handout, QPageSize::PageSizeId paper)
    : m_paper(paper), m_isLandscape(handout.isLandscape) {
    loadFonts();
    m_booklets << handoutPages(handout, paper);
}

qsizetype Printout::pageCount() const {
    qsizetype count = 0;
    for (const QList<Page>& booklet : m_booklets) count += booklet.size();
    return count;
}

QList<Bookmark> Printout::printOn(QPagedPaintDevice& device, QList<Field>* fields, int copies) const {
    const auto require = [](bool done) {
        if (!done) throw PrintError();
    };
    Canvas canvas;
    require(canvas.begin(&device));
    canvas.fields = fields;
    fitToDevice(canvas, device, m_paper, m_isLandscape);
    for (int copy = 0; copy < copies; ++copy) {
        canvas.character = 0;
        for (const QList<Page>& booklet : m_booklets) {
            for (const Page& page : booklet) {
                if (canvas.page > 0) require(device.newPage());
                drawPlaced(canvas, page);
                ++canvas.page;
            }
            ++canvas.character;
        }
    }
    require(canvas.end());
    return canvas.bookmarks;
}

QSizeF Printout::paperSize() const { return paperOf(m_paper, m_isLandscape).size(); }

void Printout::drawPage(Canvas& canvas, qsizetype page, const QRectF& area) const {
    canvas.save();
    canvas.fillRect(area, Qt::white);
    canvas.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    canvas.translate(area.topLeft());
    const qreal scale = area.width() / paperSize().width();
    canvas.scale(scale, scale);
    for (const QList<Page>& booklet : m_booklets) {
        if (page >= 0 && page < booklet.size()) drawPlaced(canvas, booklet[page]);
        page -= booklet.size();
    }
    canvas.restore();
}

QImage Printout::picture(qsizetype page, int width) const {
    QImage image((paperSize() * (width / paperSize().width())).toSize(), QImage::Format_RGB32);
    Canvas canvas(&image);
    drawPage(canvas, page, image.rect());
    canvas.end();
    return image;
}

}  // namespace sheetwright
