#pragma once

#include <QPrinter>

#include "gui/document/page.h"
#include "gui/kit/widgets.h"
#include "gui/print/card_picker.h"
#include "gui/print/page_preview.h"
#include "print/pdf.h"

namespace sheetwright::gui {

/// The print options with a live preview. Only the paper is remembered, once it has been used.
class PrintScreen : public Page {
    Q_OBJECT

public:
    explicit PrintScreen(Document& document);

    /// Asks where, and writes a PDF of the whole sheet. Returns a line for the status bar, or nothing.
    static QString exportPdf(const Evaluation& character, const QString& sheetPath, QWidget* parent);

    /// Lays the pages out for the printer's paper. Returns whether it took them, and says so if not.
    bool printOn(QPrinter& printer);

protected:
    void refresh() override;

private:
    static QString exportWith(const PrintOptions& options, const Evaluation& character, const QString& sheetPath,
                              QWidget* parent);
    static std::vector<Evaluation> subjectOf(const Evaluation& character, const PrintOptions& options);
    [[nodiscard]] PrintOptions options() const;
    void showPages();
    void print();
    void rememberPaper() const;

    PagePreview* m_preview;
    CardPicker* m_cards;
    QWidget* m_sections;
    QComboBox* m_paper;
    QComboBox* m_layout;
    QList<QCheckBox*> m_parts;
    QCheckBox* m_pencil;
    QCheckBox* m_fillable;
    QCheckBox* m_attach;
};

}  // namespace sheetwright::gui
