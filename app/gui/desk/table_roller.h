#pragma once

#include "gui/kit/widgets.h"
#include "sheetwright/evaluation/evaluation.h"

namespace sheetwright::gui {

/// Rolls on a table, and shows the row that came up. It is hidden for an entry that has nothing to roll.
class TableRoller : public QWidget {
    Q_OBJECT

public:
    TableRoller();

    void present(const Evaluation& reader, const Entry* entry);

private:
    void roll();

    std::optional<Evaluation> m_reader;
    const Entry* m_table = nullptr;
    QSpinBox* m_bonus;
    QComboBox* m_row;
    QLabel* m_result;
};

}  // namespace sheetwright::gui
