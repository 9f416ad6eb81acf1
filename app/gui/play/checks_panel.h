#pragma once

#include "gui/kit/tile.h"
#include "gui/kit/widgets.h"
#include "gui/play/play_table.h"

namespace sheetwright::gui {

class SkillButton;

/// The checks, saves and skills. A click rolls one, and the other button shows its terms.
class ChecksPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ChecksPanel)

public:
    explicit ChecksPanel(PlayTable& table);

    void present(const std::vector<ActionRow>& rows);

private:
    void addTiles(QVBoxLayout& column, const char* family, QList<Tile*>& tiles);
    void roll(QWidget& anchor, const ActionRow& row);
    void makeRollable(QAbstractButton& control);
    [[nodiscard]] const ActionRow* rowOf(const QString& id) const;
    void presentTiles();
    void presentSkills();

    PlayTable* m_table;
    std::vector<ActionRow> m_rows;
    QList<Tile*> m_checks;
    QList<Tile*> m_saves;
    QLabel* m_checksAdded;
    QLabel* m_savesAdded;
    QVBoxLayout* m_skillColumn;
    QList<SkillButton*> m_skills;
    QLabel* m_senses;
};

/// "+1d4 Bless": the dice that the state adds to a roll, or nothing.
QString addedBy(const D20& d20);
Tone toneOf(const D20& d20);

}  // namespace sheetwright::gui
