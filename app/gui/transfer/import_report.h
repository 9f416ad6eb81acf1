#pragma once

#include <QCoreApplication>
#include <QDialog>

#include "exchange/importer.h"

namespace sheetwright::gui {

/// What came over, what was guessed, and what we do not have. Accepting it asks for the conversion.
class ImportReport : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportReport)

public:
    ImportReport(const exchange::Imported& imported, QWidget* parent);
};

}  // namespace sheetwright::gui
