#include "files/pdf_attachments.h"

#include <QCoreApplication>
#include <qpdf/Pl_Flate.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFAcroFormDocumentHelper.hh>
#include <qpdf/QPDFEmbeddedFileDocumentHelper.hh>
#include <set>

#include "files/pdf_seal.h"
#include "files/pdf_streams.h"
#include "files/storage.h"

namespace sheetwright {
namespace {

/// qpdf unpacks a stream of objects whole as soon as one of them is needed, so each is measured first.
void refuseLargeObjectStreams(QPDF& pdf, std::size_t mostBytes) {
    constexpr int insideAStream = 2;
    std::set<int> streams;
    for (const auto& [object, place] : pdf.getXRefTable()) {
        if (place.getType() == insideAStream) streams.insert(place.getObjStreamNumber());
    }
    for (const int stream : streams) mostBytes -= unpacked(pdf.getObjectByID(stream, 0), mostBytes).size();
}

/// Throws FileError.
void readPdf(const QString& path, const std::function<void(QPDF&)>& read) {
    constexpr std::size_t mostBytesOfObjects = 16 << 20;
    const QByteArray bytes = readBytes(path);
    try {
#if QPDF_MAJOR_VERSION * 100 + QPDF_MINOR_VERSION >= 1110
        Pl_Flate::memory_limit(mostBytesOfObjects);
#endif
        QPDF pdf;
        pdf.setSuppressWarnings(true);
        pdf.processMemoryFile("PDF", bytes.constData(), static_cast<std::size_t>(bytes.size()));
        refuseLargeObjectStreams(pdf, mostBytesOfObjects);
        read(pdf);
    } catch (const std::exception&) {
        throw FileError(
            path, QCoreApplication::translate("Storage", "not a readable PDF: it is damaged, locked or too large"));
    }
}

QString textOfValue(QPDFObjectHandle value, bool isBox) {
    if (value.isNull()) return isBox ? "0" : "";
    const std::string text = value.isString() ? value.getUTF8Value() : value.unparse();
    if (!isBox) return QString::fromStdString(text).trimmed();
    // Viewers write the state as a name, and some libraries as a string.
    return text.empty() || text == "/Off" || text == "Off" ? "0" : "1";
}

std::vector<std::string> sheetsIn(QPDF& pdf, std::size_t mostBytes) {
    std::vector<std::string> texts;
    for (const auto& [key, file] : QPDFEmbeddedFileDocumentHelper(pdf).getEmbeddedFiles()) {
        if (!file->getFilename().ends_with(".sheet.json")) continue;
        texts.push_back(unpacked(file->getEmbeddedFileStream(), mostBytes));
        mostBytes -= texts.back().size();
    }
    return texts;
}

}  // namespace

Pages pagesOf(const QString& path) {
    Pages pages = Pages::Unsealed;
    readPdf(path, [&](QPDF& pdf) {
        QList<QByteArray> sheets;
        for (const std::string& text : sheetsIn(pdf, mostFileBytes)) sheets << QByteArray::fromStdString(text);
        pages = sealOf(pdf, sheets);
    });
    return pages;
}

QList<PdfField> formFieldsOf(const QString& path) {
    QList<PdfField> fields;
    readPdf(path, [&](QPDF& pdf) {
        for (QPDFFormFieldObjectHelper& field : QPDFAcroFormDocumentHelper(pdf).getFormFields()) {
            const bool isBox = field.getFieldType() == "/Btn";
            fields.append({.name = QString::fromStdString(field.getFullyQualifiedName()),
                           .caption = QString::fromStdString(field.getAlternativeName()),
                           .isBox = isBox,
                           .value = textOfValue(field.getValue(), isBox),
                           .printed = textOfValue(field.getDefaultValue(), isBox)});
        }
    });
    return fields;
}

std::vector<std::string> attachedSheets(const QString& path, std::size_t mostBytes) {
    std::vector<std::string> texts;
    readPdf(path, [&](QPDF& pdf) { texts = sheetsIn(pdf, mostBytes); });
    if (texts.empty())
        throw ForeignPdf(
            path, QCoreApplication::translate(
                      "Storage",
                      "this PDF carries no character; only those that Sheetwright exports with the sheet attached do"));
    return texts;
}

}  // namespace sheetwright
