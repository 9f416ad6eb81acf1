#include "files/pdf_attachments.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>

#include "files/storage.h"
#include "pdf_editor/pdf_editor.h"

namespace sheetwright {
namespace {

/// Calls one of the editor's functions with the file's bytes. Throws FileError.
template <typename Function, typename... More>
auto readPdf(const QString& path, Function function, More... more) {
    const QByteArray bytes = readBytes(path);
    const PdfEditor& editor = pdfEditor();
    try {
        return (editor.*function)(bytes, more...);
    } catch (const std::exception&) {
        throw FileError(
            path, QCoreApplication::translate("Storage", "not a readable PDF: it is damaged, locked or too large"));
    }
}

}  // namespace

const PdfEditor& pdfEditor() {
    static const PdfEditor* const editor = [] {
        QLibrary module(QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" SHEETWRIGHT_PDF_EDITOR));
        const auto offer = reinterpret_cast<decltype(&sheetwrightPdfEditor)>(module.resolve("sheetwrightPdfEditor"));
        if (offer == nullptr) throw FileError(module.fileName(), module.errorString());
        return offer();
    }();
    return *editor;
}

Pages pagesOf(const QString& path) { return readPdf(path, &PdfEditor::pagesIn, mostFileBytes); }

QList<PdfField> formFieldsOf(const QString& path) { return readPdf(path, &PdfEditor::fieldsIn); }

std::vector<std::string> attachedSheets(const QString& path, std::size_t mostBytes) {
    std::vector<std::string> texts = readPdf(path, &PdfEditor::sheetsIn, mostBytes);
    if (texts.empty())
        throw ForeignPdf(
            path, QCoreApplication::translate(
                      "Storage",
                      "this PDF carries no character; only those that Sheetwright exports with the sheet attached do"));
    return texts;
}

}  // namespace sheetwright
