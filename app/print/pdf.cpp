#include "print/pdf.h"

#include <QBuffer>
#include <QPdfWriter>

#include "print/attachment.h"
#include "print/fonts.h"
#include "print/form_fields.h"
#include "print/pages.h"

namespace sheetwright {
namespace {

using namespace print;

constexpr int unitsPerInch = 720;

/// The pages of one character, or of a handout.
using Booklet = QList<Page>;

QList<Booklet> bookletsOf(const std::vector<Evaluation>& characters, const PrintOptions& options) {
    loadLabelFonts();
    loadProseFonts();
    QList<Booklet> booklets;
    for (const Evaluation& character : characters)
        booklets.append(options.layout == PrintLayout::Cards ? cardPages(atRest(character), options.paper)
                                                             : sheetPages(atRest(character), options));
    return booklets;
}

/// Pages that were laid out for other paper than the device has are scaled to fit it, and centred.
void fitToDevice(Canvas& canvas, const QPagedPaintDevice& device, QPageSize::PageSizeId laidOutFor) {
    canvas.scale(static_cast<qreal>(device.logicalDpiX()) / unitsPerInch,
                 static_cast<qreal>(device.logicalDpiY()) / unitsPerInch);
    const QPageLayout layout = device.pageLayout();
    if (layout.pageSize().id() == laidOutFor && layout.orientation() == QPageLayout::Portrait) return;
    const QSizeF paper = layout.fullRect(QPageLayout::Point).size() * pt;
    const QSizeF page = paperOf(laidOutFor).size();
    const qreal scale = std::min(paper.width() / page.width(), paper.height() / page.height());
    const QSizeF spare = paper - (page * scale);
    canvas.translate(spare.width() / 2, spare.height() / 2);
    canvas.scale(scale, scale);
}

void paint(QPagedPaintDevice& device, const QList<Booklet>& booklets, QPageSize::PageSizeId paper,
           QList<Field>* fields) {
    const auto require = [](bool done) {
        if (!done) throw PrintError();
    };
    Canvas canvas;
    require(canvas.begin(&device));
    canvas.fields = fields;
    fitToDevice(canvas, device, paper);
    for (const Booklet& booklet : booklets) {
        for (const Page& page : booklet) {
            if (canvas.page > 0) require(device.newPage());
            for (const Placed& placed : page) drawStrips(canvas, placed.strips, placed.at);
            ++canvas.page;
        }
        ++canvas.character;
    }
    require(canvas.end());
}

QByteArray pdfOf(const QList<Booklet>& booklets, const QString& title, const PrintOptions& options,
                 const QList<QByteArray>& sheets) {
    // Painting cannot report a full disk, so the bytes are made in memory and saved by the caller.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(unitsPerInch);
    writer.setPageSize(QPageSize(options.paper));
    writer.setPageMargins({});
    writer.setCreator("Sheetwright");
    writer.setTitle(title);
    for (qsizetype index = 0; index < sheets.size(); ++index)
        writer.addFileAttachment(QString("character-%1.sheet.json").arg(index + 1, 3, 10, QChar('0')), sheets[index],
                                 "application/json");
    QList<Field> fields;
    paint(writer, booklets, options.paper, options.fillable ? &fields : nullptr);
    return fields.isEmpty() ? buffer.data() : withFields(buffer.data(), fields, paperOf(options.paper).height());
}

}  // namespace

PrintError::PrintError()
    : std::runtime_error(
          QCoreApplication::translate("Print", "The printer, or the file to print to, did not take the pages.")
              .toStdString()) {}

QByteArray renderPdf(const std::vector<Evaluation>& characters, const PrintOptions& options) {
    QStringList names;
    QList<QByteArray> sheets;
    for (const Evaluation& evaluation : characters) {
        if (options.layout == PrintLayout::Blank) continue;
        names << Wording::name(evaluation.character());
        if (options.attach) sheets << attachmentOf(atRest(evaluation), options);
    }
    return pdfOf(bookletsOf(characters, options), names.join(", "), options, sheets);
}

QByteArray renderPdf(const Handout& handout, QPageSize::PageSizeId paper) {
    loadLabelFonts();
    loadProseFonts();
    return pdfOf(QList<Booklet>(1, handoutPages(handout, paper)), handout.title, {.paper = paper}, {});
}

void printSheets(QPagedPaintDevice& device, const std::vector<Evaluation>& characters, const PrintOptions& options) {
    paint(device, bookletsOf(characters, options), options.paper, nullptr);
}

QString fontWarning(const std::vector<Evaluation>& characters) {
    loadProseFonts();
    QString text;
    for (const Evaluation& evaluation : characters) {
        text += qs(evaluation.character().name);
        for (const auto& [key, detail] : evaluation.character().details) text += qs(detail);
        for (const ItemLine& item : evaluation.sheet().items) text += qs(item.name + item.text);
        for (const FeatureLine& feature : evaluation.sheet().features) text += qs(feature.entry->name + feature.text);
    }
    const QString missing = unprintable(text);
    if (missing.isEmpty()) return {};
    QStringList codes;
    constexpr qsizetype mostNamed = 10;
    for (const char32_t code : missing.toUcs4().mid(0, mostNamed)) codes << "U+" + QString::number(code, 16).toUpper();
    return QCoreApplication::translate("Print", "No installed font has %1, so the PDF shows a box there.")
        .arg(codes.join(", "));
}

}  // namespace sheetwright
