#pragma once

#include <QDialog>
#include <QPrintPreviewWidget>
#include <QPrinter>

#include "gui/kit/widgets.h"
#include "print/pdf.h"

namespace sheetwright::gui {

/// The print options with a live preview. Only the paper is remembered, once it has been used.
class PrintDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PrintDialog)

public:
    PrintDialog(Evaluation character, QString sheetPath, QWidget* parent);

    /// Asks where, and writes a PDF of the whole sheet. Returns a line for the status bar, or nothing.
    static QString exportPdf(const Evaluation& character, const QString& sheetPath, QWidget* parent);

private:
    static QString exportWith(const PrintOptions& options, const Evaluation& character, const QString& sheetPath,
                              QWidget* parent);
    static std::vector<Evaluation> subjectOf(const Evaluation& character, const PrintOptions& options);
    [[nodiscard]] PrintOptions options() const;
    void refresh();
    /// Returns whether the printer took the pages, and says so if not.
    bool paint(QPrinter* printer);
    void print();

    Evaluation m_character;
    QString m_sheetPath;
    QPrinter m_previewPrinter;
    QPrintPreviewWidget* m_preview;
    QComboBox* m_paper;
    QComboBox* m_layout;
    QList<QCheckBox*> m_parts;
    QCheckBox* m_pencil;
    QCheckBox* m_fillable;
    QCheckBox* m_attach;
};

}  // namespace sheetwright::gui
