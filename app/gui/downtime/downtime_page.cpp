#include "gui/downtime/downtime_page.h"

#include "gui/document/table_dice.h"
#include "gui/kit/entry_text.h"

namespace sheetwright::gui {

DowntimePage::DowntimePage(Document& document)
    : Page(document),
      m_search(searchField("activity-search", tr("Search the activities"))),
      m_cards(new CardView("activities", tr("Activities"), CardLook::TallGrid)),
      m_log(new WeekLog(document)),
      m_schedule(new SchedulePanel(document, *m_log)),
      m_activity(new ActivityPanel(document)),
      m_holdings(new HoldingsPanel(document, *m_log)) {
    m_activity->setMinimumWidth(350);
    m_holdings->setMinimumWidth(280);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(gap);
    columns->addLayout(makeChoices(), 6);
    columns->addWidget(m_activity, 4);
    columns->addLayout(makeResults(), 3);
    m_cards->setLeastCardWidth(250);
    m_cards->searchFrom(*m_search);
    setFocusProxy(m_search);

    connect(m_cards, &CardView::cardChosen, this, &DowntimePage::presentChosen);
    connect(m_cards, &CardView::cardActivated, m_activity, &ActivityPanel::enter);
    connect(m_activity, &ActivityPanel::spend, this,
            [this](const QString& name) { m_log->act(name, m_activity->weeks()); });
    connect(m_activity, &ActivityPanel::plan, this,
            [this](const QString& about) { m_schedule->add(m_activity->weeks(), about); });
    connect(m_holdings, &HoldingsPanel::resume, this, &DowntimePage::resume);
    connect(m_holdings, &Page::goTo, this, &Page::goTo);
}

QLayout* DowntimePage::makeChoices() {
    auto* column = new QVBoxLayout;
    column->setSpacing(gap);
    column->addLayout(sideBySide({plainLabel(tr("Activities"), "title"), m_search}));
    column->addWidget(m_cards, 1);
    column->addWidget(m_schedule);
    return column;
}

QLayout* DowntimePage::makeResults() {
    auto* happenings = new QVBoxLayout;
    happenings->addWidget(plainLabel(WeekLog::tr("What happened"), "heading"));
    happenings->addWidget(m_log, 1);
    auto* column = new QVBoxLayout;
    column->setSpacing(gap);
    column->addWidget(m_holdings, 5);
    column->addWidget(panel(happenings), 4);
    column->addWidget(TableDice::chooser());
    return column;
}

QString DowntimePage::lockOf(const ActivityRow& row) {
    if (row.refusal) return Wording::refusal(*row.refusal);
    return row.lacksGoods ? tr("You have no magic item to sell.") : QString();
}

Card DowntimePage::cardOf(const ActivityRow& row) const {
    Card card = EntryText::card(document().evaluation(), *row.entry);
    if (std::ranges::count(document().character().state.projects, row.entry->id, &Project::activity) > 0)
        card.badge = tr("under way");
    if (row.isOpen()) return card;
    card.state = Card::State::Locked;
    card.group = tr("Not open to you now");
    card.keywords += card.line;
    card.line = lockOf(row);
    return card;
}

void DowntimePage::refresh() {
    m_rows = activityRowsOf(document().evaluation());
    QList<Card> open;
    QList<Card> locked;
    for (const ActivityRow& row : m_rows) (row.isOpen() ? open : locked) << cardOf(row);
    sortByTitle(open);
    sortByTitle(locked);
    m_cards->setCards(open + locked);
    for (const ActivityRow& row : m_rows) {
        if (m_cards->currentKey().isEmpty() && row.entry->hasTag(tags::usual))
            m_cards->setCurrentKey(qs(row.entry->id));
    }
    if (m_cards->currentKey().isEmpty()) m_cards->setCurrentKey(m_cards->bestKey());
    const bool hasActivities = !document().rulebook().list(Kind::Activity).empty();
    m_cards->setEmptyText(hasActivities ? tr("Nothing matches.")
                                        : tr("These rules have no activities: downtime is the companion's. The "
                                             "standard game leaves it to your DM."));
    presentChosen();
    m_log->refresh();
}

void DowntimePage::presentChosen() {
    const std::string id = m_cards->currentKey().toStdString();
    const auto row = std::ranges::find_if(m_rows, [&](const ActivityRow& any) { return any.entry->id == id; });
    if (row == m_rows.end()) {
        m_activity->present(nullptr, {});
    } else {
        m_activity->present(row->entry, lockOf(*row));
    }
}

void DowntimePage::resume(const Project& project) {
    m_search->clear();
    m_cards->setCurrentKey(qs(project.activity));
    presentChosen();
    m_activity->resume(project);
}

}  // namespace sheetwright::gui
