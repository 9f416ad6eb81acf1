#include "gui/desk/party_downtime_page.h"

#include "gui/document/table_dice.h"
#include "sheetwright/downtime/activities.h"

namespace sheetwright::gui {
namespace {

/// The first of some texts, over the rest.
TableCell listingCell(const QStringList& texts, Tone tone = Tone::Plain) {
    if (texts.isEmpty()) return {.text = "–", .look = TableCell::Look::Plain};
    return {texts.front(), texts.mid(1).join(", "), TableCell::Look::Plain, tone};
}

}  // namespace

PartyDowntimePage::PartyDowntimePage(DeskModel& desk)
    : m_desk(&desk),
      m_calendar(new CellTable("calendar", tr("Calendar"))),
      m_standing(new CellTable("standing", tr("Standing"))),
      m_hint(plainLabel({}, "muted")),
      m_grant(iconButton("calendar-plus", tr("Grant"), "grant-weeks", true)),
      m_rulings(new DowntimeRulings(desk)) {
    QSpinBox* weeks = numberField("weeks", tr("Weeks"), 1, 52);
    m_standing->setColumns({{tr("Character"), 4},
                            {tr("Contacts, Grace and lore"), 6},
                            {tr("Debts"), 3},
                            {tr("Bounties"), 3},
                            {tr("Jail and bans"), 5},
                            {.title = tr("Home"), .share = 4, .isDispensable = true}});
    auto* calendar = new QVBoxLayout;
    calendar->addWidget(m_calendar, 1);
    calendar->addWidget(m_hint);
    auto* left = new QVBoxLayout;
    left->setSpacing(gap - 2);
    left->addLayout(sideBySide({plainLabel(tr("Downtime"), "title"), nullptr,
                                plainLabel(tr("Weeks of %1 days").arg(daysPerWeek)), weeks, m_grant}));
    left->addWidget(panel(calendar), 1);
    left->addWidget(panel(sideBySide({m_standing})), 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addLayout(left, 9);
    layout->addWidget(panel(sideBySide({m_rulings->scrolled()})), 4);
    setFocusProxy(m_calendar);

    for (const auto& pair : {std::pair{m_calendar, m_standing}, {m_standing, m_calendar}}) {
        connect(pair.first, &CellTable::chosen, this, [this, pair] {
            pair.second->setCurrentKey(pair.first->currentKey());
            m_rulings->present(pair.first->currentKey());
        });
    }
    connect(m_grant, &QPushButton::clicked, this, [this, weeks] { grant(weeks->value()); });
    connect(m_desk, &DeskModel::partyChanged, this, &PartyDowntimePage::refresh);
    connect(&m_desk->document(), &CampaignDocument::changed, this, &PartyDowntimePage::refresh);
}

void PartyDowntimePage::grant(int weeks) {
    const Characters party = m_desk->characters();
    if (!m_desk->publish([&](Campaign& campaign) { grantWeeks(campaign, party, weeks, TableDice::programsOwn()); }))
        return;
    const auto strikes = [](const Calendar::Week& week) { return week.victim.has_value(); };
    const auto troubles =
        std::ranges::count_if(calendarOf(m_desk->campaign(), party, static_cast<std::size_t>(weeks)).weeks, strikes);
    Q_EMIT m_desk->remark(
        tr("%n week(s) granted. Until they are taken, they can be withdrawn under Party.", nullptr, weeks) + " " +
        tr("Complications rolled: %1").arg(troubles));
}

TableCell PartyDowntimePage::weekCell(const Calendar::Stretch& stretch, bool isVictim) {
    if (!stretch.isGranted) return listingCell({});
    QStringList done;
    for (const JournalEntry& entry : stretch.entries) done << qs(entry.what);
    done.removeDuplicates();
    QStringList notes;
    if (isVictim) notes << (stretch.missesItsComplication ? tr("a complication of your choice") : tr("complication"));
    if (stretch.spent > 0 && stretch.spent < stretch.days)
        notes << tr("%1 of %2 days").arg(stretch.spent).arg(stretch.days);
    return {.text = done.isEmpty() ? tr("not yet") : done.join(", "),
            .second = notes.join(" · "),
            .look = done.isEmpty() ? TableCell::Look::Plain : TableCell::Look::Bold,
            .tone = isVictim ? Tone::Bad : Tone::Plain};
}

TableCell PartyDowntimePage::progressCell(const Calendar::Row& row) {
    if (row.stretches.empty()) return listingCell({});
    if (row.daysLeft == 0) return {tr("Done"), {}, TableCell::Look::Pill, Tone::Good, "check"};
    const QString left = tr("%n day(s) left", nullptr, row.daysLeft);
    return {row.daysBehind > 0 ? tr("%n day(s) behind", nullptr, row.daysBehind) : left,
            row.hasUntakenWeeks ? tr("has not taken them") : QString(), TableCell::Look::Pill,
            row.daysBehind > 0 ? Tone::Open : Tone::Plain};
}

void PartyDowntimePage::presentCalendar(const Characters& party) {
    constexpr std::size_t weeksSeen = 4;
    const Calendar calendar = calendarOf(m_desk->campaign(), party, weeksSeen);
    QList<CellTable::Column> columns{{tr("Character"), 4}};
    for (const Calendar::Week& week : calendar.weeks)
        columns.append({tr("Days %1–%2").arg(week.firstDay + 1).arg(week.firstDay + daysPerWeek), 4});
    columns.append({tr("Progress"), 4});
    QList<CellTable::Record> records;
    for (std::size_t member = 0; member < party.size(); ++member) {
        const Character& character = party[member].character();
        const Calendar::Row& row = calendar.rows[member];
        QList<TableCell> cells{{Wording::name(character), Wording::classes(party[member].sheet())}};
        for (std::size_t week = 0; week < calendar.weeks.size(); ++week)
            cells << weekCell(row.stretches[week], calendar.weeks[week].victim == member);
        records.append({qs(sheetKeyOf(character)), cells << progressCell(row)});
    }
    m_calendar->setColumns(columns);
    m_calendar->setRecords(records);
    m_hint->setText(party.empty() ? tr("Add characters under Party first.")
                                  : tr("Grant some weeks. Each has one roll for a complication, and your players spend "
                                       "them under Downtime in their own windows."));
    m_hint->setVisible(party.empty() || calendar.weeks.empty());
}

void PartyDowntimePage::presentStanding(const Characters& party) {
    using Settling = CounterRow::Settling;
    const std::vector<Home> homes = homesOf(party);
    QList<CellTable::Record> records;
    for (std::size_t member = 0; member < party.size(); ++member) {
        const Character& character = party[member].character();
        std::map<Settling, QStringList> counters;
        for (const CounterRow& counter : counterRowsOf(party[member])) {
            if (counter.value == 0) continue;
            QString text = tr("%1: %2").arg(qs(counter.entry->name), counter.settling == Settling::WaitOut
                                                                         ? tr("%n day(s)", nullptr, counter.value)
                                                                         : QString::number(counter.value));
            if (counter.settling == Settling::PayOff)
                text = Wording::price(std::int64_t{counter.value} * copperPerGold);
            counters[counter.settling] << text;
        }
        QStringList roofs;
        for (const Home& home : homes) {
            if (home.owner == member || std::ranges::count(home.guests, member) > 0) roofs << qs(home.name);
        }
        const std::int64_t bounty = bountiesOn(character);
        records.append({qs(sheetKeyOf(character)),
                        {{Wording::name(character)},
                         listingCell(counters[Settling::SpendOne]),
                         listingCell(counters[Settling::PayOff], Tone::Open),
                         listingCell(bounty > 0 ? QStringList{Wording::price(bounty)} : QStringList(), Tone::Bad),
                         listingCell(counters[Settling::WaitOut], Tone::Bad),
                         listingCell(roofs)}});
    }
    m_standing->setRecords(records);
}

void PartyDowntimePage::refresh() {
    if (!isVisible()) return;
    const Characters party = m_desk->characters();
    m_grant->setEnabled(!party.empty());
    presentCalendar(party);
    presentStanding(party);
    m_standing->setCurrentKey(m_calendar->currentKey());
    m_rulings->present(m_calendar->currentKey());
}

}  // namespace sheetwright::gui
