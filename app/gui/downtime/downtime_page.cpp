#include "gui/downtime/downtime_page.h"

#include "gui/kit/entry_text.h"

namespace sheetwright::gui {
namespace {

QString forecastText(const Forecast& forecast) {
    QString html = "<p><b>" + Wording::timeAndCost(forecast).toHtmlEscaped() + "</b></p>";
    if (!forecast.checks.empty()) html += "<p>" + Wording::checks(forecast).toHtmlEscaped() + "</p>";
    html += "<table cellspacing=0 cellpadding=2>";
    for (const Fact& line : Wording::odds(forecast))
        html +=
            "<tr><td align=right><b>" + line.caption + "</b>&nbsp;</td><td>" + line.text.toHtmlEscaped() + "</td></tr>";
    return html + "</table>";
}

}  // namespace

DowntimePage::DowntimePage(Document& document)
    : Page(document),
      m_tabs(named(new QTabWidget, "downtime-tabs", tr("Downtime"))),
      m_list(named(new RowList(false), "activities", tr("Activities"))),
      m_form(new PlanForm(document)),
      m_forecast(named(new RichText, "forecast", tr("Cost and odds"))),
      m_go(button(tr("&Spend the time"), "spend-time", true)),
      m_calendar(plainLabel({})),
      m_log(new TableLog(document)),
      m_holdings(new HoldingsPanel(document, *m_log)) {
    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(m_log, 2);
    column->addWidget(m_holdings, 3);
    m_tabs->addTab(makePlanner(), tr("Plan"));
    m_tabs->addTab(results, tr("Results and standing"));
    m_tabs->setCornerWidget(m_calendar);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tabs);
    setFocusProxy(m_list);
    connect(m_list, &RowList::rowChosen, this, &DowntimePage::chooseActivity);
    connect(m_form, &PlanForm::changed, this, &DowntimePage::forecast);
    connect(m_go, &QPushButton::clicked, this, &DowntimePage::spendTime);
    connect(m_holdings, &HoldingsPanel::resume, this, &DowntimePage::resume);
}

QWidget* DowntimePage::makePlanner() {
    m_list->setFixedWidth(210);
    auto* right = new QVBoxLayout;
    right->addWidget(m_form);
    right->addWidget(m_forecast, 1);
    right->addLayout(sideBySide({TableDice::chooser(), nullptr, m_go}));
    auto* planner = new QWidget;
    auto* layout = new QHBoxLayout(planner);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(m_list);
    layout->addLayout(right, 1);
    return planner;
}

void DowntimePage::refresh() {
    m_activities = document().rulebook().list(Kind::Activity);
    QList<Row> rows;
    for (const Entry* activity : m_activities) rows.append({.title = qs(activity->name)});
    m_list->setRows(std::move(rows));
    m_list->setCurrentRow(std::max(0, m_list->currentRow()));
    const Character& character = document().character();
    m_calendar->setText(
        tr("Day %1 · %2").arg(QString::number(character.state.day + 1), Wording::price(copperIn(character.purse))));

    chooseActivity();
}

void DowntimePage::chooseActivity() {
    if (m_list->currentRow() >= 0) m_form->present(*m_activities.at(static_cast<std::size_t>(m_list->currentRow())));
    forecast();
}

void DowntimePage::resume(const Project& project) {
    m_list->setCurrentRow(std::ranges::find(m_activities, project.activity, &Entry::id) - m_activities.begin());
    chooseActivity();
    m_form->resume(project);
    m_tabs->setCurrentIndex(0);
}

void DowntimePage::forecast() {
    const Plan plan = m_form->plan();
    const auto result = forecastOf(document().evaluation(), plan);
    const auto* odds = std::get_if<Forecast>(&result);
    m_go->setEnabled(odds != nullptr);
    QString html = odds != nullptr
                       ? forecastText(*odds)
                       : "<p class=bad>" + Wording::refusal(std::get<Reason>(result)).toHtmlEscaped() + "</p>";
    if (const Entry* activity = document().rulebook().find(Kind::Activity, plan.activity))
        html += "<p class=muted>" + escaped(document().evaluation().describe(*activity)) + "</p>";
    m_forecast->present(html, false);
}

void DowntimePage::spendTime() {
    const QString name = m_list->rows().at(m_list->currentRow()).title;
    m_log->act(name, SpendDowntime{.plan = m_form->plan(), .weeks = m_form->weeks()});
    m_tabs->setCurrentIndex(1);
}

}  // namespace sheetwright::gui
