#pragma once

#include "print/strips.h"

namespace sheetwright::print {

/// The PDF with a form field over each place, whose units are those of the layout.
QByteArray withFields(const QByteArray& bytes, const QList<Field>& fields, qreal pageHeight);

}  // namespace sheetwright::print
