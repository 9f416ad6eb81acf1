#include "gui/fight/fight_page.h"

#include <QHeaderView>
#include <QShortcut>

#include "gui/desk/award_dialog.h"
#include "gui/desk/party_table.h"
#include "gui/fight/fight_dialogs.h"
#include "gui/fight/monster_picker.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/entry_text.h"
#include "gui/kit/widgets.h"
#include "wording/actions.h"

namespace sheetwright::gui {

FightPage::FightPage(DeskModel& desk)
    : m_desk(&desk),
      m_document(desk),
      m_round(new ElidedLabel),
      m_next(iconButton("play", tr("Next turn"), "next-turn", true)),
      m_order(new CellTable("order", tr("The order of turns"))),
      m_grade(new Chip("difficulty")),
      m_figures(new ElidedLabel),
      m_amount(typingField("fight-amount", tr("Damage, healing or a number"), tr("12 fire"))),
      m_log(named(new RichText, "fight-log", tr("What has happened"))),
      m_combatant(new CombatantPanel(desk, m_document)) {
    m_order->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_order->verticalHeader()->setDefaultSectionSize(36);
    m_order->setColumns({{.title = tr("Initiative"), .least = 70},
                         {tr("Name"), 5},
                         {tr("Hit points"), 5},
                         {tr("AC")},
                         {tr("Conditions"), 6}});
    m_grade->setFocusPolicy(Qt::NoFocus);
    m_grade->setAttribute(Qt::WA_TransparentForMouseEvents);
    setRole(*m_figures, "small");
    m_figures->setFont(Theme::smallFont());
    m_log->setMinimumHeight(60);
    QHBoxLayout* difficulty = sideBySide({m_grade, m_figures});
    difficulty->setStretchFactor(m_figures, 1);
    auto* order = new QVBoxLayout;
    order->addWidget(m_order, 1);
    order->addLayout(difficulty);
    auto* left = new QVBoxLayout;
    left->setSpacing(gap - 2);
    left->addLayout(makeHead());
    left->addWidget(panel(order), 7);
    left->addLayout(makeCommands());
    left->addWidget(m_log, 2);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addLayout(left, 9);
    layout->addWidget(panel(sideBySide({m_combatant})), 4);
    setFocusProxy(m_order);
    connect(m_order, &CellTable::chosen, this, [this] { m_combatant->present(m_order->currentKey().toInt()); });
    connect(m_order, &CellTable::clicked, m_amount, qOverload<>(&QWidget::setFocus));
    connect(&m_document, &FightDocument::changed, this, &FightPage::refresh);
}

QLayout* FightPage::makeHead() {
    QPushButton* foes = iconButton("plus", tr("Add foes"), "add-foes");
    QPushButton* encounters = button(tr("Encounters"), "encounters");
    QPushButton* end = button(tr("End"), "end-fight");
    encounters->setMenu(new QMenu(encounters));
    end->setMenu(new QMenu(end));
    end->menu()->addAction(tr("With an award of experience…"), this, &FightPage::endWithAward);
    end->menu()->addAction(tr("Without an award"), &m_document, &FightDocument::end);
    m_round->setObjectName("round");
    const auto* keys = new QShortcut(Qt::CTRL | Qt::Key_Return, this, this, &FightPage::nextTurn);
    m_next->setToolTip(keys->key().toString(QKeySequence::NativeText));
    connect(foes, &QPushButton::clicked, this, [this] { MonsterPicker(this, m_document).exec(); });
    connect(encounters->menu(), &QMenu::aboutToShow, this,
            [this, encounters] { fillEncounterMenu(*encounters->menu()); });
    connect(m_next, &QPushButton::clicked, this, &FightPage::nextTurn);
    QHBoxLayout* head = sideBySide({plainLabel(tr("Fight"), "title"), m_round, foes, encounters, end, m_next});
    head->setStretchFactor(m_round, 1);
    head->setSpacing(6);
    return head;
}

QLayout* FightPage::makeCommands() {
    QPushButton* damage = button(tr("Damage"), "fight-damage");
    QPushButton* heal = button(tr("Heal"), "fight-heal");
    QPushButton* initiative = button(tr("Initiative"), "fight-initiative");
    QPushButton* condition = button(tr("Condition…"), "fight-condition");
    QPushButton* save = button(tr("Save…", "a saving throw"), "fight-save");
    QPushButton* more = button(tr("More"), "fight-more");
    initiative->setToolTip(tr("Gives those who are selected the typed number. For all who have none, it is rolled."));
    save->setToolTip(tr("All who are selected save against one spell. Hold Ctrl or Shift to select several."));
    more->setMenu(new QMenu(more));
    more->menu()->addAction(tr("Set the hit points to the typed number"), this, [this] {
        withNumber(tr("Set hit points"),
                   [](step::Ids ids, int number) { return step::SetHitPoints{std::move(ids), number}; });
    });
    more->menu()->addAction(tr("Take out of the fight"), this, [this] {
        if (const auto ids = selection()) m_document.send(tr("Take out of the fight"), step::Remove{*ids});
    });
    more->menu()->addAction(tr("Add the rest of the party"), &m_document, &FightDocument::addTheParty);
    connect(m_amount, &QLineEdit::returnPressed, this, &FightPage::hurt);
    connect(damage, &QPushButton::clicked, this, &FightPage::hurt);
    connect(heal, &QPushButton::clicked, this, [this] {
        withNumber(tr("Heal"), [](step::Ids ids, int number) { return step::Mend{std::move(ids), number}; });
    });
    connect(initiative, &QPushButton::clicked, this, [this] {
        withNumber(tr("Initiative"),
                   [](step::Ids ids, int number) { return step::SetInitiative{std::move(ids), number}; });
    });
    connect(condition, &QPushButton::clicked, this, [this] {
        if (const auto ids = selection()) FightDialogs::afflict(this, m_document, *ids);
    });
    connect(save, &QPushButton::clicked, this, [this] {
        if (const auto ids = selection()) FightDialogs::groupSave(this, m_document, *ids);
    });
    QHBoxLayout* row = sideBySide({m_amount, damage, heal, initiative, condition, save, more});
    row->setSpacing(6);
    return row;
}

void FightPage::fillEncounterMenu(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const auto titleOf = [&](const Fight& encounter) {
        return asCaption(joinedNonEmpty({qs(encounter.name), FightWords::grade(m_document.difficulty(encounter))}));
    };
    for (const Fight& encounter : m_document.encounters())
        menu.addAction(titleOf(encounter), this,
                       [this, encounter] { m_document.send(tr("Add foes"), step::AddEncounter{encounter}); });
    menu.addSeparator();
    menu.addAction(tr("Save these foes as an encounter…"), this, &FightPage::saveEncounter)
        ->setEnabled(!encounterOf(m_document.fight(), {}).combatants.empty());
    QMenu* deleting = menu.addMenu(tr("Delete"));
    deleting->setEnabled(!m_document.encounters().empty());
    for (const Fight& encounter : m_document.encounters())
        deleting->addAction(titleOf(encounter), this,
                            [this, name = encounter.name] { m_document.deleteEncounter(name); });
}

void FightPage::saveEncounter() {
    const auto name =
        askForWords(this, tr("Save the Encounter"), tr("Under what name?"), tr("Save"), qs(m_document.fight().name));
    if (name && !name->trimmed().isEmpty()) m_document.keepEncounter(name->simplified());
}

void FightPage::nextTurn() { m_document.send(tr("Next turn"), step::NextTurn{}); }

void FightPage::endWithAward() {
    if (AwardDialog::giveAward(this, *m_desk, awardFor(m_document.fight()))) m_document.end();
}

std::optional<step::Ids> FightPage::selection() {
    step::Ids ids;
    for (const QString& key : m_order->selectedKeys()) ids.push_back(key.toInt());
    if (!ids.empty()) return ids;
    Q_EMIT m_desk->remark(Wording::refusal({.cause = Cause::NobodyChosen}));
    return std::nullopt;
}

void FightPage::hurt() {
    const auto typed = m_document.withDiceRolled(this, m_amount->text());
    if (!typed) return;
    const auto read = ActionWords::readBlow(*typed);
    if (const auto* fault = std::get_if<QString>(&read)) {
        Q_EMIT m_desk->remark(*fault);
    } else if (const auto ids = selection();
               ids && m_document.send(tr("Damage"), step::Hurt{*ids, std::get<TakeDamage>(read)})) {
        m_amount->clear();
    }
}

void FightPage::withNumber(const QString& name, const std::function<FightStep(step::Ids, int)>& make) {
    bool isNumber = false;
    const int number = m_document.withDiceRolled(this, m_amount->text()).value_or(QString()).toInt(&isNumber);
    if (!isNumber) {
        Q_EMIT m_desk->remark(tr("Type a whole number first."));
        m_amount->setFocus();
    } else if (const auto ids = selection(); ids && m_document.send(name, make(*ids, number))) {
        m_amount->clear();
    }
}

CellTable::Record FightPage::recordOf(const Combatant& one) const {
    const Health health = healthOf(one);
    TableCell initiative{one.initiative ? QString::number(*one.initiative) : "–"};
    if (one.id == m_document.fight().current)
        initiative = {initiative.text, {}, TableCell::Look::Pill, Tone::Bad, "play"};
    TableCell points = PartyTable::healthCell(health);
    if (health.status != Status::Conscious)
        points.text = one.character ? Wording::status(*one.character) : tr("Defeated");
    QStringList states;
    for (const int dc : one.concentrationDcs) states << tr("Concentration save, DC %1").arg(dc);
    for (const Lasting& lasting : one.lasting) states << FightWords::lasting(lasting, m_document.rulebook());
    if (isConcentrating(one) && std::ranges::none_of(one.lasting, &Lasting::isConcentration))
        states << FightWords::lasting({.isConcentration = true}, m_document.rulebook());
    return {QString::number(one.id),
            {initiative,
             {.text = qs(one.name), .look = one.character ? TableCell::Look::Bold : TableCell::Look::Plain},
             points,
             {QString::number(health.armorClass)},
             {states.value(0), states.mid(1).join(", "), TableCell::Look::Plain,
              one.concentrationDcs.empty() ? Tone::Accent : Tone::Open}}};
}

void FightPage::showDifficulty() {
    const Difficulty difficulty = m_document.difficulty(m_document.fight());
    const QString grade = FightWords::grade(difficulty);
    const std::array tones{Tone::Plain, Tone::Good, Tone::Good, Tone::Open, Tone::Bad};
    m_grade->setFace({grade, tones.at(static_cast<std::size_t>(difficulty.reached))});
    m_grade->setVisible(!grade.isEmpty());
    m_figures->setText(FightWords::figures(difficulty));
}

void FightPage::showLog() {
    QString html;
    for (const QList<Fact>& told : m_document.log()) {
        const QString weight = html.isEmpty() ? "b" : "span";
        for (const Fact& fact : told)
            html += QString("<div><%1>%2</%1>&nbsp; <span class=muted>%3</span></div>")
                        .arg(weight, fact.caption.toHtmlEscaped(), fact.text.toHtmlEscaped());
    }
    if (m_document.fight().round == 0 && html.isEmpty())
        html = paragraphOf("muted", tr("Add foes. To use a player's own roll, select the character, type it and press "
                                       "Initiative; the rest is rolled when you begin."));
    if (const Combatant* current = m_document.fight().find(m_document.fight().current);
        current != nullptr && html.isEmpty())
        html =
            paragraphOf("muted", FightWords::event({.who = current->name, .amount = m_document.fight().round}).caption);
    m_log->present(html, false);
}

void FightPage::refresh() {
    if (!isVisible()) return;
    const Fight& fight = m_document.fight();
    QList<CellTable::Record> records;
    for (const Combatant& one : fight.combatants) records << recordOf(one);
    m_order->setRecords(records);
    if (std::exchange(m_turnShown, fight.current) != fight.current && fight.current != 0)
        m_order->setCurrentKey(QString::number(fight.current));
    m_round->setText(joinedNonEmpty({fight.round > 0 ? tr("Round %1").arg(fight.round) : QString(), qs(fight.name)}));
    m_next->setText(fight.round > 0 ? tr("Next turn") : tr("Begin"));
    m_next->setEnabled(!fight.combatants.empty());
    showDifficulty();
    showLog();
    m_combatant->present(m_order->currentKey().toInt());
}

}  // namespace sheetwright::gui
