#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <set>

#include "gui/homebrew/value_fields.h"

namespace sheetwright::gui {

class SentenceButton;

/// The form of one entry, made from the vocabulary: its usual fields, a sentence for each thing that it does, and the
/// rest on request.
class EntryForm : public QWidget {
    Q_OBJECT

public:
    /// What the form leaves to its page.
    struct Hooks {
        std::function<bool(const homebrew::Part&)> mayErase;
        std::function<QWidget*()> makeFeatures;  ///< Null for an entry without any.
    };

    EntryForm(PackDocument& document, const homebrew::Subject& subject, Hooks hooks);

    /// At first, and after a change that was not the form's own.
    void rebuild();
    void unfoldAll();
    /// By pointer.
    [[nodiscard]] const std::map<std::string, ValueField>& fields() const { return m_fields; }

Q_SIGNALS:
    /// A part has just been added or brought out.
    void wantsInView(QWidget* widget);

private:
    using Part = homebrew::Part;

    /// Where the mistakes of a part are said.
    struct Slot {
        QBoxLayout* layout = nullptr;
        QLabel* mistake = nullptr;
    };

    // entry_form.cpp
    void addEntry(QVBoxLayout& column);
    void addFields(QVBoxLayout& column, const Part& block);
    void addPart(QVBoxLayout& column, const Part& part, const Part& holder);
    void addRow(QVBoxLayout& column, const Part& part, QWidget* caption, QLayout* content);
    QLayout* contentOf(const Part& part);
    QWidget* cardOf(const Part& block);
    QWidget* captionOf(const Part& part, const Part& holder);
    QWidget* keyFieldOf(const Part& row, const Part& table);
    QPushButton* eraserOf(const Part& part);
    [[nodiscard]] bool isShown(const Part& part, const Part& holder) const;
    void follow();
    void showMistakes();
    /// Sends an edit that changes which fields there are.
    void reshape(const homebrew::Edit& edit);
    void bringOut(const std::string& pointer);

    // entry_form_menus.cpp
    QPushButton* adderOf(const Part& part);
    QPushButton* moreFieldsOf(const Part& block);
    void fillWithRecipes(QMenu& menu, const std::string& pointer, bool isAlternative);
    void fillWithDeeds(QMenu& menu);
    void pickAnyEffect();

    PackDocument* m_document;
    Hooks m_hooks;
    ValueFields m_values;
    Part m_form;
    QWidget* m_content = nullptr;
    std::set<std::string> m_toggled;     ///< The cards that are not folded as they would be.
    std::set<std::string> m_broughtOut;  ///< The unusual fields that are shown though they are not set.
    bool m_showsTheRest = false;
    bool m_isAllUnfolded = false;
    std::map<std::string, ValueField> m_fields;
    std::map<std::string, SentenceButton*> m_sentences;
    std::map<std::string, Slot> m_slots;
};

}  // namespace sheetwright::gui
