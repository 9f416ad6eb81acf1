#include "gui/desk/screen_page.h"

#include <QResizeEvent>
#include <QScrollBar>

#include "gui/desk/handout_page.h"
#include "gui/desk/kept_rules.h"
#include "gui/desk/panel_text.h"
#include "gui/desk/party_summary.h"
#include "gui/desk/table_roller.h"
#include "gui/document/table_dice.h"
#include "gui/kit/entry_text.h"
#include "gui/kit/widgets.h"
#include "sheetwright/play/rolls.h"

namespace sheetwright::gui {
namespace {

int panelColumnsIn(int width) {
    constexpr int leastPanelWidth = 330;
    return std::max(1, width / leastPanelWidth);
}

QLayout* overItsAnswer(QLayout* controls, QLabel* answer) {
    answer->setWordWrap(true);
    auto* column = new QVBoxLayout;
    column->addLayout(controls);
    column->addWidget(answer);
    return column;
}

}  // namespace

ScreenPage::ScreenPage(DeskModel& desk) : m_desk(&desk), m_area(scrolling(new QHBoxLayout)) {
    QPushButton* choose = iconButton("view-dashboard", tr("Panels"), "choose-panels");
    QPushButton* pdf = iconButton("printer", tr("Export PDF…"), "export-screen");
    choose->setMenu(new QMenu(choose));
    m_area->setObjectName("screen");
    m_area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(sideBySide({nullptr, choose, pdf}));
    layout->addWidget(m_area, 1);
    connect(choose->menu(), &QMenu::aboutToShow, this, [this, choose] { fillMenu(*choose->menu()); });
    connect(pdf, &QPushButton::clicked, this, [this] {
        exportHandout(this, Handouts::screen(m_desk->evaluate({}), m_desk->characters(), chosenPanels()));
    });
    connect(m_desk, &DeskModel::partyChanged, this, &ScreenPage::refresh);
}

void ScreenPage::resizeEvent(QResizeEvent* event) {
    if (!event->oldSize().isValid() || panelColumnsIn(event->oldSize().width()) != panelColumnsIn(width())) refresh();
}

void ScreenPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) QTimer::singleShot(0, this, &ScreenPage::refresh);
}

std::vector<std::string> ScreenPage::chosenPanels() const {
    std::vector<std::string> panels;
    for (const QString& key : KeptRules::onScreen(m_desk->evaluate({}).rulebook()).keys())
        panels.push_back(key.toStdString());
    return panels;
}

void ScreenPage::fillMenu(QMenu& menu) {
    const Evaluation reader = m_desk->evaluate({});
    const KeptRules kept = KeptRules::onScreen(reader.rulebook());
    QStringList keys = kept.usual() + kept.keys();
    keys.removeDuplicates();
    menu.clear();
    for (const QString& key : std::as_const(keys)) {
        const auto part = Handouts::panel(reader, {}, key.toStdString());
        if (!part) continue;
        QAction* action = menu.addAction(asCaption(part->heading), this, [this, kept, key](bool isKept) {
            kept.keep(key, isKept);
            refresh();
        });
        action->setCheckable(true);
        action->setChecked(kept.keys().contains(key));
    }
    menu.addSeparator();
    menu.addAction(tr("Back to the usual ones"), this, [this, kept] {
        kept.reset();
        refresh();
    });
    menu.addAction(tr("Any other entry can be added under Rules."))->setEnabled(false);
}

void ScreenPage::refresh() {
    if (!isVisible()) return;
    const int count = panelColumnsIn(width());
    const Evaluation reader = m_desk->evaluate({});
    const Characters party = m_desk->characters();
    QList<std::pair<std::string, QString>> panels;
    QStringList shown{QString::number(count), Theme::current().documentStyle()};
    for (const std::string& key : chosenPanels()) {
        const auto part = Handouts::panel(reader, party, key);
        if (!part) continue;
        panels.append({key, EntryText::panel(*part)});
        shown << panels.back().second;
    }
    if (std::exchange(m_shown, shown) == shown) return;
    auto* content = new QWidget;
    auto* side = new QHBoxLayout(content);
    side->setContentsMargins(0, 0, gap / 2, gap);
    side->setSpacing(gap / 2);
    // With the width that a panel will get, its text is laid out only once.
    const int panelWidth = ((width() - m_area->verticalScrollBar()->sizeHint().width()) / count) - (gap / 2);
    QList<std::pair<int, QVBoxLayout*>> columns;
    for (int column = 0; column < count; ++column) side->addLayout(columns.emplace_back(0, new QVBoxLayout).second, 1);
    for (const auto& [key, html] : panels) {
        auto& [height, shortest] = *std::ranges::min_element(columns, {}, &std::pair<int, QVBoxLayout*>::first);
        QWidget* made = makePanel(reader, key, html);
        shortest->addWidget(made);
        height += made->heightForWidth(panelWidth);
    }
    for (const auto& [height, column] : columns) column->addStretch();
    setContents(*m_area, content);
}

QWidget* ScreenPage::makePanel(const Evaluation& reader, const std::string& key, const QString& html) {
    const Entry* entry = reader.rulebook().find(key);
    auto* column = new QVBoxLayout;
    column->addWidget(new PanelText(html));
    QFrame* frame = panel(column);
    if (entry != nullptr && entry->hasTag(tags::aboutFalling)) column->addLayout(makeFall());
    if (entry != nullptr && entry->hasTag(tags::aboutSleep)) column->addLayout(makeNoise());
    if (entry != nullptr && useOf(*entry) != TableUse::Reading) {
        auto* roller = new TableRoller;
        roller->setObjectName(qs(entry->id));
        column->addWidget(roller);
        roller->present(reader, entry);
    }
    return frame;
}

QLayout* ScreenPage::makeFall() {
    QSpinBox* feet = numberField("fall-feet", tr("Feet fallen"), 0, 9990);
    feet->setSingleStep(10);
    feet->setSuffix(tr(" ft"));
    QPushButton* roll = iconButton("dice-d20", tr("Roll"), "roll-fall");
    QLabel* result = plainLabel({}, "strong");
    result->setObjectName("fall-result");
    const auto dice = [this, feet] { return fallingDamage(m_desk->evaluate({}), feet->value()); };
    connect(feet, &QSpinBox::valueChanged, result,
            [result, dice] { result->setText(dice().count > 0 ? Wording::dice(dice()) : tr("No damage")); });
    connect(roll, &QPushButton::clicked, result, [this, result, dice] {
        if (dice().count == 0) return;
        if (const auto total = TableDice::total(this, m_desk->evaluate({}), dice()))
            result->setText(tr("%1: %2 damage").arg(Wording::dice(dice())).arg(*total));
    });
    feet->setValue(30);
    return overItsAnswer(sideBySide({feet, roll, nullptr}), result);
}

QLayout* ScreenPage::makeNoise() {
    auto* noises = new ChipRow("noises", tr("A noise"), ChipRow::Choosing::One);
    noises->setItems(
        {{"noise-whispers", {tr("Whispers")}}, {"noise-talk", {tr("Talk")}}, {"noise-din", {tr("A din")}}});
    QLabel* result = plainLabel({}, "strong");
    result->setObjectName("woken");
    const auto answer = [this, result](const QString& key) {
        const QHash<QString, Noise> byKey{
            {"noise-whispers", Noise::Whispers}, {"noise-talk", Noise::Talk}, {"noise-din", Noise::Din}};
        const Characters party = m_desk->characters();
        QStringList names;
        for (const std::size_t member : wokenBy(party, byKey.value(key)))
            names << PartySummary::shortName(party, member);
        result->setText(names.isEmpty() ? tr("Nobody wakes.") : tr("It wakes %1.").arg(names.join(", ")));
    };
    connect(noises, &ChipRow::clicked, result, answer);
    answer(noises->chosen().value(0));
    return overItsAnswer(sideBySide({noises}), result);
}

}  // namespace sheetwright::gui
