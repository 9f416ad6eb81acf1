#pragma once

#include "gui/document/page.h"
#include "gui/downtime/figure_rows.h"
#include "gui/downtime/week_log.h"
#include "gui/kit/tile.h"
#include "sheetwright/downtime/holdings.h"

namespace sheetwright::gui {

/// The day, the purse, and what downtime has left the character with: offers, projects, homes and counters.
class HoldingsPanel : public Page {
    Q_OBJECT

public:
    HoldingsPanel(Document& document, WeekLog& log);

Q_SIGNALS:
    void resume(const sheetwright::Project& project);

protected:
    void refresh() override;

private:
    [[nodiscard]] QString optionName(const std::string& id) const;
    [[nodiscard]] FigureRow::Action sending(const QString& name, const QString& text, Command command);
    [[nodiscard]] FigureRow dealRow(const DealRow& offer);
    [[nodiscard]] FigureRow projectRow(const Project& project);
    [[nodiscard]] FigureRow counterRow(const CounterRow& counter);
    void accept(const DealRow& offer);

    WeekLog* m_log;
    Tile* m_day;
    Tile* m_purse;
    FigureRows* m_offers;
    FigureRows* m_projects;
    FigureRows* m_counters;
    FigureRows* m_homes;
};

}  // namespace sheetwright::gui
