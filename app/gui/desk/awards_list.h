#pragma once

#include "gui/desk/desk_model.h"
#include "gui/kit/line_list.h"

namespace sheetwright::gui {

/// The campaign's awards, the newest first, with who has taken each.
class AwardsList : public LineList {
    Q_OBJECT

public:
    explicit AwardsList(DeskModel& desk);

    void refresh();

private:
    Line lineOf(const Award& award, const Characters& party, const Rulebook& rulebook);
    QList<Line> secretsOf(const Award& award, const Rulebook& rulebook);

    DeskModel* m_desk;
};

}  // namespace sheetwright::gui
