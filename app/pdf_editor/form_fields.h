#pragma once

#include <qpdf/QPDF.hh>

#include "print/strips.h"

namespace sheetwright::print {

/// Lays a form field over each place, whose units are those of the layout.
void addFields(QPDF& pdf, const QList<Field>& fields, const QStringList& names, qreal pageHeight);

}  // namespace sheetwright::print
