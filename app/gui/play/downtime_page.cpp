#include "gui/play/downtime_page.h"

#include <QInputDialog>

#include "gui/common/entry_text.h"
#include "sheetwright/inventory.h"

namespace sheetwright::gui {
namespace {

QString percent(double probability) { return QLocale().toString(probability * 100, 'f', 1) + "%"; }

QString forecastText(const Forecast& forecast) {
    QString cost = DowntimePage::tr("%n day(s)", nullptr, forecast.days);
    if (forecast.daysInAll > forecast.days)
        cost = DowntimePage::tr("%1 now, of at most %2").arg(cost).arg(forecast.daysInAll);
    QString html = "<p><b>" +
                   DowntimePage::tr("%1; %2, and %3 for living")
                       .arg(cost, Wording::price(forecast.copper), Wording::price(forecast.livingCopper)) +
                   "</b></p>";
    QStringList checks;
    for (const D20& check : forecast.checks) checks << qs(check.purpose->name) + " " + Wording::d20(check);
    if (!checks.isEmpty()) html += "<p>" + checks.join("; ").toHtmlEscaped() + "</p>";
    html += "<table cellspacing=0 cellpadding=2>";
    const auto line = [](double probability, const QString& text) {
        return "<tr><td align=right><b>" + percent(probability) + "</b>&nbsp;</td><td>" + text.toHtmlEscaped() +
               "</td></tr>";
    };
    for (const Chance& chance : forecast.chances) {
        const QString plain = chance.success ? DowntimePage::tr("Success") : DowntimePage::tr("Failure");
        html += line(chance.probability, chance.text.empty() ? plain : qs(chance.text));
    }
    if (forecast.complication > 0) html += line(forecast.complication, DowntimePage::tr("A complication"));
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
      m_holdings(new ActionList("holdings", tr("Offers, projects and standing"))) {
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
    if (character.state.day != m_dealDay) m_deals.clear();
    chooseActivity();
    listHoldings();
}

void DowntimePage::chooseActivity() {
    if (m_list->currentRow() >= 0) m_form->present(*m_activities.at(static_cast<std::size_t>(m_list->currentRow())));
    forecast();
}

void DowntimePage::forecast() {
    const Plan plan = m_form->plan();
    QString html;
    m_go->setEnabled(false);
    try {
        html = forecastText(forecastOf(document().evaluation(), plan));
        m_go->setEnabled(true);
    } catch (const Refused& refused) {
        html = "<p class=bad>" + Wording::refusal(refused).toHtmlEscaped() + "</p>";
    }
    if (plan.activity != nullptr)
        html += "<p class=muted>" + escaped(document().evaluation().describe(*plan.activity)) + "</p>";
    m_forecast->present(html, false);
}

void DowntimePage::spendTime() {
    const Plan plan = m_form->plan();
    QStringList story;
    const auto play = [&](const Evaluation& start, const DieSource& dice) {
        Evaluation now = start;
        for (int week = 0; week < m_form->weeks(); ++week) {
            Downtime result;
            try {
                result = afterDowntime(now, plan, dice);
            } catch (const Refused& refused) {
                if (week == 0) throw;
                story << tr("It stops there: %1").arg(Wording::refusal(refused));
                break;
            }
            JournalEntry summary = result.character.journal.back();
            summary.note.clear();
            summary.rolls.clear();
            story << Wording::journalEntry(summary);
            for (const Happening& happening : result.happenings) story << "– " + Wording::happening(happening);
            m_deals = result.deals;
            m_dealPlan = plan;
            m_dealDay = result.character.state.day;
            now = Evaluation(start.rulebook(), std::move(result.character));
            if (std::ranges::any_of(result.happenings, [](const Happening& happening) {
                    return happening.type == Happening::Type::Made || happening.type == Happening::Type::Spoiled ||
                           happening.type == Happening::Type::Trained;
                }))
                break;
        }
        return now.character();
    };
    if (m_log->act(qs(plan.activity->name), play)) m_log->say(story.join('\n'));
    m_tabs->setCurrentIndex(1);
}

Character DowntimePage::afterDeal(const Deal& deal, const Entry* base) const {
    const Evaluation& now = document().evaluation();
    if (m_dealPlan.magic != nullptr) {
        const auto& items = now.sheet().items;
        const auto owned = std::ranges::find(items, deal.magic, &ItemLine::magic);
        if (owned == items.end()) throw Refused(Bar::NothingChosen);
        return afterSelling(now, static_cast<std::size_t>(owned - items.begin()), 1, deal.copper);
    }
    Possession goods;
    goods.item = (base != nullptr ? base : deal.magic)->id;
    goods.magic = base != nullptr ? deal.magic->id : "";
    auto bought = afterBuying(now, std::move(goods), deal.copper);
    if (!bought)
        throw Refused(Bar::TooPoor,
                      {.needed = deal.copper, .actual = static_cast<int>(copperIn(now.character().purse))});
    return std::move(*bought);
}

ActionRow DowntimePage::dealRow(std::size_t index) {
    const Deal deal = m_deals[index];
    const bool selling = m_dealPlan.magic != nullptr;
    const auto close = [this, deal, index, selling] {
        const auto bases = selling ? std::vector<const Entry*>{} : document().evaluation().basesOf(*deal.magic);
        QStringList names;
        for (const Entry* base : bases) names << qs(base->name);
        bool answered = true;
        const qsizetype base = names.size() > 1
                                   ? names.indexOf(QInputDialog::getItem(this, tr("Buy"), tr("Which one is it?"), names,
                                                                         0, false, &answered))
                                   : 0;
        const auto trade = [&](const Evaluation&, const DieSource&) {
            return afterDeal(deal, bases.empty() ? nullptr : bases.at(static_cast<std::size_t>(base)));
        };
        if (!answered || !m_log->act(qs(deal.magic->name), trade)) return;
        m_log->say(Wording::journalEntry(document().character().journal.back()));
        m_deals.erase(m_deals.begin() + static_cast<std::ptrdiff_t>(index));
        listHoldings();
    };
    ActionRow row{{.title = qs(deal.magic->name),
                   .subtitle = qs(document().evaluation().describe(*deal.magic)),
                   .trailing = Wording::price(deal.copper)},
                  {{selling ? tr("Sell") : tr("Buy"), close}}};
    if (deal.haggled) return row;
    row.actions.append({tr("Haggle"), [this, index] {
                            m_log->roll([&](const DieSource& dice) {
                                m_deals[index] = haggled(document().evaluation(), m_dealPlan, m_deals[index], dice);
                            });
                            listHoldings();
                        }});
    return row;
}

ActionRow DowntimePage::projectRow(const Project& project) {
    const Rulebook& rulebook = document().rulebook();
    const Entry* activity = rulebook.find(Kind::Activity, project.activity);
    QStringList about;
    for (const Entry* entry : {rulebook.find(Kind::MagicItem, project.magic), rulebook.find(Kind::Item, project.item),
                               rulebook.find(Kind::Spell, project.spell)}) {
        if (entry != nullptr) about << qs(entry->name);
    }
    const auto giveUp = [project](const Evaluation& now, const DieSource&) {
        Character next = now.character();
        std::erase(next.state.projects, project);
        return next;
    };
    return {
        {.title = qs(activity != nullptr ? activity->name : project.activity),
         .subtitle = about.isEmpty() ? optionName(project.option) : about.join(", "),
         .trailing =
             (project.magic.empty() ? tr("%1 of %2 days") : tr("%1 of %2 gp")).arg(project.done).arg(project.needed)},
        {{tr("Go on"),
          [this, project, activity] {
              m_list->setCurrentRow(std::ranges::find(m_activities, activity) - m_activities.begin());
              chooseActivity();
              m_form->resume(project);
              m_tabs->setCurrentIndex(0);
          }},
         {tr("Give up"), [this, giveUp] { m_log->act(tr("Give up"), giveUp); }}}};
}

QString DowntimePage::optionName(const std::string& id) const {
    for (const Entry* activity : m_activities) {
        const ActivityFacts facts = activity->activity.value_or(ActivityFacts{});
        if (const auto found = std::ranges::find(facts.options, id, &ActivityOption::id); found != facts.options.end())
            return qs(found->name);
    }
    return qs(id);
}

void DowntimePage::listHoldings() {
    const Character& character = document().character();
    QList<ActionRow> rows;
    for (std::size_t index = 0; index < m_deals.size(); ++index) rows << dealRow(index);
    for (const Project& project : character.state.projects) rows << projectRow(project);
    for (const std::string& home : character.state.homes)
        rows.append({{.title = optionName(home), .trailing = tr("yours")}});
    for (const Entry* counter : countersOf(document().rulebook())) {
        const int value = counterValue(character, *counter);
        const int cap = document().sheet().stat(counter->id);
        if (value == 0 && cap == 0) continue;
        QString verb = counter->hasTag("spendable") ? tr("Spend one") : tr("Pay it off");
        if (counter->hasTag("days")) verb = tr("Wait it out");
        const auto settle = [counter](const Evaluation& now, const DieSource&) { return afterSettling(now, *counter); };
        rows.append({{.title = qs(counter->name),
                      .subtitle = qs(counter->summary),
                      .trailing = cap > 0 ? tr("%1 of at most %2").arg(value).arg(cap) : QString::number(value)},
                     {{verb, [this, verb, settle] { m_log->act(verb, settle); }}}});
    }
    m_holdings->setRows(std::move(rows));
}

}  // namespace sheetwright::gui
