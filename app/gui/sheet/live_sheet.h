#pragma once

#include <QTabBar>

#include "gui/document/page.h"
#include "gui/kit/rich_text.h"
#include "gui/kit/widgets.h"
#include "gui/sheet/sheet_text.h"

namespace sheetwright::gui {

/// The sheet as it stands. A number opens its terms, and a feature, spell or item its rule.
class LiveSheet : public Page {
    Q_DECLARE_TR_FUNCTIONS(LiveSheet)

public:
    explicit LiveSheet(Document& document);

protected:
    void refresh() override;

private:
    void follow(const QUrl& link);

    SheetText m_text;
    int m_shownTab = 0;
    QTabBar* m_tabs;
    RichText* m_view;
};

}  // namespace sheetwright::gui
