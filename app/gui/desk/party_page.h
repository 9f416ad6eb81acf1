#pragma once

#include <QProgressBar>

#include "gui/desk/awards_list.h"
#include "gui/desk/member_panel.h"
#include "gui/desk/party_summary.h"
#include "gui/desk/party_table.h"

namespace sheetwright::gui {

/// The party's table, what it can do together and what it was given, beside the chosen member.
class PartyPage : public QWidget {
    Q_OBJECT

public:
    explicit PartyPage(DeskModel& desk);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QLayout* makeHead();
    QWidget* makeWelcome();
    QWidget* makeProgress();
    void refresh();
    void addFiles();
    void addFolder();
    void fillAddMenu(QMenu& menu);
    void printAll();

    DeskModel* m_desk;
    PartyTable* m_table;
    ElidedLabel* m_passedOver;
    PartySummary* m_summary;
    AwardsList* m_awards;
    MemberPanel* m_member;
    QPushButton* m_addOwnFolder = nullptr;
    QWidget* m_welcome = nullptr;
    QList<QWidget*> m_needMembers;
};

}  // namespace sheetwright::gui
