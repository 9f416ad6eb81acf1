#pragma once

#include <QCoreApplication>
#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

#include "sheetwright/transfer/conversion.h"

namespace sheetwright::gui {

/// The old and the new character side by side, a row for each difference with its rule.
class ConversionDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ConversionDialog)

public:
    ConversionDialog(Conversion conversion, QWidget* parent);

    [[nodiscard]] const Character& converted() const { return m_conversion.converted().character(); }

private:
    void present();
    void addRow(QGridLayout& table, const Difference& difference, int number);
    QWidget* fieldFor(const Difference& difference, int number);
    void change(const Difference& difference, const std::string& key, const QString& field);

    Conversion m_conversion;
    QLabel* m_identity;
    QLabel* m_verdict;
    QScrollArea* m_rows;
};

}  // namespace sheetwright::gui
