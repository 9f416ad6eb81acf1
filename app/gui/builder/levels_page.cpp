#include "gui/builder/levels_page.h"

#include <span>

#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

QStringList gainsAt(const Sheet& sheet, int level) {
    QStringList gains;
    for (const FeatureLine& feature : sheet.features) {
        if (feature.gainedAt == level) gains << qs(feature.entry->name);
    }
    for (const ChoiceLine& choice : sheet.choices) {
        if (choice.level != level || choice.purpose == ChoicePurpose::Drop) continue;
        for (const std::string& name : choice.pickNames) gains << qs(name);
        if (choice.room > 0 && !choice.optional) gains.prepend(Wording::openChoice(choice));
    }
    gains.removeDuplicates();
    return gains;
}

}  // namespace

LevelsPage::LevelsPage(Document& document)
    : Page(document),
      m_tracksExperience(tickField("track-experience", tr("Count experience"))),
      m_experience(numberField("experience", tr("Experience"), 0, 9'999'999)),
      m_progress(plainLabel({}, "muted")),
      m_timeline(new ActionList("timeline", tr("Levels"))) {
    m_experience->setKeyboardTracking(false);
    m_experience->setSuffix(tr(" XP"));
    QHBoxLayout* top = sideBySide({m_tracksExperience, m_experience});
    top->addWidget(m_progress, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_timeline);
    setFocusProxy(m_timeline);
    connect(m_tracksExperience, &QCheckBox::clicked, this, &LevelsPage::setExperience);
    connect(m_experience, &QSpinBox::valueChanged, this, &LevelsPage::setExperience);
}

void LevelsPage::setExperience() {
    Character character = document().character();
    const int gained = m_experience->value() - character.experience.value_or(0);
    if (m_tracksExperience->isChecked() && gained != 0) character = afterExperience(document().evaluation(), gained);
    character.experience = m_tracksExperience->isChecked() ? std::optional(m_experience->value()) : std::nullopt;
    document().edit(tr("Experience"), std::move(character));
}

ActionRow LevelsPage::rowOf(std::size_t index) {
    const std::size_t reached = document().character().levels.size();
    const bool planned = index >= reached;
    const Evaluation& plan = document().plan();
    const auto& levels = plan.character().levels;
    const Level& level = levels[index];
    const Entry* ofClass = plan.rulebook().find(Kind::Class, level.classId);
    const auto inClass = std::ranges::count(std::span(levels).first(index + 1), level.classId, &Level::classId);
    const std::string number = std::to_string(index);
    ActionRow row{
        {.title = tr("Level %1: %2 %3")
                      .arg(QString::number(index + 1), qs(ofClass != nullptr ? ofClass->name : level.classId),
                           QString::number(inClass)),
         .subtitle = gainsAt(planned ? plan.sheet() : document().sheet(), static_cast<int>(index) + 1).join(", "),
         .trailing = planned ? tr("planned") : QString(),
         .mark = planned ? Mark::Optional : Mark::Done}};
    if (row.row.subtitle.isEmpty()) row.row.subtitle = tr("Hit points, and more of what the class already has");
    for (const Problem& problem : plan.sheet().problems) {
        if (!(problem.path + "/").starts_with("/levels/" + number + "/")) continue;
        row.row.mark = Mark::Wrong;
        row.row.subtitle = Wording::problem(problem);
    }
    if (index == reached) row.actions.append({tr("Take this level"), [this] { Q_EMIT levelUp(); }});
    row.actions.append({tr("Its choices"), [this, planned, number] {
                            Q_EMIT goTo(Step::Class, std::string(planned ? plannedPrefix : "/levels/") + number);
                        }});
    if (!planned) return row;
    row.actions.append({tr("Drop the plan from here"), [this, kept = index - reached] {
                            Character character = document().character();
                            character.planned.resize(kept);
                            document().edit(tr("Drop planned levels"), std::move(character));
                        }});
    return row;
}

void LevelsPage::refresh() {
    const Character& character = document().character();
    const QSignalBlocker quiet(m_experience);
    m_tracksExperience->setChecked(character.experience.has_value());
    m_experience->setVisible(character.experience.has_value());
    m_experience->setValue(character.experience.value_or(0));
    const int needed = document().sheet().stat(stats::nextLevelXp);
    QString progress = hasEarnedLevel(document().evaluation())
                           ? tr("The next level is earned; a long rest brings it.")
                           : tr("The next level needs %1 XP.").arg(QLocale().toString(needed));
    if (!character.experience) progress = tr("Milestones: the DM says when a level is earned.");
    m_progress->setText(needed > 0 ? progress : QString());
    QList<ActionRow> rows;
    const std::size_t count = character.levels.size() + character.planned.size();
    for (std::size_t index = 0; index < count; ++index) rows << rowOf(index);
    if (count == 0) {
        rows.append({{.title = tr("Choose a class"), .mark = Mark::Open},
                     {{tr("Go there"), [this] { Q_EMIT goTo(Step::Class, ""); }}}});
    } else if (std::cmp_less(count, character.campaign.levelCap)) {
        const auto plan = [this](std::size_t until) {
            Character merged = withPlanTaken(document().character());
            while (merged.levels.size() < until) merged = withNextLevel(std::move(merged));
            document().edit(tr("Plan levels"), withPlanAfter(std::move(merged), document().character().levels.size()));
        };
        const auto cap = static_cast<std::size_t>(character.campaign.levelCap);
        rows.append({{.title = tr("Plan level %1").arg(count + 1),
                      .subtitle = tr("Try out what lies ahead; the sheet stays as it is.")},
                     {{tr("In the same class"), [=] { plan(count + 1); }},
                      {tr("In another class"),
                       [this, count] { Q_EMIT goTo(Step::Class, std::string(plannedPrefix) + std::to_string(count)); }},
                      {tr("Up to level %1").arg(cap), [=] { plan(cap); }}}});
    }
    m_timeline->setRows(std::move(rows));
}

}  // namespace sheetwright::gui
