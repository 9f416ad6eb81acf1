#include "gui/builder/level_menus.h"

#include <QMenu>

#include "gui/document/table_dice.h"
#include "gui/kit/widgets.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/building/guide.h"
#include "sheetwright/building/levels.h"

namespace sheetwright::gui {
namespace {

QMenu* newLevelMenu(QWidget& anchor) {
    auto* menu = named(new QMenu(&anchor), "level-menu", anchor.accessibleName());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void openUnder(QMenu& menu, const QWidget& anchor) { menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft())); }

QAction* addLevelAction(QMenu& menu, const QString& text, const std::function<void()>& action, bool ticked = false) {
    QAction* added = menu.addAction(text);
    added->setCheckable(ticked);
    added->setChecked(ticked);
    QObject::connect(added, &QAction::triggered, &menu, action);
    return added;
}

int levelsReached(const Character& character) { return static_cast<int>(character.levels.size()); }

}  // namespace

std::string LevelMenus::levelUp(Document& document) {
    const Character& character = document.character();
    if (character.levels.empty() && character.planned.empty()) return "/levels/0";
    document.send(tr("Level up"), LevelUp{});
    return firstPlaceOfLevel(document.evaluation(), std::max(1, levelsReached(document.character())));
}

void LevelMenus::showGoTo(QWidget& anchor, Document& document, const Lead& lead) {
    QMenu* menu = newLevelMenu(anchor);
    for (int level = 1; level <= document.character().campaign.levelCap; ++level) {
        const auto go = [&document, lead, level] {
            if (document.send(tr("Go to level %1").arg(level), GoToLevel{level})) lead({});
        };
        addLevelAction(*menu, tr("Level %1").arg(level), go, level == levelsReached(document.character()));
    }
    openUnder(*menu, anchor);
}

void LevelMenus::showMore(QWidget& anchor, Document& document, const Lead& lead) {
    const Timeline timeline = timelineOf(document.evaluation());
    const int reached = levelsReached(document.character());
    QMenu* menu = newLevelMenu(anchor);
    addLevelAction(*menu, tr("Level up"), [&document, lead] { lead(levelUp(document)); });
    addLevelAction(*menu, tr("Level down"), [&document] { document.send(tr("Level down"), LevelDown{}); });
    menu->addSeparator();

    QMenu* plan = menu->addMenu(tr("Plan up to"));
    plan->setEnabled(timeline.plannableUpTo > 0);
    const int firstUnplanned = static_cast<int>(timeline.rows.size()) + 1;
    for (int level = firstUnplanned; level <= timeline.plannableUpTo; ++level) {
        addLevelAction(*plan, tr("Level %1").arg(level), [&document, lead, level, firstUnplanned] {
            if (document.send(tr("Plan levels"), PlanUpTo{level}))
                lead(levelPath(document.character(), firstUnplanned));
        });
    }
    const auto dropPlan = [&document, reached] { document.send(tr("Drop planned levels"), DropPlanFrom{reached + 1}); };
    addLevelAction(*menu, tr("Drop planned levels"), dropPlan)->setEnabled(!document.character().planned.empty());
    menu->addSeparator();

    const bool counts = document.character().experience.has_value();
    const auto counting = [&document](bool on) {
        return [&document, on] { document.send(tr("Experience"), CountExperience{on}); };
    };
    addLevelAction(*menu, tr("Count experience"), counting(true), counts);
    addLevelAction(*menu, tr("Milestones: the DM says when"), counting(false), !counts);
    openUnder(*menu, anchor);
}

QList<ChipRow::Item> LevelMenus::chipsOf(const Character& character, const Decision& level) {
    QList<ChipRow::Item> chips;
    if (level.picks.empty()) return chips;
    // A roll that should not be there can still be taken away.
    if (level.hitDieSides > 0 || level.hitDie) {
        const QString text = level.hitDie ? tr("Hit points: rolled %1").arg(*level.hitDie) : tr("Hit points: fixed");
        chips.append({.key = "hit-points", .face = {.text = text, .icon = "dice-6"}});
    }
    const auto add = [&](const char* key, const QString& text, const char* iconName) {
        chips.append({.key = key, .face = {.text = text, .tone = Tone::Accent, .icon = iconName}});
    };
    const int reached = levelsReached(character);
    if (level.level == reached + 1) add("take-level", tr("Take this level"), "arrow-up");
    if (level.planned) add("drop-plan", tr("Drop the plan from here"), "close");
    if (level.level == reached && reached > 1) add("drop-level", tr("Level down"), "arrow-down");
    return chips;
}

void LevelMenus::follow(const QString& key, QWidget& anchor, Document& document, const Decision& level,
                        const Lead& lead) {
    if (key == "hit-points") showHitPoints(anchor, document, level);
    if (key == "take-level") lead(levelUp(document));
    if (key == "drop-plan") document.send(tr("Drop planned levels"), DropPlanFrom{level.level});
    if (key == "drop-level") document.send(tr("Level down"), LevelDown{});
}

void LevelMenus::showHitPoints(QWidget& anchor, Document& document, const Decision& level) {
    const auto set = [&document, number = level.level](std::optional<int> roll) {
        document.send(tr("Set the Hit Die roll"), SetHitDie{.level = number, .roll = roll});
    };
    const int sides = level.hitDieSides;
    QMenu* menu = newLevelMenu(anchor);
    addLevelAction(*menu, tr("The fixed value"), [set] { set(std::nullopt); }, !level.hitDie);
    if (sides > 0) {
        addLevelAction(*menu, tr("Roll a d%1").arg(sides), [&anchor, &document, set, sides] {
            const Dice die{.count = 1, .sides = sides};
            if (const std::optional<int> roll = TableDice::total(&anchor, document.evaluation(), die)) set(roll);
        });
        menu->addSeparator();
    }
    for (int face = 1; face <= sides; ++face)
        addLevelAction(*menu, tr("I rolled %1").arg(face), [set, face] { set(face); }, level.hitDie == face);
    openUnder(*menu, anchor);
}

}  // namespace sheetwright::gui
