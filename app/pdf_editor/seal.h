#pragma once

// Ties each page of a PDF to the sheets that the PDF carries, so that neither is exchanged or edited unnoticed.
// It has no secret, so it shows a change, and proves no authorship.

#include <QByteArray>
#include <QList>

#include "sheetwright/campaign/audit.h"

class QPDF;

namespace sheetwright {

void sealPages(QPDF& pdf, const QList<QByteArray>& sheets);
/// Throws for a page that is damaged or too large.
Pages sealOf(QPDF& pdf, const QList<QByteArray>& sheets);

}  // namespace sheetwright
