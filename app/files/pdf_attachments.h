#pragma once

#include <QList>
#include <QString>
#include <string>
#include <vector>

#include "sheetwright/campaign/audit.h"

namespace sheetwright {

class PdfEditor;
/// Throws FileError if its module cannot be loaded.
const PdfEditor& pdfEditor();

/// The text of each sheet that a PDF carries, up to so many bytes in all. Throws FileError, or ForeignPdf if it has
/// none.
std::vector<std::string> attachedSheets(const QString& path, std::size_t mostBytes);

/// Whether its pages are those that were printed from those sheets. Throws FileError.
Pages pagesOf(const QString& path);

struct PdfField {
    QString name;
    QString caption;
    bool isBox = false;
    QString value;    ///< For a box, "1" or "0".
    QString printed;  ///< The value that it was exported with.
};

/// The form fields of a PDF, in no order. Throws FileError.
QList<PdfField> formFieldsOf(const QString& path);

}  // namespace sheetwright
