#pragma once

#include <QByteArray>

#include "print/printout.h"

// All of this needs a QGuiApplication.

namespace sheetwright {

/// The characters' sheets, one after another, as the bytes of a PDF.
QByteArray renderPdf(const std::vector<Evaluation>& characters, const PrintOptions& options);
QByteArray renderPdf(const Handout& handout, QPageSize::PageSizeId paper);
/// A warning about characters that no installed font has, or nothing.
QString fontWarning(const std::vector<Evaluation>& characters);

}  // namespace sheetwright
