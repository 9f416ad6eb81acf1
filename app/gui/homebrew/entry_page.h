#pragma once

#include <QCheckBox>
#include <QScrollArea>

#include "gui/homebrew/entry_commands.h"
#include "gui/homebrew/entry_form.h"

namespace sheetwright::gui {

/// One entry: what can be done with it as a whole, its form and its features.
class EntryPage : public QWidget {
    Q_OBJECT

public:
    EntryPage(PackDocument& document, const EntryCommands& commands, homebrew::Subject subject);

    [[nodiscard]] const homebrew::Subject& subject() const { return m_subject; }
    /// After a change that was not the form's own.
    void rebuild() { m_form->rebuild(); }

private:
    QLayout* makeHead();
    void fillMenu(QMenu& menu);
    [[nodiscard]] QString standingInWords() const;
    void follow();
    QWidget* makeFeatures();

    PackDocument* m_document;
    EntryCommands m_commands;
    homebrew::Subject m_subject;
    // As the page was opened.
    std::string m_firstSummary;
    std::string m_firstSentences;
    QLabel* m_standing;
    QCheckBox* m_draft;
    EntryForm* m_form;
    QScrollArea* m_area = nullptr;
};

}  // namespace sheetwright::gui
