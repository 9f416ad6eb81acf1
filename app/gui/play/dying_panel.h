#pragma once

#include <QFrame>

#include "gui/kit/pips.h"
#include "gui/kit/widgets.h"
#include "gui/play/controls.h"
#include "gui/play/play_table.h"

namespace sheetwright::gui {

/// Takes the place of the actions at 0 hit points: death saves, and the way back from death.
class DyingPanel : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(DyingPanel)

public:
    explicit DyingPanel(PlayTable& table);

    void present(const std::vector<ActionRow>& rows);

private:
    [[nodiscard]] QString rulesOfDying() const;

    PlayTable* m_table;
    QLabel* m_title;
    QLabel* m_rules;
    QWidget* m_counts;
    Pips* m_successes;
    Pips* m_failures;
    ControlStrip* m_controls;
};

}  // namespace sheetwright::gui
