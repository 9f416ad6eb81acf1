#pragma once

#include "gui/fight/fight_document.h"
#include "gui/kit/line_list.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// One who is in the fight: what is due, what lasts, and what can be rolled.
class CombatantPanel : public QWidget {
    Q_OBJECT

public:
    CombatantPanel(DeskModel& desk, FightDocument& document);

    void present(int id);

private:
    RowAction sending(const QString& text, const FightStep& step);
    [[nodiscard]] RollMode mode() const;
    QList<Line> dueOf(const Combatant& one);
    QList<Line> linesOfCharacter(const Combatant& one, const Evaluation& character);
    QList<Line> linesOfMonster(const Combatant& foe, const MonsterFacts& monster);
    void usePower(std::size_t power, const QString& name);
    void offerSaves(const Combatant& one);
    void offerTargets();

    DeskModel* m_desk;
    FightDocument* m_document;
    int m_id = 0;
    QLabel* m_name;
    QLabel* m_kind;
    ChipRow* m_saves;
    QLabel* m_targetsCaption;
    ChipRow* m_targets;
    QComboBox* m_mode;
    LineList* m_lines;
};

}  // namespace sheetwright::gui
