#include "gui/builder/ability_table.h"

#include <QMouseEvent>

#include "gui/kit/elided_label.h"
#include "gui/kit/icons.h"
#include "gui/kit/popover.h"
#include "gui/kit/theme.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/scores.h"
#include "wording/wording.h"

namespace sheetwright::gui {

AbilityTable::AbilityTable(Document& document)
    : m_document(&document), m_dragged(new ScoreButton("dragged-score", ScoreButton::Role::Movable)) {
    auto* table = new QGridLayout(this);
    table->setContentsMargins({});
    table->setHorizontalSpacing(14);
    table->setVerticalSpacing(2);
    int column = 0;
    for (const QString& caption :
         {tr("Ability"), tr("Score"), tr("Increase"), tr("Final"), tr("Modifier"), tr("What it does")})
        table->addWidget(plainLabel(caption, "heading"), 0, column++);
    table->setColumnStretch(column - 1, 1);
    for (const Ability ability : allAbilities) addLine(*table, ability);
    // Tab goes down the scores first.
    for (std::size_t index = 1; index < allAbilities.size(); ++index)
        setTabOrder(m_lines.values.at(index - 1).assigned, m_lines.values.at(index).assigned);

    m_dragged->setParent(this);
    m_dragged->setChecked(true);
    m_dragged->setFocusPolicy(Qt::NoFocus);
    m_dragged->adjustSize();
    m_dragged->hide();
}

void AbilityTable::addLine(QGridLayout& table, Ability ability) {
    const Entry& entry = *m_document->sheet().abilities[ability].entry;
    const QString id = qs(entry.id);
    const Line line{.key = plainLabel(tr("★ key ability"), "small"),
                    .assigned = new ScoreButton("score-" + id, ScoreButton::Role::Movable),
                    .steps = {makeStep(entry, ability, -1), makeStep(entry, ability, 1)},
                    .increase = plainLabel({}, "strong"),
                    .total = new ScoreButton("final-" + id, ScoreButton::Role::Result),
                    .modifier = plainLabel({}),
                    .bonuses = new ElidedLabel};
    m_lines[ability] = line;
    line.key->setObjectName("key-" + id);
    line.increase->setObjectName("increase-" + id);
    line.modifier->setObjectName("modifier-" + id);
    line.modifier->setFont(Theme::figureFont());
    line.bonuses->setObjectName("bonuses-" + id);
    setRole(*line.bonuses, "small");
    line.bonuses->setFont(Theme::smallFont());
    QLabel* summary = plainLabel(qs(entry.summary()));
    summary->setObjectName("does-" + id);
    summary->setWordWrap(true);

    const auto stacked = [](QWidget* upper, QWidget* lower) {
        auto* both = new QVBoxLayout;
        both->setSpacing(0);
        both->addStretch();
        both->addWidget(upper);
        both->addWidget(lower);
        both->addStretch();
        return both;
    };
    const int row = static_cast<int>(ability) + 1;
    table.addLayout(stacked(plainLabel(qs(entry.name), "strong"), line.key), row, 0);
    QHBoxLayout* score = sideBySide({line.steps.front(), line.assigned, line.steps.back()});
    score->setSpacing(2);
    table.addLayout(score, row, 1);
    table.addWidget(line.increase, row, 2, Qt::AlignCenter);
    table.addWidget(line.total, row, 3);
    table.addWidget(line.modifier, row, 4, Qt::AlignCenter);
    table.addLayout(stacked(summary, line.bonuses), row, 5);
    table.setRowStretch(row, 1);

    line.assigned->installEventFilter(this);
    connect(line.assigned, &ScoreButton::clicked, this, [this, ability] { followClick(ability); });
    connect(line.total, &ScoreButton::clicked, this, [this, ability] {
        const AbilityLine& shown = m_document->sheet().abilities[ability];
        showTerms(*m_lines[ability].total, m_document->evaluation(), qs(shown.entry->name), shown.score);
    });
}

QToolButton* AbilityTable::makeStep(const Entry& entry, Ability ability, int by) {
    const QString name = (by < 0 ? tr("Lower %1") : tr("Raise %1")).arg(qs(entry.name));
    auto* step = named(new QToolButton(this), (by < 0 ? "lower-" : "raise-") + qs(entry.id), name);
    step->setIcon(icon(by < 0 ? "minus" : "plus"));
    step->setAutoRaise(true);
    step->hide();
    connect(step, &QToolButton::clicked, this,
            [this, ability, by, name] { m_document->send(name, AdjustScore{m_array, ability, by}); });
    return step;
}

void AbilityTable::adjustBy(const std::string& array) {
    m_array = array;
    for (const Ability ability : allAbilities) {
        for (int by = -1; QToolButton* step : m_lines[ability].steps) {
            step->setVisible(!array.empty());
            step->setEnabled(!refusalOf(m_document->evaluation(), AdjustScore{array, ability, by}));
            by = 1;
        }
    }
}

void AbilityTable::present(const std::vector<Ability>& keyAbilities) {
    const std::optional<ByAbility<int>>& assigned = m_document->character().abilities;
    pickUp(std::nullopt);
    for (const Ability ability : allAbilities) {
        const Line& line = m_lines[ability];
        const AbilityLine& shown = m_document->sheet().abilities[ability];
        const int total = shown.score.total();
        const int own = assigned ? (*assigned)[ability] : total;
        line.key->setVisible(std::ranges::count(keyAbilities, ability) > 0);
        line.assigned->setEnabled(assigned.has_value());
        line.assigned->setText(assigned ? QString::number(own) : "–");
        line.assigned->setAccessibleName(qs(shown.entry->name) + ' ' + line.assigned->text());
        line.increase->setText(total == own ? QString() : Wording::withSign(total - own));
        line.increase->setToolTip("<p>" + Wording::terms(shown.score).toHtmlEscaped());
        line.total->setEnabled(assigned.has_value());
        line.total->setText(assigned ? QString::number(total) : "–");
        line.total->setAccessibleName(tr("%1 in all: %2").arg(qs(shown.entry->name), line.total->text()));
        line.modifier->setText(assigned ? Wording::withSign(modifierOf(total)) : QString());
        line.bonuses->setText(assigned ? bonusesFrom(ability) : QString());
    }
}

QString AbilityTable::bonusesFrom(Ability ability) const {
    const Sheet& sheet = m_document->sheet();
    QStringList bonuses{tr("Saving throw %1").arg(Wording::withSign(sheet.abilities[ability].save.total()))};
    for (const CasterLine& caster : sheet.casters) {
        if (caster.ability == ability) bonuses << tr("Spell save DC %1").arg(caster.saveDc.total());
    }
    for (const SkillLine& skill : sheet.skills) {
        if (skill.ability == ability) bonuses << qs(skill.entry->name) + ' ' + Wording::withSign(skill.bonus.total());
    }
    bonuses.removeDuplicates();
    return bonuses.join(" · ");
}

void AbilityTable::pickUp(std::optional<Ability> ability) {
    m_pickedUp = ability;
    for (const Ability each : allAbilities) m_lines[each].assigned->setChecked(each == ability);
}

void AbilityTable::followClick(Ability ability) {
    if (m_pickedUp) {
        swapScores(*m_pickedUp, ability);
    } else {
        pickUp(ability);
    }
}

void AbilityTable::swapScores(Ability from, Ability to) {
    pickUp(std::nullopt);
    if (from != to) m_document->send(tr("Arrange the scores"), SwapScores{from, to});
    m_lines[to].assigned->setFocus();
}

bool AbilityTable::followKey(Ability ability, int key) {
    if (key == Qt::Key_Escape && m_pickedUp) {
        pickUp(std::nullopt);
        return true;
    }
    if (key != Qt::Key_Up && key != Qt::Key_Down) return false;
    const int row = static_cast<int>(ability) + (key == Qt::Key_Up ? -1 : 1);
    if (row < 0 || row >= std::ssize(allAbilities)) return true;
    const auto neighbour = static_cast<Ability>(row);
    // With a score picked up, the keys look for its new place.
    if (m_pickedUp) {
        m_lines[neighbour].assigned->setFocus();
    } else {
        swapScores(ability, neighbour);
    }
    return true;
}

void AbilityTable::followMouse(Ability ability, const QMouseEvent& event) {
    const ScoreButton& source = *m_lines[ability].assigned;
    const QPoint at = source.mapTo(this, event.position().toPoint());
    const bool hasLeft = !source.geometry().contains(at);
    if (event.type() == QEvent::MouseMove && event.buttons() == Qt::LeftButton) {
        m_dragged->setText(source.text());
        m_dragged->move(at - m_dragged->rect().center());
        m_dragged->raise();
        m_dragged->setVisible(hasLeft);
    }
    if (event.type() != QEvent::MouseButtonRelease || event.button() != Qt::LeftButton) return;
    m_dragged->hide();
    if (!hasLeft || !rect().contains(at) || !source.isEnabled()) return;
    const auto distance = [&](Ability other) {
        return std::abs(m_lines[other].assigned->geometry().center().y() - at.y());
    };
    swapScores(ability, std::ranges::min(allAbilities, {}, distance));
}

bool AbilityTable::eventFilter(QObject* watched, QEvent* event) {
    for (const Ability ability : allAbilities) {
        if (m_lines[ability].assigned != watched) continue;
        if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) followMouse(ability, *mouse);
        const auto* press = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        return press != nullptr && followKey(ability, press->key());
    }
    return false;
}

}  // namespace sheetwright::gui
