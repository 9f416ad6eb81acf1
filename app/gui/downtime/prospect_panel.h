#pragma once

#include "gui/downtime/figure_rows.h"
#include "gui/kit/tile.h"
#include "sheetwright/downtime/prospects.h"

namespace sheetwright::gui {

/// What a week would take and bring: its days and costs, its checks, the odds and the expected gain.
class ProspectPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ProspectPanel)

public:
    explicit ProspectPanel(const Document& document);

    void present(const Prospect& prospect);

private:
    void presentCosts(const Forecast& forecast);
    static QList<FigureRow> checkRows(const Prospect& prospect);
    static QList<FigureRow> oddsRows(const Forecast& forecast);
    static QList<FigureRow> gainRows(const ExpectedGain& gain);

    Tile* m_days;
    Tile* m_cost;
    Tile* m_living;
    FigureRows* m_checks;
    FigureRows* m_odds;
    FigureRows* m_gain;
    QString m_timeAndCost;
};

}  // namespace sheetwright::gui
