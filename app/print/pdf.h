#pragma once

#include <QByteArray>
#include <QPagedPaintDevice>
#include <stdexcept>

#include "print/options.h"
#include "wording/handouts.h"

// All of this needs a QGuiApplication.

namespace sheetwright {

class PrintError : public std::runtime_error {
public:
    PrintError();
};

/// The characters' sheets, one after another, as the bytes of a PDF.
QByteArray renderPdf(const std::vector<Evaluation>& characters, const PrintOptions& options);
QByteArray renderPdf(const Handout& handout, QPageSize::PageSizeId paper);
/// The same pages on a printer or a preview, whose margins must be none, scaled to its paper. Throws PrintError.
void printSheets(QPagedPaintDevice& device, const std::vector<Evaluation>& characters, const PrintOptions& options);
/// A warning about characters that no installed font has, or nothing.
QString fontWarning(const std::vector<Evaluation>& characters);

}  // namespace sheetwright
