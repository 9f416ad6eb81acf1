#pragma once

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

#include "gui/homebrew/pack_document.h"
#include "gui/kit/typing_steps.h"
#include "sheetwright/homebrew/outline.h"

namespace sheetwright::gui {

/// The numbers of the rules on one page. What is typed there is a house rule, and an empty field is the book's.
class NumbersPage : public QWidget {
    Q_OBJECT

public:
    explicit NumbersPage(PackDocument& document);

private:
    struct Row {
        QLineEdit* field = nullptr;
        QLabel* mistake = nullptr;
    };

    Row addRow(const QString& name, const QString& caption, const QString& shipped, const QString& ours);
    void addNumber(const homebrew::RuleNumber& number);
    void addMulticlassing(homebrew::Multiclassing step);
    void showMistakes();

    PackDocument* m_document;
    QGridLayout* m_grid;
    TypingSteps m_typing;
    std::map<std::string, QLabel*> m_mistakes;  ///< By the reference of the entry.
};

}  // namespace sheetwright::gui
