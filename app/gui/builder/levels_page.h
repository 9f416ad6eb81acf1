#pragma once

#include "gui/builder/steps.h"
#include "gui/document/page.h"
#include "gui/kit/action_list.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/levels.h"

namespace sheetwright::gui {

/// The timeline of levels, reached and planned, and the experience that leads to the next.
class LevelsPage : public Page {
    Q_OBJECT

public:
    explicit LevelsPage(Document& document);

Q_SIGNALS:
    void levelUp();

protected:
    void refresh() override;

private:
    [[nodiscard]] ActionRow rowOf(const Timeline::Row& level);
    [[nodiscard]] ActionRow planningRow(int level, int highest);

    QCheckBox* m_tracksExperience;
    QSpinBox* m_experience;
    QLabel* m_progress;
    ActionList* m_timeline;
};

}  // namespace sheetwright::gui
