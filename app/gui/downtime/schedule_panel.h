#pragma once

#include "gui/document/page.h"
#include "gui/downtime/week_log.h"
#include "gui/kit/card_view.h"
#include "gui/kit/widgets.h"
#include "sheetwright/downtime/schedule.h"

namespace sheetwright::gui {

/// The plan of several weeks, with what it takes in all. It is no part of the character until it is carried out.
class SchedulePanel : public Page {
    Q_DECLARE_TR_FUNCTIONS(SchedulePanel)

public:
    SchedulePanel(Document& document, WeekLog& log);

    /// `about` says what was chosen for the activity.
    void add(const SpendDowntime& weeks, const QString& about);
    /// "30 days, up to 160 gp".
    static QString totalOf(const ScheduleBill& bill);

protected:
    void refresh() override;

private:
    [[nodiscard]] Card cardOf(std::size_t place, const ScheduleBill::Line& line) const;
    [[nodiscard]] int currentPlace() const { return m_list->currentKey().toInt(); }
    void choose(int place);
    void enableButtons();
    void moveCurrent(int by);
    void removeCurrent();
    void carryOut();

    WeekLog* m_log;
    Schedule m_schedule;
    QStringList m_abouts;  ///< One for each part of the schedule.
    QLabel* m_total;
    CardView* m_list;
    QWidget* m_controls;
    QPushButton* m_earlier;
    QPushButton* m_later;
};

}  // namespace sheetwright::gui
