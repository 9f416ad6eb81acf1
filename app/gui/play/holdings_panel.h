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

Q_SIGNALS:
    void resume(const sheetwright::Project& project);

protected:
    void refresh() override;

private:
    [[nodiscard]] QString optionName(const std::string& id) const;
    [[nodiscard]] ActionRow dealRow(std::size_t index);
    [[nodiscard]] ActionRow projectRow(const Project& project);
    /// Runs an action and shows the journal entry that it made.
    void transact(const QString& name, const TableLog::Action& action);
    void closeDeal(std::size_t index, const Entry& magic, bool selling);

    TableLog* m_log;
    ActionList* m_list;
};

}  // namespace sheetwright::gui
