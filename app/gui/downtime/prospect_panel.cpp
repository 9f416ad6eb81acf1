#include "gui/downtime/prospect_panel.h"

#include <QLocale>
#include <cmath>

#include "gui/kit/popover.h"
#include "wording/wording.h"

namespace sheetwright::gui {

ProspectPanel::ProspectPanel(const Document& document)
    : m_days(new Tile("week-days")),
      m_cost(new Tile("week-cost")),
      m_living(new Tile("week-living")),
      m_checks(new FigureRows(document, "checks", tr("Checks"))),
      m_odds(new FigureRows(document, "odds", tr("Odds"))),
      m_gain(new FigureRows(document, "gain", tr("On average, without complications"))) {
    auto* tiles = new QHBoxLayout;
    tiles->setSpacing(6);
    for (Tile* tile : {m_days, m_cost, m_living}) {
        tiles->addWidget(tile, 1);
        connect(tile, &Tile::clicked, this, [this, tile, &document] {
            showPopover(*tile, document.evaluation(), "<p>" + m_timeAndCost.toHtmlEscaped() + "</p>");
        });
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap);
    column->addLayout(tiles);
    for (FigureRows* rows : {m_checks, m_odds, m_gain}) column->addWidget(rows);
}

void ProspectPanel::present(const Prospect& prospect) {
    presentCosts(prospect.forecast);
    m_checks->setRows(checkRows(prospect));
    m_odds->setRows(oddsRows(prospect.forecast));
    m_gain->setRows(gainRows(prospect.gain));
}

void ProspectPanel::presentCosts(const Forecast& forecast) {
    m_timeAndCost = Wording::timeAndCost(forecast);
    const bool goesOn = forecast.daysInAll > forecast.days;
    m_days->setFace({.caption = tr("Days"),
                     .figure = QString::number(forecast.days),
                     .note = goesOn ? tr("of at most %1").arg(forecast.daysInAll) : QString()});
    m_cost->setFace({.caption = tr("Cost"), .figure = Wording::price(forecast.copper)});
    m_living->setFace({.caption = tr("Living"), .figure = Wording::price(forecast.livingCopper)});
}

QList<FigureRow> ProspectPanel::checkRows(const Prospect& prospect) {
    QString dc;
    if (prospect.dc) {
        const DiceSum sum = *prospect.dc;
        dc = tr("DC %1").arg(sum.dice.count == 0 ? QString::number(sum.bonus) : Wording::dice(sum.dice, sum.bonus));
    }
    QList<FigureRow> rows;
    for (const D20& check : prospect.forecast.checks)
        rows.append({.title = qs(check.purpose->name) + " " + Wording::d20(check), .figure = dc});
    if (rows.isEmpty()) return rows;
    if (!prospect.dc)
        rows.last().note = rows.size() > 1 ? tr("No DC: the lowest total decides.") : tr("No DC: the total decides.");
    if (prospect.freeSuccesses > 0) rows.last().note = tr("One more success is yours without a roll.");
    return rows;
}

QList<FigureRow> ProspectPanel::oddsRows(const Forecast& forecast) {
    QList<FigureRow> rows;
    // The results come worst first, and the complication after them.
    for (const Fact& line : Wording::odds(forecast)) {
        const auto place = static_cast<std::size_t>(rows.size());
        Meter::Face bar{.share = forecast.complication, .tone = Tone::Open, .spoken = line.caption};
        if (place < forecast.chances.size()) {
            bar.share = forecast.chances[place].probability;
            bar.tone = place == 0 ? Tone::Bad : Tone::Good;
        }
        rows.append({.title = line.text, .figure = line.caption, .bar = bar});
    }
    return rows;
}

QList<FigureRow> ProspectPanel::gainRows(const ExpectedGain& gain) {
    const auto withSign = [](double amount, int decimals) {
        return (amount < 0 ? QString("−") : QString("+")) + QLocale().toString(std::abs(amount), 'f', decimals);
    };
    QList<FigureRow> rows;
    if (gain.copper)
        rows.append({.title = tr("Gold, after all costs"),
                     .figure = tr("%1 gp").arg(withSign(*gain.copper / copperPerGold, 1))});
    for (const ExpectedGain::Count& count : gain.counts)
        rows.append({.title = qs(count.counter->name), .figure = withSign(count.amount, 2)});
    if (gain.workGold) rows.append({.title = tr("Work done"), .figure = tr("%1 gp").arg(withSign(*gain.workGold, 0))});
    if (gain.pricePercent)
        rows.append(
            {.title = tr("Share of the base price"), .figure = QLocale().toString(*gain.pricePercent, 'f', 0) + "%"});
    return rows;
}

}  // namespace sheetwright::gui
