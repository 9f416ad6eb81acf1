#pragma once

#include <QProgressBar>
#include <QTabWidget>

#include "gui/builder/steps.h"
#include "gui/document/page.h"
#include "gui/document/table_log.h"
#include "gui/kit/action_list.h"

namespace sheetwright::gui {

/// Hit points, rests, rolls, spells, limited uses and conditions.
class PlayPage : public Page {
    Q_OBJECT

public:
    explicit PlayPage(Document& document);

protected:
    void refresh() override;

private:
    /// A button that makes its command from what the fields hold when it is clicked.
    QPushButton* actionButton(const QString& text, const char* name, const std::function<Command()>& command);
    void takeDamage();
    void rest(bool isLong);

    QLabel* m_status;
    QLabel* m_reserves;
    QProgressBar* m_bar;
    QSpinBox* m_amount;
    QComboBox* m_type;
    QComboBox* m_source;
    QCheckBox* m_magical;
    QCheckBox* m_critical;
    QTabWidget* m_tabs;
    TableLog* m_log;
    QList<ActionList*> m_lists;
    QList<QWidget*> m_whileDying;
    QList<QWidget*> m_whileDead;
};

}  // namespace sheetwright::gui
