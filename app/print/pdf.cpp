#include "print/pdf.h"

#include <QBuffer>
#include <QPdfWriter>
#include <qpdf/Buffer.hh>
#include <qpdf/QPDFWriter.hh>

#include "files/pdf_seal.h"
#include "print/attachment.h"
#include "print/bookmarks.h"
#include "print/fonts.h"
#include "print/form_fields.h"
#include "print/pages.h"

namespace sheetwright {
namespace {

using namespace print;

QByteArray bytesOf(QPDF& pdf) {
    QPDFWriter writer(pdf);
    writer.setOutputMemory();
    // Qt has packed them already.
    writer.setStreamDataMode(qpdf_s_preserve);
    writer.write();
    const auto buffer = writer.getBufferSharedPointer();
    return QByteArrayView(buffer->getBuffer(), static_cast<qsizetype>(buffer->getSize())).toByteArray();
}

QByteArray pdfOf(const Printout& printout, const QStringList& titles, bool fillable, const QList<QByteArray>& sheets) {
    // Painting cannot report a full disk, so the bytes are made in memory and saved by the caller.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(unitsPerInch);
    writer.setPageSize(QPageSize(printout.paper()));
    if (printout.isLandscape()) writer.setPageOrientation(QPageLayout::Landscape);
    writer.setPageMargins({});
    writer.setCreator("Sheetwright");
    writer.setTitle(titles.join(", "));
    for (qsizetype index = 0; index < sheets.size(); ++index)
        writer.addFileAttachment(QString("character-%1.sheet.json").arg(index + 1, 3, 10, QChar('0')), sheets[index],
                                 "application/json");
    QList<Field> fields;
    const QList<Bookmark> bookmarks = printout.printOn(writer, fillable ? &fields : nullptr);

    // Qt writes neither bookmarks nor fields.
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.processMemoryFile("sheet", buffer.data().constData(), static_cast<std::size_t>(buffer.size()));
    const qreal pageHeight = paperOf(printout.paper(), printout.isLandscape()).height();
    addBookmarks(pdf, bookmarks, titles, pageHeight);
    if (!fields.isEmpty()) addFields(pdf, fields, pageHeight);
    if (!sheets.isEmpty()) sealPages(pdf, sheets);
    return bytesOf(pdf);
}

}  // namespace

QByteArray renderPdf(const std::vector<Evaluation>& characters, const PrintOptions& options) {
    QStringList names;
    QList<QByteArray> sheets;
    for (const Evaluation& evaluation : characters) {
        if (options.layout == PrintLayout::Blank) continue;
        names << Wording::name(evaluation.character());
        if (options.attach) sheets << attachmentOf(atRest(evaluation), options);
    }
    return pdfOf({characters, options}, names, options.fillable, sheets);
}

QByteArray renderPdf(const Handout& handout, QPageSize::PageSizeId paper) {
    return pdfOf({handout, paper}, {handout.title}, false, {});
}

QString fontWarning(const std::vector<Evaluation>& characters) {
    loadFonts();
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
    return Print::tr("No installed font has %1, so the PDF shows a box there.").arg(codes.join(", "));
}

}  // namespace sheetwright
