#pragma once

#include <QLabel>
#include <QPushButton>
#include <functional>

#include "gui/kit/row_list.h"

namespace sheetwright::gui {

struct RowAction {
    QString text;
    std::function<void()> run;
};

struct RowWithActions {
    Row row;
    QList<RowAction> actions{};
};

/// A list with the selected row's whole text and its buttons below. Enter or a double click runs the first.
class ActionList : public QWidget {
public:
    ActionList(const QString& name, const QString& accessibleName, bool twoLines = true);

    void setRows(QList<RowWithActions> rows);

private:
    void describe();
    void run(qsizetype action);

    QList<RowWithActions> m_rows;
    RowList* m_list;
    QLabel* m_detail;
    QList<QPushButton*> m_buttons;
    bool m_twoLines;
};

}  // namespace sheetwright::gui
