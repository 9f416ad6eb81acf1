#include "gui/builder/levels_page.h"

#include "sheetwright/building/experience.h"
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
    connect(m_tracksExperience, &QCheckBox::clicked, this,
            [this](bool on) { this->document().send(tr("Experience"), CountExperience{on}); });
    connect(m_experience, &QSpinBox::valueChanged, this,
            [this](int total) { this->document().send(tr("Experience"), SetExperience{total}); });
}

ActionRow LevelsPage::rowOf(const Timeline::Row& level) {
    const Sheet& sheet = level.planned ? document().evaluation().plan().sheet() : document().sheet();
    ActionRow row{
        {.title = tr("Level %1: %2 %3")
                      .arg(QString::number(level.level), qs(level.className), QString::number(level.classLevel)),
         .subtitle = gainsAt(sheet, level.level).join(", "),
         .trailing = level.planned ? tr("planned") : QString(),
         .mark = level.planned ? Mark::Optional : Mark::Done}};
    if (row.row.subtitle.isEmpty()) row.row.subtitle = tr("Hit points, and more of what the class already has");
    if (level.problem) {
        row.row.mark = Mark::Wrong;
        row.row.subtitle = Wording::problem(*level.problem);
    }
    if (level.level == document().sheet().level + 1)
        row.actions.append({tr("Take this level"), [this] { Q_EMIT levelUp(); }});
    const std::string path = levelPath(document().character(), level.level);
    row.actions.append({tr("Its choices"), [this, path] { Q_EMIT goToStep(Step::Class, path); }});
    const auto drop = [this, from = level.level] { document().send(tr("Drop planned levels"), DropPlanFrom{from}); };
    if (level.planned) row.actions.append({tr("Drop the plan from here"), drop});
    return row;
}

ActionRow LevelsPage::planningRow(int level, int highest) {
    const auto planning = [this](int upTo) {
        return [this, upTo] { document().send(tr("Plan levels"), PlanUpTo{upTo}); };
    };
    const std::string path = levelPath(document().character(), level);
    return {
        {.title = tr("Plan level %1").arg(level), .subtitle = tr("Try out what lies ahead; the sheet stays as it is.")},
        {{tr("In the same class"), planning(level)},
         {tr("In another class"), [this, path] { Q_EMIT goToStep(Step::Class, path); }},
         {tr("Up to level %1").arg(highest), planning(highest)}}};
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
    const Timeline timeline = timelineOf(document().evaluation());
    for (const Timeline::Row& level : timeline.rows) rows << rowOf(level);
    if (rows.isEmpty()) {
        rows.append({{.title = tr("Choose a class"), .mark = Mark::Open},
                     {{tr("Go there"), [this] { Q_EMIT goToStep(Step::Class, ""); }}}});
    } else if (timeline.plannableUpTo > 0) {
        rows << planningRow(static_cast<int>(timeline.rows.size()) + 1, timeline.plannableUpTo);
    }
    m_timeline->setRows(std::move(rows));
}

}  // namespace sheetwright::gui
