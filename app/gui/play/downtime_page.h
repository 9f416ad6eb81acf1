#pragma once

#include <QTabWidget>

#include "gui/common/action_list.h"
#include "gui/common/page.h"
#include "gui/play/plan_form.h"
#include "gui/play/table_log.h"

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
    void listHoldings();
    [[nodiscard]] QString optionName(const std::string& id) const;
    [[nodiscard]] ActionRow dealRow(std::size_t index);
    [[nodiscard]] ActionRow projectRow(const Project& project);
    [[nodiscard]] Character afterDeal(const Deal& deal, const Entry* base) const;

    std::vector<const Entry*> m_activities;
    QTabWidget* m_tabs;
    RowList* m_list;
    PlanForm* m_form;
    RichText* m_forecast;
    QPushButton* m_go;
    QLabel* m_calendar;
    TableLog* m_log;
    ActionList* m_holdings;
    Plan m_dealPlan;
    std::vector<Deal> m_deals;
    /// Deals lapse when the week that brought them is undone or another begins.
    int m_dealDay = 0;
};

}  // namespace sheetwright::gui
