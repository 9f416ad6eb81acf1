#include "print/pdf.h"

#include <QBuffer>
#include <QPdfWriter>

#include "print/fonts.h"
#include "print/form_fields.h"
#include "print/pages.h"

namespace sheetwright {
namespace {

using namespace print;

constexpr int unitsPerInch = 720;

/// Paper outlasts a rage or a poisoning.
Evaluation forPaper(const Evaluation& evaluation) {
    Character character = atRest(evaluation.character());
    return character == evaluation.character() ? evaluation : Evaluation(evaluation.rulebook(), std::move(character));
}

QList<Page> pagesOf(const std::vector<Evaluation>& characters, const PrintOptions& options) {
    loadLabelFonts();
    loadProseFonts();
    QList<Page> pages;
    for (const Evaluation& character : characters)
        pages += options.layout == PrintLayout::Cards ? cardPages(forPaper(character), options.paper)
                                                      : sheetPages(forPaper(character), options);
    return pages;
}

void paint(QPagedPaintDevice& device, const QList<Page>& pages, QList<Field>* fields) {
    Canvas canvas(&device);
    canvas.fields = fields;
    canvas.scale(static_cast<qreal>(device.logicalDpiX()) / unitsPerInch,
                 static_cast<qreal>(device.logicalDpiY()) / unitsPerInch);
    for (const Page& page : pages) {
        if (canvas.page > 0) device.newPage();
        for (const Placed& placed : page) drawStrips(canvas, placed.strips, placed.at);
        ++canvas.page;
    }
}

QByteArray pdfOf(const QList<Page>& pages, const QString& title, const PrintOptions& options,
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
    paint(writer, pages, options.fillable ? &fields : nullptr);
    return fields.isEmpty() ? buffer.data() : withFields(buffer.data(), fields, paperOf(options.paper).height());
}

/// What is kept out of the print is kept out of the file.
QByteArray attachmentOf(Character character, const PrintOptions& options) {
    std::erase_if(character.details, [&](const auto& detail) {
        return detail.first != "alignment" &&
               !options.prints(detail.first == "notes" ? PrintPart::Notes : PrintPart::Story);
    });
    if (!options.prints(PrintPart::Story)) character.portrait.clear();
    return QByteArray::fromStdString(writeSheet(character));
}

}  // namespace

QByteArray renderPdf(const std::vector<Evaluation>& characters, const PrintOptions& options) {
    QStringList names;
    QList<QByteArray> sheets;
    for (const Evaluation& evaluation : characters) {
        if (options.layout == PrintLayout::Blank) continue;
        names << Wording::name(evaluation.character());
        if (options.attach) sheets << attachmentOf(evaluation.character(), options);
    }
    return pdfOf(pagesOf(characters, options), names.join(", "), options, sheets);
}

QByteArray renderPdf(const Handout& handout, QPageSize::PageSizeId paper) {
    loadLabelFonts();
    loadProseFonts();
    return pdfOf(handoutPages(handout, paper), handout.title, {.paper = paper}, {});
}

void printSheets(QPagedPaintDevice& device, const std::vector<Evaluation>& characters, const PrintOptions& options) {
    paint(device, pagesOf(characters, options), nullptr);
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
