#pragma once

#include "gui/desk/party.h"
#include "gui/kit/rich_text.h"
#include "gui/kit/widgets.h"
#include "wording/handouts.h"

namespace sheetwright::gui {

/// The party overview or the DM screen, with its PDF.
class HandoutPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(HandoutPage)

public:
    HandoutPage(Party& party, const char* name, std::function<Handout()> make);

    /// Adds rolls for falling and improvised damage.
    void addDamageRolls();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    Party* m_party;
    std::function<Handout()> m_make;
    RichText* m_view;
    QHBoxLayout* m_tools;
};

}  // namespace sheetwright::gui
