#include "print/pdf.h"

#include <QBuffer>
#include <QPdfWriter>

#include "files/pdf_form.h"
#include "pdf_editor/pdf_editor.h"
#include "print/attachment.h"
#include "print/fonts.h"

namespace sheetwright {
namespace {

using namespace print;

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

    QStringList names;
    for (const Field& field : std::as_const(fields))
        names << fieldNameOf(field.character, field.purpose.track, names.size() + 1);
    return pdfEditor().completed(buffer.data(), {.pageHeight = printout.paperSize().height(),
                                                 .bookmarks = bookmarks,
                                                 .titles = titles,
                                                 .fields = fields,
                                                 .fieldNames = names,
                                                 .sheets = sheets});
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
