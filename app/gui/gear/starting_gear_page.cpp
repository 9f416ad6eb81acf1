#include "gui/gear/starting_gear_page.h"

#include "gui/document/table_dice.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/popover.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

const QLatin1String kitPart("part-kit");

/// It differs between kits that need other controls, or that begin with other picks.
QString signatureOf(const StartingKit& kit, const Character& character) {
    QString signature = QString::number(kit.gold);
    for (const KitLine& line : kit.lines) {
        for (const auto& items : line.alternatives) {
            signature += qs(line.source) + wordingOf(items);
            for (const KitItem& item : items) signature += QString::number(item.candidates.size());
        }
    }
    for (const auto& picks : heldPicksOf(character, kit).picks) {
        for (const std::string& pick : picks) signature += qs(pick);
    }
    return signature;
}

}  // namespace

StartingGearPage::StartingGearPage(Document& document)
    : Page(document),
      m_parts(new ChipRow("gear-parts", tr("Gear and companions"), ChipRow::Choosing::One)),
      m_gear(new QWidget),
      m_lines(scrolling(new QVBoxLayout)),
      m_armorClass(new Tile("kit-armor-class")),
      m_speed(new Tile("kit-speed")),
      m_purse(new Tile("kit-gold")),
      m_load(new LoadBar),
      m_caution(named(plainLabel({}, "notice"), "kit-caution", {})),
      m_attacks(plainLabel({}, "muted")),
      m_taken(named(plainLabel({}, "strong"), "kit-taken", {})),
      m_takeKit(button(tr("Take this gear"), "take-kit", true)),
      m_wealth(plainLabel({})),
      m_gold(numberField("starting-gold", tr("Starting gold"), 0, 0)),
      m_choice(new ChoicePanel(document)) {
    auto* lines = new QVBoxLayout;
    lines->addWidget(m_lines);
    m_goldPanel = makeGold();
    auto* left = new QVBoxLayout;
    left->addWidget(panel(lines), 1);
    left->addWidget(m_goldPanel);
    QFrame* outcome = panel(makeOutcome());
    outcome->setMinimumWidth(250);
    outcome->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* columns = new QHBoxLayout(m_gear);
    columns->setContentsMargins({});
    columns->setSpacing(gap);
    columns->addLayout(left, 3);
    columns->addWidget(outcome, 2);
    m_choicePanel = panel(sideBySide({m_choice}));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel(tr("Starting gear"), "title"));
    layout->addWidget(m_parts);
    layout->addWidget(m_gear, 1);
    layout->addWidget(m_choicePanel, 1);
    connect(m_parts, &ChipRow::clicked, this, &StartingGearPage::presentParts);
}

QLayout* StartingGearPage::makeOutcome() {
    QPushButton* shop = iconButton("briefcase", tr("Open Gear"), "open-gear");
    m_attacks->setAlignment(Qt::AlignTop);
    m_attacks->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_taken->setWordWrap(true);
    auto* layout = new QVBoxLayout;
    layout->setSpacing(gap - 2);
    layout->addWidget(plainLabel(tr("With this gear"), "heading"));
    layout->addLayout(sideBySide({m_armorClass, m_speed, m_purse}));
    layout->addWidget(m_load);
    layout->addWidget(m_caution);
    layout->addWidget(m_attacks, 1);
    layout->addWidget(m_taken);
    layout->addWidget(m_takeKit);
    layout->addWidget(shop);
    connect(m_armorClass, &Tile::clicked, this, [this] { explain(*m_armorClass, stats::armorClass); });
    connect(m_speed, &Tile::clicked, this, [this] { explain(*m_speed, stats::speedWalk); });
    connect(m_purse, &Tile::clicked, this, [this] { Q_EMIT goTo(Mode::Gear); });
    connect(shop, &QPushButton::clicked, this, [this] { Q_EMIT goTo(Mode::Gear); });
    connect(m_takeKit, &QPushButton::clicked, this, &StartingGearPage::takeKit);
    m_takeKit->setAutoDefault(true);
    setFocusProxy(m_takeKit);
    return layout;
}

QWidget* StartingGearPage::makeGold() {
    QPushButton* roll = iconButton("dice-5", tr("Roll"), "roll-gold");
    QPushButton* take = button(tr("Take gold"), "take-gold");
    m_gold->setSuffix(tr(" gp"));
    auto* layout = new QVBoxLayout;
    layout->addWidget(plainLabel(tr("Or gold instead"), "heading"));
    layout->addLayout(sideBySide({m_wealth, roll, m_gold, nullptr, take}));
    connect(take, &QPushButton::clicked, this, &StartingGearPage::takeGold);
    connect(roll, &QPushButton::clicked, this, [this] {
        if (const auto total = TableDice::total(this, document().evaluation(), m_kit.wealth))
            m_gold->setValue(*total * m_kit.wealthFactor);
    });
    return panel(layout);
}

void StartingGearPage::refresh() {
    // An editor that still waits for its character has no rules.
    if (document().sheet().stats.empty()) return;
    QList<ChipRow::Item> parts{{kitPart, {tr("Starting gear")}}};
    for (const Decision& decision : decisionsOf(document().evaluation(), Step::Equipment)) {
        if (decision.path.starts_with("/inventory")) continue;
        const bool isOpen = decision.standing == Standing::Open || decision.standing == Standing::Wrong;
        parts.append({qs(decision.path), {ChoicePanel::titleOf(decision), isOpen ? Tone::Open : Tone::Plain}});
    }
    m_parts->setItems(parts);
    m_parts->setVisible(parts.size() > 1);
    presentParts();
}

void StartingGearPage::presentParts() {
    const QString part = m_parts->chosen().value(0);
    m_gear->setVisible(part == kitPart);
    m_choicePanel->setVisible(part != kitPart);
    if (part == kitPart) {
        presentKit();
    } else {
        m_choice->present(part.toStdString());
    }
}

void StartingGearPage::reveal(const std::string& path) {
    if (path.starts_with("/inventory")) {
        Q_EMIT goTo(Mode::Gear, path);
        return;
    }
    m_parts->setChosen({qs(path)});
    refresh();
    if (m_choicePanel->isVisible()) m_choice->setFocus();
}

void StartingGearPage::presentKit() {
    m_kit = startingKit(document().evaluation());
    const QString signature = signatureOf(m_kit, document().character());
    if (std::exchange(m_builtFor, signature) != signature) {
        m_form = new KitForm(document().evaluation(), m_kit);
        setContents(*m_lines, m_form);
        connect(m_form, &KitForm::edited, this, &StartingGearPage::presentOutcome);
        m_wealth->setText(QString("%1 × %2").arg(Wording::dice(m_kit.wealth)).arg(m_kit.wealthFactor));
        m_gold->setRange(m_kit.leastGold(), m_kit.mostGold());
        m_gold->setValue((m_gold->minimum() + m_gold->maximum()) / 2);
    }
    m_goldPanel->setVisible(m_kit.wealth.count > 0);
    presentOutcome();
}

void StartingGearPage::presentOutcome() {
    const Evaluation& now = document().evaluation();
    const CommandResult result = sheetwright::apply(now, m_form->picks());
    const auto* applied = std::get_if<Applied>(&result);
    const Evaluation& then = m_outfitted.emplace(applied != nullptr ? applied->next : now);
    const Sheet& sheet = then.sheet();
    const bool isSlowed = sheet.encumbrance != Encumbrance::None;
    const int speed = sheet.stat(stats::speedWalk);
    m_armorClass->setFace(
        {.caption = tr("AC"), .figure = QString::number(sheet.stat(stats::armorClass)), .spoken = tr("Armor Class")});
    m_speed->setFace(
        {.caption = tr("Speed"), .figure = QString::number(speed), .tone = isSlowed ? Tone::Open : Tone::Plain});
    m_purse->setFace(
        {.caption = Wording::word("gp"), .figure = QString::number(copperIn(then.character().purse) / copperPerGold)});
    m_load->present(then);
    m_caution->setText(tr("This is heavy enough to slow you. Pick lighter things, or store some under Gear."));
    m_caution->setVisible(isSlowed);
    QStringList attacks;
    for (const AttackLine& attack : sheet.attacks) {
        if (attack.mode.empty() && attack.source != nullptr && attack.source->kind == Kind::Item)
            attacks << qs(attack.name) + "  " + Wording::toHit(attack) + " · " + Wording::damage(attack);
    }
    m_attacks->setText(attacks.join('\n'));

    const auto& inventory = now.character().inventory;
    const bool hasKit = std::ranges::any_of(inventory, [](const Possession& one) { return !one.source.empty(); });
    const int gold = now.character().startingGold;
    m_taken->setText(hasKit ? tr("You have your starting gear.") : tr("You have taken %1 gp.").arg(gold));
    const bool hasThisKit = hasKit && heldPicksOf(now.character(), m_kit).picks == m_form->picks().picks;
    m_taken->setVisible(hasKit ? hasThisKit : gold > 0);
    m_takeKit->setEnabled(!m_kit.lines.empty() && !hasThisKit);
}

void StartingGearPage::explain(Tile& tile, std::string_view stat) {
    if (!m_outfitted) return;
    const auto line = m_outfitted->sheet().stats.find(stat);
    if (line != m_outfitted->sheet().stats.end())
        showTerms(tile, *m_outfitted, qs(line->second.entry->name), line->second.value);
}

bool StartingGearPage::mayReplace(const QString& title, const QString& question) {
    return outfittingOf(document().character()) != Outfitting::Changed ||
           ask(this, QMessageBox::Question, title, question, QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
}

void StartingGearPage::takeKit() {
    const QString question =
        tr("This character has gear or coins already. Take this gear, in place of the starting "
           "equipment that is still untouched?");
    if (mayReplace(tr("Take starting equipment"), question))
        document().send(tr("Take starting equipment"), m_form->picks());
}

void StartingGearPage::finishStep() {
    if (outfittingOf(document().character()) == Outfitting::None && !m_kit.lines.empty()) takeKit();
}

void StartingGearPage::takeGold() {
    const QString question = tr("This character has gear or coins already. Add %1 gp, in place of the starting "
                                "equipment that is still untouched?")
                                 .arg(m_gold->value());
    if (!mayReplace(tr("Take starting gold"), question)) return;
    document().send(tr("Take starting gold"), TakeStartingGold{m_gold->value()});
}

}  // namespace sheetwright::gui
