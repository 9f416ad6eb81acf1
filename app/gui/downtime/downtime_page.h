#pragma once

#include <QTabWidget>

#include "gui/document/page.h"
#include "gui/document/table_log.h"
#include "gui/downtime/holdings_panel.h"
#include "gui/downtime/plan_form.h"
#include "gui/kit/rich_text.h"

namespace sheetwright::gui {

/// The activities between adventures: their odds beforehand, and what came of them.
class DowntimePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(DowntimePage)

public:
    explicit DowntimePage(Document& document);

protected:
    void refresh() override;

private:
    QWidget* makePlanner();
    void chooseActivity();
    void forecast();
    void spendTime();
    void resume(const Project& project);

    std::vector<const Entry*> m_activities;
    QTabWidget* m_tabs;
    RowList* m_list;
    PlanForm* m_form;
    RichText* m_forecast;
    QPushButton* m_go;
    QLabel* m_calendar;
    TableLog* m_log;
    HoldingsPanel* m_holdings;
};

}  // namespace sheetwright::gui
