#pragma once

#include "gui/downtime/activity_panel.h"
#include "gui/downtime/holdings_panel.h"
#include "gui/downtime/schedule_panel.h"

namespace sheetwright::gui {

/// The time between adventures: activities to choose from, their odds beforehand, and what came of them.
class DowntimePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(DowntimePage)

public:
    explicit DowntimePage(Document& document);

protected:
    void refresh() override;

private:
    QLayout* makeChoices();
    QLayout* makeResults();
    static QString lockOf(const ActivityRow& row);
    [[nodiscard]] Card cardOf(const ActivityRow& row) const;
    void presentChosen();
    void resume(const Project& project);

    std::vector<ActivityRow> m_rows;
    QLineEdit* m_search;
    CardView* m_cards;
    WeekLog* m_log;
    SchedulePanel* m_schedule;
    ActivityPanel* m_activity;
    HoldingsPanel* m_holdings;
};

}  // namespace sheetwright::gui
