#pragma once

#include <QCoreApplication>
#include <QDateEdit>

#include "gui/document/document.h"
#include "gui/journal/field_text.h"
#include "gui/kit/price_field.h"
#include "gui/kit/typing_steps.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// The fields of one note, person or debt. What is typed goes into the character at once.
class NoteEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(NoteEditor)

public:
    explicit NoteEditor(Document& document);

    void present(const Note& note);

private:
    void connectFields();
    void showDebt(bool isAnotherNote);
    /// Edits of the same step are undone together.
    void write(const QString& step, const std::function<void(Note&)>& edit);
    void writeAmount();

    Document* m_document;
    Note m_note;
    TypingSteps m_typing;
    QLineEdit* m_title;
    QDateEdit* m_date;
    QSpinBox* m_day;
    QWidget* m_debt;
    QComboBox* m_direction;
    PriceField* m_amount;
    QCheckBox* m_settled;
    QPlainTextEdit* m_text;
};

}  // namespace sheetwright::gui
