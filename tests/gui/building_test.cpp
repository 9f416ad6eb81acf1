#include <QMessageBox>

#include "files/storage.h"
#include "gui/window_driver.h"
#include "sheetwright/building/decisions.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/building/scores.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

using gui::Mark;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Window, BuildsSavesReopensAndExportsAGnomeFighterWizard) {
    press(Qt::Key_N, Qt::ControlModifier);
    click("option-1");
    select("score-int", "14");
    select("score-str", "12");
    select("score-dex", "13");
    click("next");
    take({"rock gnome"});
    screenshot("race");

    click("next");
    take({"Fighter", "Perception", "Survival", "Defense"});
    click("next");
    take({"Soldier", "Dice set"});
    click("next");
    clickRow("decisions", "Bonus feat");
    take({"Tough"});
    clickRow("decisions", "Intelligence");
    take({"Stealth"});
    EXPECT_EQ(clickRow("options", "Arcana").subtitle, "costs 2, with only 1 left");
    screenshot("training");
    clickRow("options", "Elvish", true);

    press(Qt::Key_L, Qt::ControlModifier);
    press(Qt::Key_L, Qt::ControlModifier);
    take({"Champion"});
    press(Qt::Key_L, Qt::ControlModifier);
    take({"Ability Score Improvement", "Dexterity", "Constitution"});
    clickRow("decisions", "Add a level");
    const gui::Row druid = clickRow("options", "Druid", true);
    EXPECT_EQ(druid.mark, Mark::Barred);
    EXPECT_EQ(druid.subtitle, "needs Wisdom 15, you have 10");
    EXPECT_EQ(sheet().level, 4);
    screenshot("class");
    take({"Wizard", "Evoker"});
    press(Qt::Key_L, Qt::ControlModifier);

    clickRow("rail", "Spells");
    take({"Fire Bolt", "Light", "Mage Hand", "Shield", "Sleep", "Identify", "Grease", "Alarm"});
    EXPECT_EQ(clickRow("options", "Charm Person").subtitle, "at least 1 of these must be evocation");
    screenshot("spells");
    take({"Magic Missile", "Thunderwave", "Feather Fall"});
    clickRow("rail", "Equipment");
    screenshot("starting-gear");
    click("take-kit");
    clickRow("rail", "Details");
    fill("name", "Nyx Cogwhistle");

    const QString file = folder.filePath("nyx.sheet.json");
    const Character built = document().character();
    withFile(Qt::Key_S, file);
    press(Qt::Key_W, Qt::ControlModifier);
    ASSERT_EQ(window.currentEditor(), nullptr);
    withFile(Qt::Key_O, file);
    ASSERT_EQ(document().character(), built);
    withFile(Qt::Key_E, folder.filePath("nyx.pdf"));

    const Outcome check = cli({"check", file});
    EXPECT_EQ(check.status, 0) << check.out;
    // AC: chain mail 16, shield 2, Defense 1, Small 1. Hit points: 10 + 3 x 6 + 2 x 4, Constitution 6 x 2, Tough 12.
    EXPECT_THAT(textOfPdf(folder.filePath("nyx.pdf")),
                AllOf(HasSubstr("Nyx Cogwhistle"), HasSubstr("Fighter 4 (Champion) / Wizard 2 (School of Evocation)"),
                      HasSubstr("Armor Class 20"), HasSubstr("Hit points 60"), HasSubstr("Intelligence +3 16"),
                      HasSubstr("+5 Stealth"), HasSubstr("save DC 14")));
}

TEST_F(Window, UndoAndRedoStepThroughLevels) {
    load(humanFighter(2));
    press(Qt::Key_L, Qt::ControlModifier);
    press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(document().character(), humanFighter(2));
    clickRow("rail", "Race");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(sheet().level, 3);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(window.isWindowModified());
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(sheet().level, 3);
}

TEST_F(Window, AsksBeforeDiscardingChanges) {
    load(humanFighter());
    press(Qt::Key_L, Qt::ControlModifier);

    withDialog([&] { window.close(); }, pressing(QMessageBox::Cancel));
    EXPECT_TRUE(window.isVisible());
    withDialog([&] { window.close(); }, pressing(QMessageBox::Save));
    EXPECT_EQ(loadCharacter(folder.filePath("hero.sheet.json")), humanFighter(2));
}

TEST_F(Window, ABadFileGetsAMessageAndStaysUntouched) {
    const QString path = folder.filePath("new.sheet.json");
    const QByteArray bytes = R"({"format": "sheetwright-sheet", "version": 9})";
    saveBytes(path, bytes);
    withDialog([&] { window.open(path); },
               [](QWidget& box) {
                   EXPECT_THAT(qobject_cast<QMessageBox*>(&box)->text().toStdString(),
                               HasSubstr("new.sheet.json: /version: version 9 was written by a newer"));
                   box.close();
               });
    EXPECT_EQ(window.currentEditor(), nullptr);
    EXPECT_EQ(readText(path), bytes.toStdString());
}

TEST_F(Window, TheBooksSpellingsFindTheirArchetypes) {
    for (const auto& [classId, spelling, id] : {std::tuple{"sorcerer", "Greenblooded", "greenheart"},
                                                {"sorcerer", "elementalist", "elemental-bloodline"},
                                                {"monk", "KENSAÏ", "way-of-the-kensei"},
                                                {"fighter", "Purple Dragon Knight", "warlord"}}) {
        press(Qt::Key_N, Qt::ControlModifier);
        document().send({}, SetScores{{{15, 14, 13, 12, 10, 8}}});
        document().send({}, TakeOptions{"/race", {"human"}});
        for (int level = 1; level <= 3; ++level) document().send({}, LevelUp{classId});
        window.currentEditor()->goToStep(Step::Class,
                                         std::ranges::find(sheet().choices, "archetype", &ChoiceLine::kind)->path);
        take({spelling});
        EXPECT_EQ(sheet().classes.front().archetype, library.rulebook().find(Kind::Archetype, id));
    }
}

TEST_F(Window, AnEarlyChangeKeepsWhatHoldsAndFlagsTheRest) {
    Character gnome = characterOf("deep-gnome", {15, 14, 13, 12, 10, 8}, {{"fighter", 6}});
    gnome.levels[3].choices["feat"] = {"svirfneblin-magic"};
    gnome.levels[5].choices["feat"] = {"alert"};
    load(gnome);
    clickRow("rail", "Race");
    take({"Half-Orc"});
    EXPECT_EQ(document().character().levels, gnome.levels);
    EXPECT_EQ(clickRow("rail", "Class").mark, Mark::Wrong);
    clickRow("rail", "Review");
    screenshot("review");
    clickRow("todos", "Level 4, Svirfneblin Magic");
    click("resolve");
    take({"Tough"});
    EXPECT_THAT(problemsOf(document().evaluation()), IsEmpty());
}

TEST_F(Window, AnOptionIsPreviewedBeforeItIsTaken) {
    Character fighter = humanFighter();
    fighter.inventory = {itemOf("chain-mail", true)};
    load(fighter);
    clickRow("decisions", "Fighting Style");
    clickRow("options", "Defense");
    EXPECT_THAT(textOf("detail").toStdString(), HasSubstr("Armor Class 16 → 17"));
    clickRow("options", "Archery");
    EXPECT_THAT(textOf("detail").toStdString(), HasSubstr("† An opening shot replaces the +2 to hit."));
    EXPECT_FALSE(document().modified());
}

}  // namespace
}  // namespace sheetwright::test
