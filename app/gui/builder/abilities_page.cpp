#include "gui/builder/abilities_page.h"

#include <QGridLayout>
#include <QMouseEvent>

#include "gui/kit/widgets.h"
#include "sheetwright/building/scores.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

std::array<int, 6> descending(const ByAbility<int>& scores) {
    std::array<int, 6> sorted = scores.values;
    std::ranges::sort(sorted, std::greater{});
    return sorted;
}

}  // namespace

AbilitiesPage::AbilitiesPage(Document& document)
    : Page(document), m_training(plainLabel({}, "muted")), m_dragged(plainLabel({}, "grip")) {
    m_dragged->setParent(this);
    m_dragged->hide();
    auto* cards = new QGridLayout;
    for (const Entry* array : document.rulebook().list(Kind::Array)) {
        QStringList scores;
        for (const int score : Rulebook::scoresOf(*array)) scores << QString::number(score);
        QPushButton* card = button(qs(array->name) + "\n" + scores.join("   "), array->id.c_str());
        card->setCheckable(true);
        card->setStyleSheet("font-size: 13pt; font-weight: bold; padding: 10px;");
        connect(card, &QPushButton::clicked, this, [this, array] { takeArray(*array); });
        QLabel* summary = plainLabel(qs(array->summary()), "muted");
        summary->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        cards->addWidget(card, 0, static_cast<int>(m_arrays.size()));
        cards->addWidget(summary, 1, static_cast<int>(m_arrays.size()));
        m_arrays.append({array, card});
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(14);
    layout->addLayout(cards);
    layout->addLayout(makeTable());
    layout->addWidget(m_training);
    layout->addStretch();
    if (!m_arrays.isEmpty()) setFocusProxy(m_arrays.front().second);
}

QLayout* AbilitiesPage::makeTable() {
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(18);
    table->setVerticalSpacing(16);
    int column = 0;
    for (const QString& caption :
         {tr("Ability"), tr("Assigned"), tr("Race and more"), tr("Final"), tr("What it does")}) {
        table->addWidget(plainLabel(caption, "heading"), 0, column++);
    }
    table->setColumnStretch(column - 1, 1);
    for (const Ability ability : allAbilities) {
        const Entry& entry = *document().sheet().abilities[ability].entry;
        Line& line = m_lines[ability] = {.assigned = named(new QComboBox, "score-" + qs(entry.id), qs(entry.name)),
                                         .changes = plainLabel({}),
                                         .result = plainLabel({}, "title")};
        line.result->setMinimumWidth(80);
        connect(line.assigned, &QComboBox::activated, this,
                [this, ability] { assign(ability, m_lines[ability].assigned->currentText().toInt()); });
        const int row = static_cast<int>(ability) + 1;
        table->addWidget(plainLabel(qs(entry.name)), row, 0);
        line.grip =
            named(plainLabel("↕", "grip"), "grip-" + qs(entry.id), tr("Drag the score of %1").arg(qs(entry.name)));
        line.grip->setCursor(Qt::OpenHandCursor);
        line.grip->installEventFilter(this);
        table->addLayout(sideBySide({line.grip, line.assigned}), row, 1);
        table->addWidget(line.changes, row, 2, Qt::AlignCenter);
        table->addWidget(line.result, row, 3);
        table->addWidget(plainLabel(qs(entry.summary()), "muted"), row, 4);
    }
    return table;
}

void AbilitiesPage::refresh() {
    const auto& assigned = document().character().abilities;
    const Sheet& sheet = document().sheet();
    for (const auto& [array, card] : std::as_const(m_arrays))
        card->setChecked(array == arrayOf(document().evaluation()));
    QStringList scores;
    if (assigned) {
        for (const int score : descending(*assigned)) scores << QString::number(score);
    }
    scores.removeDuplicates();
    for (const Ability ability : allAbilities) {
        const Line& line = m_lines[ability];
        const Number& score = sheet.abilities[ability].score;
        const int own = assigned ? (*assigned)[ability] : score.total();
        line.assigned->setEnabled(assigned.has_value());
        line.assigned->clear();
        line.assigned->addItems(scores);
        line.assigned->setCurrentText(QString::number(own));
        line.changes->setText(score.total() == own ? QString() : Wording::withSign(score.total() - own));
        line.changes->setToolTip("<p>" + Wording::terms(score).toHtmlEscaped());
        line.result->setText(
            assigned ? QString("%1 (%2)").arg(score.total()).arg(Wording::withSign(modifierOf(score.total()))) : "–");
    }
    const auto training = std::ranges::find(sheet.choices, "intelligence", &ChoiceLine::source);
    m_training->setVisible(assigned.has_value());
    m_training->setText(tr("Drag a score by its arrow, or pick one that another ability has, to swap the two.\nBonus "
                           "tools or languages from Intelligence: %1.")
                            .arg(training != sheet.choices.end() ? training->count : 0));
}

bool AbilitiesPage::eventFilter(QObject* watched, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    const auto* from =
        std::ranges::find_if(allAbilities, [&](Ability ability) { return m_lines[ability].grip == watched; });
    const auto& scores = document().character().abilities;
    if (mouse == nullptr || from == allAbilities.end() || !scores) return false;
    const QPoint at = m_lines[*from].grip->mapTo(this, mouse->position().toPoint());
    m_dragged->setText(QString::number((*scores)[*from]));
    m_dragged->adjustSize();
    m_dragged->move(at - m_dragged->rect().center());
    m_dragged->raise();
    m_dragged->setVisible(event->type() != QEvent::MouseButtonRelease);
    if (event->type() != QEvent::MouseButtonRelease) return true;
    const Ability to = std::ranges::min(allAbilities, {}, [&](Ability ability) {
        return std::abs(m_lines[ability].grip->geometry().center().y() - at.y());
    });
    document().send(tr("Arrange the scores"), SwapScores{*from, to});
    return true;
}

void AbilitiesPage::takeArray(const Entry& array) {
    document().send(tr("Take %1").arg(qs(array.name)), TakeArray{array.id});
    refresh();
}

void AbilitiesPage::assign(Ability ability, int score) {
    document().send(tr("Arrange the scores"), AssignScore{ability, score});
}

}  // namespace sheetwright::gui
