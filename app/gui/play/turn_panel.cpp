#include "gui/play/turn_panel.h"

#include <QScrollBar>

#include "gui/kit/search.h"
#include "wording/actions.h"

namespace sheetwright::gui {
namespace {

/// The keys of the filter's chips, in the order of ActionSort.
QStringList sortKeys() { return {"attacks", "spells", "features", "items"}; }

/// The standard actions that need nothing more than a click.
bool isAChip(const ActionRow& row) {
    return row.sort == ActionSort::Standard && !row.isAttack && row.picks.empty() && row.dice.empty() &&
           row.economy != Economy::Reaction;
}

Economy sectionOf(const ActionRow& row) {
    return row.economy == Economy::Attack || isAChip(row) ? Economy::Action : row.economy;
}

QString headingOf(Economy economy, const TurnView& turn) {
    const bool isUsed = (economy == Economy::Action && turn.actionUsed) ||
                        (economy == Economy::Bonus && turn.bonusUsed) ||
                        (economy == Economy::Reaction && turn.reactionUsed);
    QString state = isUsed ? TurnPanel::tr("used") : QString();
    if (economy == Economy::Action && turn.attacks > 1 && !isUsed)
        state = TurnPanel::tr("%n attack(s)", nullptr, turn.attacks);
    if (economy == Economy::Action && turn.attacks > 1 && turn.attacksMade > 0)
        state = TurnPanel::tr("%1 of %2 attacks made").arg(turn.attacksMade).arg(turn.attacks);
    if (economy == Economy::Bonus && turn.actionOrBonus && !isUsed) state = TurnPanel::tr("in place of your action");
    return joinedNonEmpty({ActionWords::economy(economy), state});
}

}  // namespace

TurnPanel::TurnPanel(PlayTable& table)
    : m_table(&table),
      m_header(new QBoxLayout(QBoxLayout::LeftToRight)),
      m_filter(new ChipRow("action-filter", tr("Kinds of action"), ChipRow::Choosing::One)),
      m_search(searchField("action-search", tr("Find an action"))),
      m_round(button({}, "round")),
      m_nextTurn(button(tr("&Next turn"), "next-turn")),
      m_board(new ActionBoard(table, *m_nextTurn)) {
    setRole(*this, "panel");
    QList<ChipRow::Item> kinds{{"all", {.text = tr("All")}}};
    const QStringList names{tr("Attacks"), tr("Spells"), tr("Features"), tr("Items")};
    for (qsizetype index = 0; index < names.size(); ++index)
        kinds.append({sortKeys().at(index), {.text = names[index]}});
    m_filter->setItems(kinds);
    m_filter->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setRole(*m_round, "bare");
    m_round->setToolTip(tr("A click ends the fight, and the count of rounds."));
    m_header->addWidget(m_filter, 0, Qt::AlignVCenter);
    m_header->addLayout(sideBySide({m_search, m_round, m_nextTurn}), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(gap + 1, gap - 1, 1, gap - 1);
    m_header->setContentsMargins(0, 0, gap, 0);
    layout->addLayout(m_header);
    layout->addWidget(m_board, 1);

    const auto listFromTheTop = [this] {
        m_board->verticalScrollBar()->setValue(0);
        list();
    };
    connect(m_filter, &ChipRow::clicked, this, listFromTheTop);
    connect(m_search, &QLineEdit::textChanged, this, listFromTheTop);
    connect(m_nextTurn, &QPushButton::clicked, this, [this] { m_table->send(tr("Next turn"), NextTurn{}); });
    connect(m_round, &QPushButton::clicked, this, [this] { m_table->send(tr("End the fight"), EndFight{}); });
    connect(m_board, &ActionBoard::allyToggled, this, [this](const std::string& id) {
        if (m_openAllies.erase(id) == 0) m_openAllies.insert(id);
        list();
    });
}

void TurnPanel::present(std::vector<ActionRow> rows) {
    m_rows = std::move(rows);
    list();
}

std::vector<const ActionRow*> TurnPanel::wantedRows() const {
    const qsizetype sort = sortKeys().indexOf(m_filter->chosen().value(0));
    const SearchQuery query(m_search->text());
    std::vector<const ActionRow*> rows;
    QList<SearchMatch> matches;
    for (const ActionRow& row : m_rows) {
        const bool isOfTheSort = sort < 0 || row.sort == static_cast<ActionSort>(sort) || (sort == 0 && row.isAttack);
        if (row.sort == ActionSort::Roll || !isOfTheSort) continue;
        rows.push_back(&row);
        if (!query.isEmpty())
            matches << query.match(
                SearchText(qs(row.name), ActionWords::formulas(row.damage) + " " + qs(row.entry->name), qs(row.line)));
    }
    if (query.isEmpty()) return rows;
    preferExactMatches(matches);
    qsizetype index = 0;
    std::erase_if(rows, [&](const ActionRow*) { return matches[index++].score == 0; });
    return rows;
}

/// Those that must be said before the roll. One that is ticked goes with the next action that it suits.
Controls TurnPanel::ridersToArm(const std::vector<const ActionRow*>& rows) const {
    Controls controls;
    for (const ActionRow* row : rows) {
        for (const RiderRow& rider : row->riders) {
            const QString key = "arm-" + qs(rider.id);
            const bool isWorthSaying = row->isAttack || row->spellLevel;
            if (!isWorthSaying || rider.moment != Moment::Before ||
                std::ranges::count(controls, key, &Control::key) > 0)
                continue;
            const bool isArmed = std::ranges::count(m_table->wishes().riders, rider.id) > 0;
            Control chip{.key = key,
                         .text = qs(rider.name),
                         .checked = isArmed,
                         .tone = rider.usedThisTurn ? Tone::Open : Tone::Plain,
                         .tip = joinedNonEmpty({qs(rider.line), rider.refusal ? Wording::refusal(*rider.refusal)
                                                                              : ActionWords::prices(rider.prices)},
                                               "\n")};
            if (!rider.refusal || isArmed)
                chip.run = [table = m_table, id = rider.id](QWidget&) { table->toggleRider(id); };
            controls << chip;
        }
    }
    if (!controls.isEmpty()) controls.prepend({.key = "arm", .text = tr("Next, with"), .look = Control::Look::Words});
    return controls;
}

void TurnPanel::list() {
    const TurnView turn = turnOf(m_table->character());
    m_round->setText(tr("Round %1").arg(turn.round));
    m_round->setVisible(turn.round > 0);
    const std::vector<const ActionRow*> rows = wantedRows();
    QList<BoardItem> items;
    if (const Controls riders = ridersToArm(rows); !riders.isEmpty())
        items.append({.key = "riders", .content = riders});
    const auto addSection = [&](const QString& key, const QString& heading, const auto& belongs) {
        const qsizetype start = items.size();
        Controls chips;
        for (const ActionRow* row : rows) {
            if (!belongs(*row)) continue;
            if (isAChip(*row) && !row->pinned && m_search->text().isEmpty()) {
                chips << ActionFace(*m_table, *row).chip();
            } else {
                items.append({.key = qs(row->id()), .content = *row});
            }
        }
        if (!chips.isEmpty()) items.append({.key = key + "-chips", .content = chips});
        if (items.size() > start) items.insert(start, {.key = key, .content = BoardItem::Heading{heading}});
    };
    addSection("heading-pinned", tr("Pinned"), [](const ActionRow& row) { return row.pinned; });
    for (const Economy economy : {Economy::Action, Economy::Bonus, Economy::Reaction, Economy::Free, Economy::Longer}) {
        addSection(QString("heading-%1").arg(static_cast<int>(economy)), headingOf(economy, turn),
                   [&](const ActionRow& row) { return !row.pinned && sectionOf(row) == economy; });
    }
    listAllies(items);
    if (items.isEmpty()) items.append({.key = "nothing", .content = BoardItem::Heading{tr("Nothing matches")}});
    m_board->setItems(std::move(items));
}

void TurnPanel::listAllies(QList<BoardItem>& items) const {
    if (sortKeys().indexOf(m_filter->chosen().value(0)) > 0) return;
    const Evaluation& character = m_table->character();
    const SearchQuery query(m_search->text());
    const qsizetype start = items.size();
    for (const CreatureRow& ally : alliesOf(character)) {
        if (query.match(SearchText(qs(ally.name))).score == 0) continue;
        const bool isOpen = m_openAllies.contains(ally.id);
        const QString key = "ally:" + qs(ally.id);
        items.append({.key = key, .content = BoardItem::Ally{.row = ally, .isOpen = isOpen}});
        if (!isOpen) continue;
        Controls rolls;
        for (const ActionRow& row : allyActionsOf(character, ally.id, m_table->wishes())) {
            if (row.sort == ActionSort::Roll) {
                rolls << ActionFace(*m_table, row).chip();
            } else {
                items.append({.key = qs(row.id()), .content = row, .isIndented = true});
            }
        }
        items.append({.key = key + "-rolls", .content = rolls, .isIndented = true});
    }
    if (items.size() > start)
        items.insert(start, {.key = "heading-allies", .content = BoardItem::Heading{tr("Allies")}});
}

}  // namespace sheetwright::gui
