#pragma once

#include <QByteArray>
#include <QPageSize>
#include <vector>

#include "sheetwright/evaluation.h"

namespace sheetwright {

/// Letter where the locale's country uses it, otherwise A4.
QPageSize::PageSizeId localPaper();

/// The characters' sheets, one after another, as the bytes of a PDF. Needs a QGuiApplication.
QByteArray renderPdf(const std::vector<Evaluation>& characters, QPageSize::PageSizeId paper);

}  // namespace sheetwright
