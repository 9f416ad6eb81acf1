#include "gui/downtime/holdings_panel.h"

#include <QInputDialog>

#include "sheetwright/downtime/granted.h"
#include "sheetwright/gear/trade.h"
#include "wording/wording.h"

namespace sheetwright::gui {

HoldingsPanel::HoldingsPanel(Document& document, WeekLog& log)
    : Page(document),
      m_log(&log),
      m_day(new Tile("calendar")),
      m_purse(new Tile("downtime-purse")),
      m_offers(new FigureRows(document, "offers", tr("Today's offers"))),
      m_projects(new FigureRows(document, "projects", tr("Projects"))),
      m_counters(new FigureRows(document, "counters", tr("Standing"))),
      m_homes(new FigureRows(document, "homes", tr("Homes"))) {
    auto* tiles = new QHBoxLayout;
    tiles->setSpacing(6);
    tiles->addWidget(m_day, 1);
    tiles->addWidget(m_purse, 2);
    auto* lists = new QVBoxLayout;
    lists->setSpacing(gap);
    for (FigureRows* rows : {m_offers, m_projects, m_counters, m_homes}) lists->addWidget(rows);
    lists->addStretch();
    auto* column = new QVBoxLayout;
    column->addLayout(tiles);
    column->addWidget(scrolling(lists), 1);
    setLayout(sideBySide({panel(column)}));
    layout()->setContentsMargins({});
    connect(m_day, &Tile::clicked, this, [this] { Q_EMIT goTo(Mode::Journal); });
    connect(m_purse, &Tile::clicked, this, [this] { Q_EMIT goTo(Mode::Gear); });
}

FigureRow::Action HoldingsPanel::sending(const QString& name, const QString& text, Command command) {
    return {
        .name = name, .text = text, .run = [this, text, command = std::move(command)] { m_log->act(text, command); }};
}

void HoldingsPanel::accept(const DealRow& offer) {
    QStringList names;
    for (const Entry* base : offer.bases)
        names << qs(base->name) + ", +" + Wording::price(marketPrice(base, nullptr, offer.deal.quantity));
    bool answered = true;
    qsizetype base = 0;
    if (names.size() > 1)
        base =
            names.indexOf(QInputDialog::getItem(this, tr("Buy"), tr("Which one is it?"), names, 0, false, &answered));
    if (!answered) return;
    m_log->act(qs(offer.magic->name),
               AcceptDeal{.offer = offer.number,
                          .base = names.isEmpty() ? "" : offer.bases.at(static_cast<std::size_t>(base))->id});
}

FigureRow HoldingsPanel::dealRow(const DealRow& offer) {
    FigureRow row{.title = Wording::goods(offer), .figure = Wording::price(offer.deal.copper), .rule = offer.magic};
    if (offer.magic == nullptr) return row;
    row.note = joinedNonEmpty({Wording::itemUse(*offer.magic), qs(offer.magic->line)});
    row.actions.append(
        {.name = "accept", .text = offer.selling ? tr("Sell") : tr("Buy"), .run = [this, offer] { accept(offer); }});
    if (offer.canHaggle) row.actions << sending("haggle", tr("Haggle"), Haggle{offer.number});
    return row;
}

FigureRow HoldingsPanel::projectRow(const Project& project) {
    const Rulebook& rulebook = document().rulebook();
    const Entry* activity = rulebook.find(Kind::Activity, project.activity);
    QStringList about;
    for (const Entry* entry : {rulebook.find(Kind::MagicItem, project.magic), rulebook.find(Kind::Item, project.item),
                               rulebook.find(Kind::Spell, project.spell)}) {
        if (entry != nullptr) about << qs(entry->name);
    }
    const QString work = qs(activity != nullptr ? activity->name : project.activity);
    const QString product = about.isEmpty() ? optionName(project.option) : about.join(", ");
    const QString progress =
        (project.magic.empty() ? tr("%1 of %2 days") : tr("%1 of %2 gp")).arg(project.done).arg(project.needed);
    const EndSlowdown endSlowdown{project};
    const bool isSlowed = !refusalOf(document().evaluation(), endSlowdown);
    FigureRow row{.title = product.isEmpty() ? work : product,
                  .figure = progress,
                  .note = product.isEmpty() ? QString() : work,
                  .bar = Meter::Face{.share = static_cast<double>(project.done) / std::max(1, project.needed),
                                     .tone = isSlowed ? Tone::Open : Tone::Good,
                                     .spoken = progress}};
    if (activity != nullptr)
        row.actions.append({.name = "go-on", .text = tr("Go on"), .run = [this, project] { Q_EMIT resume(project); }});
    row.actions << sending("give-up", tr("Give up"), GiveUpProject{project});
    if (isSlowed) row.actions << sending("end-slowdown", tr("End the slowdown"), endSlowdown);
    return row;
}

FigureRow HoldingsPanel::counterRow(const CounterRow& counter) {
    const QStringList verbs{tr("Spend one"), tr("Pay it off"), tr("Wait it out")};
    FigureRow row{
        .title = qs(counter.entry->name),
        .figure = counter.cap > 0 ? tr("%1 of %2").arg(counter.value).arg(counter.cap) : QString::number(counter.value),
        .rule = counter.entry};
    if (counter.value > 0)
        row.actions << sending("settle", verbs.at(static_cast<int>(counter.settling)), counter.settle.command);
    return row;
}

QString HoldingsPanel::optionName(const std::string& id) const {
    for (const Entry* activity : document().rulebook().list(Kind::Activity)) {
        const ActivityFacts facts = activity->activity().value_or(ActivityFacts{});
        if (const auto found = std::ranges::find(facts.options, id, &ActivityOption::id); found != facts.options.end())
            return qs(found->name);
    }
    return qs(id);
}

void HoldingsPanel::refresh() {
    const Character& character = document().character();
    const std::optional<int> granted = downtimeDaysLeft(character);
    m_day->setFace({.caption = granted ? tr("Day · %n left to spend", nullptr, std::max(0, *granted)) : tr("Day"),
                    .figure = QString::number(character.state.day + 1)});
    m_purse->setFace({.caption = tr("Purse"), .figure = Wording::price(copperIn(character.purse))});

    QList<FigureRow> offers;
    for (const DealRow& offer : dealRowsOf(document().evaluation())) offers << dealRow(offer);
    m_offers->setRows(offers);

    QList<FigureRow> projects;
    for (const Project& project : character.state.projects) projects << projectRow(project);
    m_projects->setRows(projects);

    QList<FigureRow> counters;
    for (const CounterRow& counter : counterRowsOf(document().evaluation())) {
        if (counter.value != 0 || counter.cap != 0) counters << counterRow(counter);
    }
    m_counters->setRows(counters);

    QList<FigureRow> homes;
    for (const std::string& home : character.state.homes) homes.append({.title = optionName(home)});
    m_homes->setRows(homes);
}

}  // namespace sheetwright::gui
