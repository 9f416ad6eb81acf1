#pragma once

#include <QLabel>
#include <QPushButton>

#include "gui/document/page.h"

namespace sheetwright::gui {

class CastingHeader;
class RuleText;
class SpellBrowser;
class SpellSetsPanel;

/// The character's spells: what is prepared, copied and swapped between levels. Spells are learned in Build.
class SpellsScreen : public Page {
    Q_OBJECT

public:
    explicit SpellsScreen(Document& document);

    void reveal(const std::string& path) override;

protected:
    void refresh() override;

private:
    QWidget* makeNotice();
    QWidget* makeContent();
    QWidget* makeEmpty();
    /// Returns whether there is anything to say.
    bool presentNotice();
    void presentSpell();

    CastingHeader* m_header;
    QLabel* m_noticeText;
    QPushButton* m_noticeButton;
    QWidget* m_notice;
    SpellBrowser* m_browser;
    RuleText* m_rule;
    QLayout* m_deedRow;
    SpellSetsPanel* m_sets;
    QPushButton* m_toBuild;
    QWidget* m_content;
    QWidget* m_empty;
    QList<QPushButton*> m_deedButtons;
    std::pair<Step, std::string> m_noticeTarget{Step::Spells, ""};
    std::string m_shownSpell;
};

}  // namespace sheetwright::gui
