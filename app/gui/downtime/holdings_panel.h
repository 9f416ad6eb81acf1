#pragma once

#include "gui/document/page.h"
#include "gui/document/table_log.h"
#include "gui/kit/action_list.h"
#include "sheetwright/downtime/downtime.h"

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
