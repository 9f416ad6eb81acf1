#include "gui/gear/starting_gear_panel.h"

#include <QVBoxLayout>

#include "gui/document/table_dice.h"
#include "gui/kit/dialogs.h"
#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

QString wordingOf(const std::vector<KitItem>& items) {
    QStringList names;
    for (const KitItem& item : items) {
        QString name = qs(item.candidates.size() == 1 ? item.candidates.front()->name : item.name);
        if (item.candidates.size() > 1) name = StartingGearPanel::tr("Your pick");
        names << (item.quantity > 1 ? name + QString(" ×%1").arg(item.quantity) : name);
    }
    return names.join(", ");
}

}  // namespace

StartingGearPanel::StartingGearPanel(Document& document)
    : Page(document),
      m_lines(named(new QScrollArea, "kit", tr("Starting gear"))),
      m_buttons(new QWidget),
      m_wealth(plainLabel({})),
      m_gold(named(new QSpinBox, "starting-gold", tr("Starting gold"))) {
    m_lines->setWidgetResizable(true);
    m_lines->setFrameShape(QFrame::NoFrame);
    m_gold->setSuffix(tr(" gp"));
    QPushButton* kit = button(tr("&Take this equipment"), "take-kit", true);
    QPushButton* roll = button(tr("Roll"), "roll-gold");
    QPushButton* gold = button(tr("Take &gold instead"), "take-gold");
    m_buttons->setLayout(sideBySide({kit, nullptr, m_wealth, roll, m_gold, gold}));
    m_buttons->layout()->setContentsMargins({});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(m_lines);
    layout->addWidget(m_buttons);
    connect(kit, &QPushButton::clicked, this, &StartingGearPanel::takeKit);
    connect(gold, &QPushButton::clicked, this, &StartingGearPanel::takeGold);
    connect(roll, &QPushButton::clicked, this, [this] {
        if (const auto total = TableDice::total(this, this->document().evaluation(), m_kit.wealth))
            m_gold->setValue(*total * m_kit.wealthFactor);
    });
}

void StartingGearPanel::refresh() {
    m_kit = startingKit(document().evaluation());
    QString signature;
    for (const KitLine& line : m_kit.lines) {
        for (const auto& items : line.alternatives) {
            signature += qs(line.source) + wordingOf(items);
            for (const KitItem& item : items) signature += QString::number(item.candidates.size());
        }
    }
    if (std::exchange(m_builtFor, signature) != signature) rebuild();
}

void StartingGearPanel::rebuild() {
    m_controls.clear();
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    if (m_kit.lines.empty()) layout->addWidget(plainLabel(tr("Choose a class and a background first."), "muted"));
    std::string source;
    for (const KitLine& line : m_kit.lines) {
        if (std::exchange(source, line.source) != line.source) {
            layout->addWidget(plainLabel(source.starts_with("class")
                                             ? tr("From your class")
                                             : tr("From your background, with %1 gp").arg(m_kit.gold),
                                         "heading"));
        }
        layout->addLayout(makeLine(line));
    }
    layout->addStretch();
    m_lines->setWidget(content);
    m_buttons->setEnabled(!m_kit.lines.empty());
    const Dice wealth = m_kit.wealth;
    m_wealth->setText(wealth.count == 0 ? QString()
                                        : QString("%1 × %2").arg(Wording::dice(wealth)).arg(m_kit.wealthFactor));
    m_gold->setRange(m_kit.leastGold(), m_kit.mostGold());
    m_gold->setValue((m_gold->minimum() + m_gold->maximum()) / 2);
}

QLayout* StartingGearPanel::makeLine(const KitLine& line) {
    auto* layout = new QHBoxLayout;
    LineControls controls;
    if (line.alternatives.size() == 1) {
        layout->addWidget(plainLabel(wordingOf(line.alternatives.front())));
    } else {
        controls.alternative = named(new QComboBox, "alternative", tr("Alternatives"));
        for (const auto& items : line.alternatives) controls.alternative->addItem(wordingOf(items));
        controls.alternative->setMinimumWidth(260);
        layout->addWidget(controls.alternative);
    }
    for (const auto& items : line.alternatives) {
        const auto position = static_cast<int>(controls.items.size());
        QList<QComboBox*>& boxes = controls.items.emplace_back();
        for (const KitItem& item : items) {
            QComboBox* box = boxes.emplace_back(
                item.candidates.size() > 1 ? named(new QComboBox, "kit-item", tr("Your pick")) : nullptr);
            if (box == nullptr) continue;
            for (const Entry* candidate : item.candidates) box->addItem(qs(candidate->name));
            layout->addWidget(box);
            if (position > 0) box->hide();
            if (controls.alternative == nullptr) continue;
            connect(controls.alternative, &QComboBox::currentIndexChanged, box,
                    [box, position](int index) { box->setVisible(index == position); });
        }
    }
    layout->addStretch();
    m_controls << controls;
    return layout;
}

void StartingGearPanel::takeKit() {
    TakeStartingKit command;
    for (std::size_t index = 0; index < m_kit.lines.size(); ++index) {
        const LineControls& controls = m_controls.at(static_cast<qsizetype>(index));
        const int alternative = controls.alternative != nullptr ? controls.alternative->currentIndex() : 0;
        const std::vector<KitItem>& items = m_kit.lines[index].alternatives.at(static_cast<std::size_t>(alternative));
        std::vector<std::string>& picks = command.picks.emplace_back();
        for (const QComboBox* box : controls.items.at(alternative))
            picks.push_back(
                items.at(picks.size()).pick(box != nullptr ? static_cast<std::size_t>(box->currentIndex()) : 0));
    }
    if (document().send(tr("Take starting equipment"), command)) Q_EMIT taken();
}

void StartingGearPanel::takeGold() {
    const Character& character = document().character();
    const QString question = tr("This character has gear or coins already. Add %1 gp, in place of the starting "
                                "equipment that is still untouched?")
                                 .arg(m_gold->value());
    const bool ownsSomething = !character.inventory.empty() || copperIn(character.purse) > 0;
    if (ownsSomething && ask(this, QMessageBox::Question, tr("Take starting gold"), question,
                             QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes)
        return;
    if (document().send(tr("Take starting gold"), TakeStartingGold{m_gold->value()})) Q_EMIT taken();
}

}  // namespace sheetwright::gui
