#pragma once

#include "gui/desk/downtime_rulings.h"
#include "gui/kit/cell_table.h"
#include "gui/kit/widgets.h"
#include "sheetwright/campaign/party_downtime.h"

namespace sheetwright::gui {

/// The party's downtime on one calendar, and what it has left each of them with.
class PartyDowntimePage : public QWidget {
    Q_OBJECT

public:
    explicit PartyDowntimePage(DeskModel& desk);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void grant(int weeks);
    void refresh();
    void presentCalendar(const Characters& party);
    void presentStanding(const Characters& party);
    static TableCell weekCell(const Calendar::Stretch& stretch, bool isVictim);
    static TableCell progressCell(const Calendar::Row& row);

    DeskModel* m_desk;
    CellTable* m_calendar;
    CellTable* m_standing;
    QLabel* m_hint;
    QPushButton* m_grant;
    DowntimeRulings* m_rulings;
};

}  // namespace sheetwright::gui
