#include "files/pdf_attachments.h"

#include <QCoreApplication>
#include <qpdf/Pipeline.hh>
#include <qpdf/Pl_Flate.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFAcroFormDocumentHelper.hh>
#include <qpdf/QPDFEmbeddedFileDocumentHelper.hh>
#include <set>

#include "files/storage.h"

namespace sheetwright {
namespace {

/// A small PDF can unpack to gigabytes.
class LimitedText : public Pipeline {
public:
    explicit LimitedText(std::size_t most) : Pipeline("sheet", nullptr), m_most(most) {}

    void write(const unsigned char* data, std::size_t size) override {
        if (size > m_most - text.size()) throw std::length_error("too large");
        text.append(data, data + size);
    }
    void finish() override {}

    std::string text;

private:
    std::size_t m_most;
};

/// Throws if the stream is damaged or holds more.
std::string unpacked(QPDFObjectHandle stream, std::size_t mostBytes) {
    LimitedText sink(mostBytes);
    if (!stream.pipeStreamData(&sink, nullptr, 0, qpdf_dl_generalized, true)) throw std::length_error("not unpacked");
    return std::move(sink.text);
}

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

}  // namespace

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
    readPdf(path, [&](QPDF& pdf) {
        for (const auto& [key, file] : QPDFEmbeddedFileDocumentHelper(pdf).getEmbeddedFiles()) {
            if (!file->getFilename().ends_with(".sheet.json")) continue;
            texts.push_back(unpacked(file->getEmbeddedFileStream(), mostBytes));
            mostBytes -= texts.back().size();
        }
    });
    if (texts.empty())
        throw ForeignPdf(
            path, QCoreApplication::translate(
                      "Storage",
                      "this PDF carries no character; only those that Sheetwright exports with the sheet attached do"));
    return texts;
}

}  // namespace sheetwright
