#pragma once

#include <QByteArray>

#include "print/options.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::print {

/// The sheet file that goes into a PDF with these pages. What is kept out of the print is kept out of the file.
QByteArray attachmentOf(const Evaluation& character, const PrintOptions& options);

}  // namespace sheetwright::print
