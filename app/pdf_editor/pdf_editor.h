#pragma once

#include <QByteArray>
#include <QStringList>

#include "files/pdf_attachments.h"
#include "print/strips.h"

namespace sheetwright {

/// What Qt does not write into a PDF. Places are in the units of the layout.
struct PdfAdditions {
    qreal pageHeight = 0;
    QList<print::Bookmark> bookmarks;
    QStringList titles;  ///< With several, each character's bookmarks stand under theirs.
    QList<print::Field> fields;
    QStringList fieldNames;    ///< One for each field.
    QList<QByteArray> sheets;  ///< Those that are attached, to which the pages are sealed.
};

/// All that is done with libqpdf. It is a module, loaded on first use, since qpdf and the libraries that it needs
/// would add a fifth to the start of each command. Each function throws for a PDF that is damaged or too large.
class PdfEditor {
public:
    PdfEditor() = default;
    Q_DISABLE_COPY_MOVE(PdfEditor)
    virtual ~PdfEditor() = default;

    [[nodiscard]] virtual QByteArray completed(const QByteArray& pdf, const PdfAdditions& additions) const = 0;
    /// Up to so many bytes in all.
    [[nodiscard]] virtual std::vector<std::string> sheetsIn(const QByteArray& pdf, std::size_t mostBytes) const = 0;
    [[nodiscard]] virtual Pages pagesIn(const QByteArray& pdf, std::size_t mostBytesOfSheets) const = 0;
    [[nodiscard]] virtual QList<PdfField> fieldsIn(const QByteArray& pdf) const = 0;
};

}  // namespace sheetwright

/// What the module offers.
extern "C" Q_DECL_EXPORT const sheetwright::PdfEditor* sheetwrightPdfEditor();
