#pragma once

#include <QCoreApplication>
#include <QSpinBox>

#include "gui/document/page.h"
#include "gui/kit/row_list.h"

namespace sheetwright::gui {

/// The purse, and the record of what came and went.
class JournalPanel : public Page {
    Q_DECLARE_TR_FUNCTIONS(JournalPanel)

public:
    explicit JournalPanel(Document& document);

protected:
    void refresh() override;

private:
    std::map<std::string, QSpinBox*> m_coins;
    RowList* m_entries;
};

}  // namespace sheetwright::gui
