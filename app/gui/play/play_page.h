#pragma once

#include "gui/document/page.h"
#include "gui/kit/page_stack.h"
#include "gui/play/checks_panel.h"
#include "gui/play/dying_panel.h"
#include "gui/play/rolls_panel.h"
#include "gui/play/turn_panel.h"
#include "gui/play/uses_panel.h"
#include "gui/play/vitals_panel.h"

namespace sheetwright::gui {

/// The screen that stays open at the table.
class PlayPage : public Page {
    Q_OBJECT

public:
    explicit PlayPage(Document& document);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void rest(bool isLong);

    PlayTable* m_table;
    ChecksPanel* m_checks;
    VitalsPanel* m_vitals;
    TurnPanel* m_turn;
    DyingPanel* m_dying = nullptr;  ///< Made when it is first needed.
    PageStack* m_middle;
    UsesPanel* m_uses;
    RollsPanel* m_rolls;
};

}  // namespace sheetwright::gui
