#pragma once

#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>

#include "gui/homebrew/pack_document.h"
#include "gui/kit/card.h"
#include "gui/kit/typing_steps.h"
#include "wording/form_words.h"

namespace sheetwright::gui {

/// The control for one part of a form that holds text.
struct ValueField {
    QWidget* widget = nullptr;
    std::function<homebrew::Texts()> read;
    /// It sends no edit.
    std::function<void(const homebrew::Texts&)> show;
};

/// Makes the controls for one entry's values, by their types. They send their edits to the document.
class ValueFields : public QObject {
    Q_OBJECT

public:
    ValueFields(PackDocument& document, const homebrew::Subject& subject);

    /// Its widget is named by the part's pointer.
    ValueField make(const homebrew::Part& part);
    [[nodiscard]] const FormWords& words() const { return m_words; }
    /// After a trial, which may bring new names.
    void followRules() { m_words = {m_document->rules(), m_words.subject()}; }
    /// The wheel scrolls the form, and never changes a value in passing.
    static QComboBox* steadyBox(const QString& caption);

Q_SIGNALS:
    /// The user wants this amount to go by level.
    void tableWanted(const std::string& pointer);

private:
    ValueField makeLine(const homebrew::Part& part);
    ValueField makeProse(const homebrew::Part& part);
    ValueField makeTick(const homebrew::Part& part);
    ValueField makeRow(const homebrew::Part& part);
    ValueField makeBox(const homebrew::Part& part);
    ValueField makeButton(const homebrew::Part& part);
    ValueField makeChips(const homebrew::Part& part);
    void addMenu(QLineEdit& line, const homebrew::Part& part);
    void addTerms(QMenu& menu, QLineEdit& line, const homebrew::Part& part);
    [[nodiscard]] QString shown(const homebrew::Part& part, const homebrew::Texts& texts) const;
    [[nodiscard]] homebrew::Texts typed(const homebrew::Part& part, const QString& text) const;
    [[nodiscard]] homebrew::Texts offers(const homebrew::Part& part) const;
    /// Asks, and sends the answer.
    void pick(QWidget& parent, const std::string& pointer);
    void send(const homebrew::Part& part, const homebrew::Texts& texts, bool isTyped = false);

    PackDocument* m_document;
    FormWords m_words;
    TypingSteps m_typing;
    QString m_lastTyped;
};

}  // namespace sheetwright::gui
