#pragma once

#include <QMenu>

#include "gui/fight/combatant_panel.h"
#include "gui/kit/cell_table.h"
#include "gui/kit/elided_label.h"
#include "gui/kit/rich_text.h"

namespace sheetwright::gui {

/// The order of turns, what is done to those who are selected, and what has happened.
class FightPage : public QWidget {
    Q_OBJECT

public:
    explicit FightPage(DeskModel& desk);

    [[nodiscard]] FightDocument& document() { return m_document; }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QLayout* makeHead();
    QLayout* makeCommands();
    void fillEncounterMenu(QMenu& menu);
    void saveEncounter();
    void nextTurn();
    void endWithAward();

    /// Remarks on it if there are none.
    std::optional<step::Ids> selection();
    void hurt();
    /// Sends a step that takes the typed number.
    void withNumber(const QString& name, const std::function<FightStep(step::Ids, int)>& make);

    void refresh();
    [[nodiscard]] CellTable::Record recordOf(const Combatant& one) const;
    void showDifficulty();
    void showLog();

    DeskModel* m_desk;
    FightDocument m_document;
    ElidedLabel* m_round;
    QPushButton* m_next;
    CellTable* m_order;
    Chip* m_grade;
    ElidedLabel* m_figures;
    QLineEdit* m_amount;
    RichText* m_log;
    CombatantPanel* m_combatant;
    int m_turnShown = 0;
};

}  // namespace sheetwright::gui
