#pragma once

#include "gui/document/page.h"
#include "gui/document/table_log.h"
#include "gui/kit/action_list.h"
#include "sheetwright/downtime/holdings.h"

namespace sheetwright::gui {

/// What downtime has left the character with: offers, projects, homes and counters.
class HoldingsPanel : public Page {
    Q_OBJECT

public:
    HoldingsPanel(Document& document, TableLog& log);

Q_SIGNALS:
    void resume(const sheetwright::Project& project);

protected:
    void refresh() override;

private:
    [[nodiscard]] QString optionName(const std::string& id) const;
    [[nodiscard]] ActionRow dealRow(const DealRow& offer);
    [[nodiscard]] ActionRow projectRow(const Project& project);
    void accept(const DealRow& offer);

    TableLog* m_log;
    ActionList* m_list;
};

}  // namespace sheetwright::gui
