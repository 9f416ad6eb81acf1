#include "pdf_editor/pdf_editor.h"

#include <qpdf/Buffer.hh>
#include <qpdf/Pl_Flate.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFAcroFormDocumentHelper.hh>
#include <qpdf/QPDFEmbeddedFileDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>
#include <set>

#include "pdf_editor/bookmarks.h"
#include "pdf_editor/form_fields.h"
#include "pdf_editor/seal.h"
#include "pdf_editor/streams.h"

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

/// The bytes must outlast it.
std::unique_ptr<QPDF> parsed(const QByteArray& bytes) {
    constexpr std::size_t mostBytesOfObjects = 16 << 20;
#if QPDF_MAJOR_VERSION * 100 + QPDF_MINOR_VERSION >= 1110
    Pl_Flate::memory_limit(mostBytesOfObjects);
#endif
    auto pdf = std::make_unique<QPDF>();
    pdf->setSuppressWarnings(true);
    pdf->processMemoryFile("PDF", bytes.constData(), static_cast<std::size_t>(bytes.size()));
    refuseLargeObjectStreams(*pdf, mostBytesOfObjects);
    return pdf;
}

QByteArray bytesOf(QPDF& pdf) {
    QPDFWriter writer(pdf);
    writer.setOutputMemory();
    // Qt has packed them already.
    writer.setStreamDataMode(qpdf_s_preserve);
    writer.write();
    const auto buffer = writer.getBufferSharedPointer();
    return QByteArrayView(buffer->getBuffer(), static_cast<qsizetype>(buffer->getSize())).toByteArray();
}

QString textOfValue(QPDFObjectHandle value, bool isBox) {
    if (value.isNull()) return isBox ? "0" : "";
    const std::string text = value.isString() ? value.getUTF8Value() : value.unparse();
    if (!isBox) return QString::fromStdString(text).trimmed();
    // Viewers write the state as a name, and some libraries as a string.
    return text.empty() || text == "/Off" || text == "Off" ? "0" : "1";
}

std::vector<std::string> attachedTo(QPDF& pdf, std::size_t mostBytes) {
    std::vector<std::string> texts;
    for (const auto& [key, file] : QPDFEmbeddedFileDocumentHelper(pdf).getEmbeddedFiles()) {
        if (!file->getFilename().ends_with(".sheet.json")) continue;
        texts.push_back(unpacked(file->getEmbeddedFileStream(), mostBytes));
        mostBytes -= texts.back().size();
    }
    return texts;
}

class QpdfEditor : public PdfEditor {
public:
    [[nodiscard]] QByteArray completed(const QByteArray& bytes, const PdfAdditions& additions) const override {
        const auto pdf = parsed(bytes);
        print::addBookmarks(*pdf, additions.bookmarks, additions.titles, additions.pageHeight);
        if (!additions.fields.isEmpty())
            print::addFields(*pdf, additions.fields, additions.fieldNames, additions.pageHeight);
        if (!additions.sheets.isEmpty()) sealPages(*pdf, additions.sheets);
        return bytesOf(*pdf);
    }

    [[nodiscard]] std::vector<std::string> sheetsIn(const QByteArray& bytes, std::size_t mostBytes) const override {
        return attachedTo(*parsed(bytes), mostBytes);
    }

    [[nodiscard]] Pages pagesIn(const QByteArray& bytes, std::size_t mostBytesOfSheets) const override {
        const auto pdf = parsed(bytes);
        QList<QByteArray> sheets;
        for (const std::string& text : attachedTo(*pdf, mostBytesOfSheets)) sheets << QByteArray::fromStdString(text);
        return sealOf(*pdf, sheets);
    }

    [[nodiscard]] QList<PdfField> fieldsIn(const QByteArray& bytes) const override {
        const auto pdf = parsed(bytes);
        QList<PdfField> fields;
        for (QPDFFormFieldObjectHelper& field : QPDFAcroFormDocumentHelper(*pdf).getFormFields()) {
            const bool isBox = field.getFieldType() == "/Btn";
            fields.append({.name = QString::fromStdString(field.getFullyQualifiedName()),
                           .caption = QString::fromStdString(field.getAlternativeName()),
                           .isBox = isBox,
                           .value = textOfValue(field.getValue(), isBox),
                           .printed = textOfValue(field.getDefaultValue(), isBox)});
        }
        return fields;
    }
};

}  // namespace
}  // namespace sheetwright

const sheetwright::PdfEditor* sheetwrightPdfEditor() {
    static const sheetwright::QpdfEditor editor;
    return &editor;
}
