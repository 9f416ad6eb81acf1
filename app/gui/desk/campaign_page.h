#pragma once

#include "gui/desk/desk_model.h"
#include "gui/desk/part_pages.h"

namespace sheetwright::gui {

/// The campaign's rules and its handout, under the buttons for its file.
class CampaignPage : public PartPages {
    Q_OBJECT

public:
    explicit CampaignPage(DeskModel& desk);

private:
    void restoreEarlierSave();

    DeskModel* m_desk;
};

}  // namespace sheetwright::gui
