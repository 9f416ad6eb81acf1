#include "files/pdf_attachments.h"

#include <QCoreApplication>
#include <qpdf/Pipeline.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFEmbeddedFileDocumentHelper.hh>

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

}  // namespace

std::vector<std::string> attachedSheets(const QString& path, std::size_t mostBytes) {
    const QByteArray bytes = readBytes(path);
    std::vector<std::string> texts;
    bool whole = true;
    try {
        QPDF pdf;
        pdf.setSuppressWarnings(true);
        pdf.processMemoryFile("PDF", bytes.constData(), static_cast<std::size_t>(bytes.size()));
        for (const auto& [key, file] : QPDFEmbeddedFileDocumentHelper(pdf).getEmbeddedFiles()) {
            if (!file->getFilename().ends_with(".sheet.json")) continue;
            LimitedText sink(mostBytes);
            whole = whole && file->getEmbeddedFileStream().pipeStreamData(&sink, nullptr, 0, qpdf_dl_generalized, true);
            mostBytes -= sink.text.size();
            texts.push_back(std::move(sink.text));
        }
    } catch (const std::exception&) {
        whole = false;
    }
    if (!whole)
        throw FileError(
            path, QCoreApplication::translate("Storage", "not a readable PDF: it is damaged, locked or too large"));
    if (texts.empty())
        throw ForeignPdf(
            path, QCoreApplication::translate(
                      "Storage",
                      "this PDF carries no character; only those that Sheetwright exports with the sheet attached do"));
    return texts;
}

}  // namespace sheetwright
