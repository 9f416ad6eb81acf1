#pragma once

#include "gui/kit/action_list.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {

/// A band over a screen, with what can be done about it. It is hidden while it has nothing to say.
class Notice : public QWidget {
public:
    /// The label has this name, and the buttons have it with "-0", "-1" and so on.
    explicit Notice(const QString& name);

    void present(const QString& text, const QList<RowAction>& actions = {});

private:
    QLabel* m_text;
    QList<QPushButton*> m_buttons;
    QList<RowAction> m_actions;
};

}  // namespace sheetwright::gui
