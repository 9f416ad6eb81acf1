#pragma once

#include "gui/common/action_list.h"
#include "gui/common/page.h"
#include "gui/play/table_log.h"
#include "sheetwright/downtime.h"

namespace sheetwright::gui {

/// What downtime has left the character with: offers, projects, homes and counters.
class HoldingsPanel : public Page {
    Q_OBJECT

public:
    HoldingsPanel(Document& document, TableLog& log);

    void offerDeals(const Plan& plan, const Downtime& week);

Q_SIGNALS:
    void resume(const sheetwright::Project& project);

protected:
    void refresh() override;

private:
    [[nodiscard]] QString optionName(const std::string& id) const;
    [[nodiscard]] ActionRow dealRow(std::size_t index);
    [[nodiscard]] ActionRow projectRow(const Project& project);
    [[nodiscard]] Character afterDeal(const Deal& deal, const Entry* base) const;

    TableLog* m_log;
    ActionList* m_list;
    Plan m_dealPlan;
    std::vector<Deal> m_deals;
    /// Deals lapse when the week that brought them is undone or another begins.
    int m_dealDay = 0;
};

}  // namespace sheetwright::gui
