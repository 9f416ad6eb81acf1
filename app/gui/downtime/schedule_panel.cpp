#include "gui/downtime/schedule_panel.h"

#include <QShortcut>

#include "gui/downtime/figure_rows.h"
#include "wording/wording.h"

namespace sheetwright::gui {

SchedulePanel::SchedulePanel(Document& document, WeekLog& log)
    : Page(document),
      m_log(&log),
      m_total(plainLabel({}, "muted")),
      m_list(new CardView("plan", tr("Your plan"), CardLook::TallRows)),
      m_controls(new QWidget),
      m_earlier(smallIconButton("arrow-up", tr("Earlier"), "plan-earlier")),
      m_later(smallIconButton("arrow-down", tr("Later"), "plan-later")) {
    QPushButton* remove = smallIconButton("close", tr("Take out of the plan"), "plan-remove");
    QPushButton* go = button(tr("Carry it out"), "follow-plan", true);
    m_total->setObjectName("plan-total");
    m_controls->setLayout(sideBySide({m_earlier, m_later, remove, nullptr, go}));
    m_controls->layout()->setContentsMargins({});
    auto* column = new QVBoxLayout;
    column->addWidget(plainLabel(tr("Your plan"), "heading"));
    column->addWidget(m_list);
    column->addWidget(m_total);
    column->addWidget(m_controls);
    setLayout(sideBySide({panel(column)}));
    layout()->setContentsMargins({});

    connect(m_list, &CardView::cardChosen, this, &SchedulePanel::enableButtons);
    connect(m_earlier, &QPushButton::clicked, this, [this] { moveCurrent(-1); });
    connect(m_later, &QPushButton::clicked, this, [this] { moveCurrent(1); });
    connect(remove, &QPushButton::clicked, this, &SchedulePanel::removeCurrent);
    connect(go, &QPushButton::clicked, this, &SchedulePanel::carryOut);
    auto* deleteKey = new QShortcut(QKeySequence::Delete, m_list);
    deleteKey->setContext(Qt::WidgetShortcut);
    connect(deleteKey, &QShortcut::activated, this, &SchedulePanel::removeCurrent);
}

QString SchedulePanel::totalOf(const ScheduleBill& bill) {
    return tr("In all, up to %n day(s) and %1.", nullptr, bill.days).arg(Wording::price(bill.copper));
}

Card SchedulePanel::cardOf(std::size_t place, const ScheduleBill::Line& line) const {
    const std::string& id = m_schedule[place].plan.activity;
    const Entry* activity = document().rulebook().find(Kind::Activity, id);
    Card card{.key = QString::number(place),
              .title = qs(activity != nullptr ? activity->name : id),
              .line = joinedNonEmpty({tr("%n day(s)", nullptr, line.days), m_abouts.at(static_cast<qsizetype>(place))}),
              .trailing = Wording::price(line.copper),
              .badge = line.offersLapse ? tr("its offers will lapse") : QString(),
              .badgeTone = Tone::Open,
              .icon = activity != nullptr ? activity->icon : std::string()};
    if (line.refusal) {
        card.state = Card::State::Locked;
        card.line = Wording::refusal(*line.refusal);
        card.trailing.clear();
    }
    return card;
}

void SchedulePanel::refresh() {
    const ScheduleBill bill = billOf(document().evaluation(), m_schedule);
    QList<Card> cards;
    for (std::size_t place = 0; place < bill.lines.size(); ++place) cards << cardOf(place, bill.lines[place]);
    m_list->setCards(cards);
    m_list->setVisible(!cards.isEmpty());
    m_controls->setVisible(!cards.isEmpty());
    if (cards.isEmpty()) {
        m_total->setText(tr("Add activities to the plan to spend several weeks in a row."));
        return;
    }
    constexpr qsizetype mostRowsInSight = 3;
    m_list->setFixedHeight((m_list->sizeHintForRow(0) * static_cast<int>(std::min(cards.size(), mostRowsInSight))) + 4);
    m_total->setText(totalOf(bill) + (bill.exceedsPurse ? " " + tr("That is more than you have now.") : QString()));
    enableButtons();
}

void SchedulePanel::enableButtons() {
    m_earlier->setEnabled(currentPlace() > 0);
    m_later->setEnabled(currentPlace() + 1 < m_abouts.size());
}

void SchedulePanel::choose(int place) {
    refresh();
    m_list->setCurrentKey(QString::number(std::min(place, static_cast<int>(m_abouts.size()) - 1)));
    enableButtons();
}

void SchedulePanel::add(const SpendDowntime& weeks, const QString& about) {
    m_schedule.push_back(weeks);
    m_abouts << about;
    choose(static_cast<int>(m_abouts.size()) - 1);
}

void SchedulePanel::moveCurrent(int by) {
    const int place = currentPlace();
    std::iter_swap(m_schedule.begin() + place, m_schedule.begin() + place + by);
    m_abouts.swapItemsAt(place, place + by);
    choose(place + by);
}

void SchedulePanel::removeCurrent() {
    if (m_schedule.empty()) return;
    const int place = currentPlace();
    m_schedule.erase(m_schedule.begin() + place);
    m_abouts.removeAt(place);
    choose(place);
}

void SchedulePanel::carryOut() {
    const std::optional<Applied> result = m_log->act(tr("Downtime"), FollowSchedule{m_schedule});
    if (!result) return;
    m_schedule = remainderOf(m_schedule, *result);
    m_abouts = m_abouts.last(std::ssize(m_schedule));
    choose(0);
}

}  // namespace sheetwright::gui
