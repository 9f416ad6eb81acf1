#include "gui/play/checks_panel.h"

#include <QPainter>

#include "gui/kit/lettering.h"
#include "gui/kit/popover.h"
#include "gui/play/controls.h"
#include "sheetwright/play/creatures.h"
#include "wording/actions.h"

namespace sheetwright::gui {
namespace {

QString modeMark(const D20& d20) {
    if (d20.fails) return ChecksPanel::tr("fails");
    if (d20.mode() == RollMode::Normal) return {};
    return d20.mode() == RollMode::Advantage ? ChecksPanel::tr("adv.") : ChecksPanel::tr("disadv.");
}

QString spokenRoll(const ActionRow& row, const D20& d20) { return ActionWords::name(row) + " " + Wording::d20(d20); }

}  // namespace

QString addedBy(const D20& d20) {
    QStringList parts;
    for (const RollTerm& term : d20.added) parts << ActionWords::added({term}) + " " + qs(term.source->name);
    return parts.join(", ");
}

Tone toneOf(const D20& d20) {
    if (d20.fails || d20.mode() == RollMode::Disadvantage) return Tone::Bad;
    return d20.mode() == RollMode::Advantage ? Tone::Good : Tone::Plain;
}

class SkillButton : public KitButton {
public:
    SkillButton() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); }

    void present(const ActionRow& row, const D20& d20, Training training) {
        setObjectName(qs(row.id()));
        setAccessibleName(spokenRoll(row, d20));
        setToolTip(d20.reasons.empty() && d20.added.empty() ? QString() : plainTip(accessibleName()));
        m_name = qs(row.name);
        m_mark = modeMark(d20);
        m_bonus = row.picks.empty() ? Wording::withSign(d20.bonus) : "…";
        m_tone = toneOf(d20);
        m_training = training;
        update();
    }

    [[nodiscard]] QSize sizeHint() const override { return {120, fontMetrics().height() + 6}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (underMouse() || hasFocus()) paintGround(painter, underMouse() ? theme.selection : theme.surface, 4);
        const QPointF dot(8, height() / 2.0);
        painter.setPen(QPen(theme.text, 1.1));
        painter.setBrush(m_training == Training::None ? QBrush() : QBrush(theme.text));
        painter.drawEllipse(dot, 2.7, 2.7);
        painter.setBrush(Qt::NoBrush);
        if (m_training == Training::Expert) painter.drawEllipse(dot, 5.0, 5.0);
        QRect free = rect().adjusted(19, 0, -3, 0);
        const auto writeAtTheRight = [&](const Lettering& words, const QColor& colour) {
            painter.setPen(colour);
            words.draw(painter, free, Qt::AlignRight | Qt::AlignVCenter);
            free.setRight(free.right() - words.width() - 5);
        };
        writeAtTheRight({Theme::boldFont(), m_bonus}, theme.text);
        writeAtTheRight({Theme::smallFont(), m_mark}, theme.ink(m_tone));
        painter.setPen(theme.text);
        Lettering(font(), m_name).draw(painter, free, Qt::AlignVCenter);
    }

private:
    QString m_name;
    QString m_mark;
    QString m_bonus;
    Tone m_tone = Tone::Plain;
    Training m_training = Training::None;
};

ChecksPanel::ChecksPanel(PlayTable& table)
    : m_table(&table),
      m_checksAdded(plainLabel({}, "good")),
      m_savesAdded(plainLabel({}, "good")),
      m_skillColumn(new QVBoxLayout),
      m_senses(plainLabel({}, "small")) {
    auto* abilities = new QVBoxLayout;
    abilities->setSpacing(3);
    for (QLabel* added : {m_checksAdded, m_savesAdded}) {
        added->setFont(Theme::smallFont());
        added->setMinimumWidth(1);
    }
    abilities->addLayout(sideBySide({plainLabel(tr("Checks"), "heading"), m_checksAdded, nullptr}));
    addTiles(*abilities, "check:", m_checks);
    abilities->addLayout(sideBySide({plainLabel(tr("Saves"), "heading"), m_savesAdded, nullptr}));
    addTiles(*abilities, "save:", m_saves);

    m_senses->setObjectName("senses");
    m_senses->setWordWrap(true);
    m_senses->setMinimumWidth(1);
    m_skillColumn->setSpacing(0);
    auto* skills = new QVBoxLayout;
    skills->addLayout(m_skillColumn);
    skills->addWidget(m_senses);
    skills->addStretch();
    auto* lower = new QVBoxLayout;
    lower->setSpacing(3);
    lower->addWidget(plainLabel(tr("Skills"), "heading"));
    lower->addWidget(scrolling(skills));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap - 2);
    layout->addWidget(panel(abilities));
    layout->addWidget(panel(lower), 1);
}

void ChecksPanel::addTiles(QVBoxLayout& column, const char* family, QList<Tile*>& tiles) {
    auto* line = new QHBoxLayout;
    line->setSpacing(2);
    for (const Ability ability : allAbilities) {
        tiles << new Tile(family + qs(idOf(ability)));
        tiles.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        makeRollable(*tiles.back());
        line->addWidget(tiles.back(), 1);
    }
    column.addLayout(line);
}

const ActionRow* ChecksPanel::rowOf(const QString& id) const {
    const auto row = std::ranges::find(m_rows, id.toStdString(), &ActionRow::id);
    return row == m_rows.end() ? nullptr : &*row;
}

/// For a tool, the player first says with which ability.
void ChecksPanel::roll(QWidget& anchor, const ActionRow& row) {
    const auto rollWith = [table = m_table, row](qsizetype pick) {
        Perform request = row.request;
        if (pick >= 0) request.pick = row.picks.at(static_cast<std::size_t>(pick)).id;
        table->perform(row, request);
    };
    QStringList abilities;
    for (const PickRow& pick : row.picks) abilities << qs(pick.name);
    if (abilities.isEmpty()) {
        rollWith(-1);
    } else {
        chooseFrom(anchor, abilities, -1, rollWith);
    }
}

void ChecksPanel::makeRollable(QAbstractButton& control) {
    connect(&control, &QAbstractButton::clicked, this, [this, &control] {
        if (const ActionRow* row = rowOf(control.objectName())) roll(control, *row);
    });
    control.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&control, &QWidget::customContextMenuRequested, this, [this, &control] {
        if (const ActionRow* row = rowOf(control.objectName()))
            showTerms(control, m_table->character(), ActionWords::name(*row), row->bonus);
    });
}

void ChecksPanel::present(const std::vector<ActionRow>& rows) {
    m_rows.clear();
    std::ranges::copy_if(rows, std::back_inserter(m_rows),
                         [](const ActionRow& row) { return row.sort == ActionSort::Roll; });
    presentTiles();
    presentSkills();
}

void ChecksPanel::presentTiles() {
    const std::optional<CreatureRow> form = formOf(m_table->character());
    for (const Ability ability : allAbilities) {
        const int score =
            form ? form->line.scores[ability] : m_table->character().sheet().abilities[ability].score.total();
        const auto index = static_cast<qsizetype>(ability);
        for (Tile* tile : {m_checks[index], m_saves[index]}) {
            const ActionRow* row = rowOf(tile->objectName());
            if (row == nullptr || !row->d20) continue;
            const D20& d20 = *row->d20;
            const bool isCheck = tile == m_checks[index];
            tile->setFace({.caption = Wording::shortName(ability).toUpper(),
                           .figure = Wording::withSign(d20.bonus),
                           .note = isCheck ? QString::number(score) : QString(),
                           .tone = toneOf(d20),
                           .spoken = spokenRoll(*row, d20)});
            setLabelText(isCheck ? *m_checksAdded : *m_savesAdded, addedBy(d20));
        }
    }
}

void ChecksPanel::presentSkills() {
    const Sheet& sheet = m_table->character().sheet();
    std::vector<SkillLine> skills = sheet.skills;
    std::ranges::sort(skills, [](const SkillLine& one, const SkillLine& other) {
        return qs(one.entry->name).localeAwareCompare(qs(other.entry->name)) < 0;
    });
    for (const ProficiencyLine& line : sheet.proficiencies) {
        if (line.entry->hasTag(tags::tool))
            skills.push_back({.entry = line.entry, .training = line.training, .bonus = {}});
    }
    while (m_skills.size() < std::ssize(skills)) {
        auto* added = new SkillButton;
        makeRollable(*added);
        m_skillColumn->addWidget(added);
        setTabOrder(m_skills.isEmpty() ? static_cast<QWidget*>(m_saves.back()) : m_skills.back(), added);
        m_skills << added;
    }
    for (std::size_t index = 0; SkillButton* control : std::as_const(m_skills)) {
        const Entry* entry = index < skills.size() ? skills[index].entry : nullptr;
        const ActionRow* row =
            entry != nullptr ? rowOf((entry->hasTag(tags::tool) ? "tool:" : "skill:") + qs(entry->id)) : nullptr;
        if (row != nullptr && row->d20) control->present(*row, *row->d20, skills[index].training);
        control->setVisible(row != nullptr);
        ++index;
    }
    const std::optional<CreatureRow> form = formOf(m_table->character());
    QStringList lines{
        tr("Passive Perception %1").arg(form ? form->line.passivePerception : sheet.stat(stats::passivePerception))};
    lines << (form ? qs(form->line.facts.senses) : Wording::senses(sheet))
          << (form ? qs(form->line.facts.defences) : QString());
    const std::array kinds{std::pair(TraitKind::Resistance, tr("resists %1")),
                           std::pair(TraitKind::Immunity, tr("immune to %1")),
                           std::pair(TraitKind::Vulnerability, tr("vulnerable to %1"))};
    for (const auto& [kind, phrase] : kinds) {
        const auto words = sheet.traits.find(kind);
        if (words == sheet.traits.end()) continue;
        QStringList names;
        for (const std::string& word : words->second) names << Wording::word(word);
        lines << phrase.arg(names.join(", "));
    }
    setLabelText(*m_senses, joinedNonEmpty(lines));
}

}  // namespace sheetwright::gui
