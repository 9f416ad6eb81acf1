#pragma once

#include <QFrame>
#include <set>

#include "gui/play/action_board.h"

namespace sheetwright::gui {

/// All that the character can do, by what it takes of the turn, with a filter, a search and the round.
class TurnPanel : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(TurnPanel)

public:
    explicit TurnPanel(PlayTable& table);

    void present(std::vector<ActionRow> rows);
    /// In a narrow window the search has a line of its own.
    void setNarrow(bool narrow) { m_header->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight); }

private:
    void list();
    [[nodiscard]] std::vector<const ActionRow*> wantedRows() const;
    [[nodiscard]] Controls ridersToArm(const std::vector<const ActionRow*>& rows) const;
    void listAllies(QList<BoardItem>& items) const;

    PlayTable* m_table;
    std::vector<ActionRow> m_rows;
    std::set<std::string> m_openAllies;
    QBoxLayout* m_header;
    ChipRow* m_filter;
    QLineEdit* m_search;
    QPushButton* m_round;
    QPushButton* m_nextTurn;
    ActionBoard* m_board;
};

}  // namespace sheetwright::gui
