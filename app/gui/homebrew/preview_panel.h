#pragma once

#include <QComboBox>
#include <QLabel>

#include "gui/desk/desk_model.h"
#include "gui/homebrew/pack_document.h"
#include "gui/kit/card_view.h"
#include "gui/kit/rule_text.h"

namespace sheetwright::gui {

/// The entry in focus as players will see it, and what it changes on a character. With none, what the whole pack does.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    PreviewPanel(PackDocument& document, DeskModel& desk);

protected:
    void showEvent(QShowEvent* /*event*/) override { present(); }

private:
    void listCharacters();
    void present();
    [[nodiscard]] static QString pageOf(const Evaluation& reader, const Entry& entry);
    [[nodiscard]] static QString changesOf(const homebrew::Fitting& fitting);

    PackDocument* m_document;
    DeskModel* m_desk;
    std::vector<Character> m_characters;
    QLabel* m_notice;
    QLabel* m_heading;
    QWidget* m_entry;
    CardView* m_card;
    RuleText* m_rule;
    QWidget* m_fitting;
    QComboBox* m_who;
    RichText* m_changes;
};

}  // namespace sheetwright::gui
