#pragma once

#include "gui/desk/desk_model.h"
#include "gui/desk/part_pages.h"

namespace sheetwright::gui {

/// The DM screen and the party's page.
class ScreenPage : public PartPages {
    Q_OBJECT

public:
    explicit ScreenPage(DeskModel& desk);

private:
    QLayout* makeDamageRolls();

    DeskModel* m_desk;
};

}  // namespace sheetwright::gui
