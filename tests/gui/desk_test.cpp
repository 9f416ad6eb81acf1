#include <gmock/gmock.h>

#include <QInputDialog>
#include <QTest>

#include "gui/window_driver.h"

namespace sheetwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(Window, TheDmChecksApprovesAndSeesWhatChanged) {
    const QString file = folder.filePath("kethra.sheet.json");
    Character kethra = example("fighter");
    kethra.levels[1].hitDie = 4;
    saveCharacter(file, kethra);
    saveBytes(folder.filePath("broken.sheet.json"), "{");
    const auto shows = [&](const std::string& text) {
        return QTest::qWaitFor([&] { return rowsOf("members").find(text) != std::string::npos; });
    };
    drop({folder.path()});
    ASSERT_TRUE(shows("not yet approved"));
    EXPECT_THAT(rowsOf("members"), HasSubstr("Cannot be read"));
    clickRow("members", "Kethra");
    click("approve");
    EXPECT_EQ(clickRow("members", "Kethra").trailing, "approved");
    EXPECT_EQ(loadCharacter(file), kethra);

    kethra.name = "Kethra the Bold";
    kethra.levels[1].hitDie = 11;
    kethra.levels.emplace_back().classId = "fighter";
    kethra.levels.back().choices["feat"] = {"alert"};
    kethra.changes.push_back({.afterLevel = 8,
                              .swap = "",
                              .event = "",
                              .effects = "[]",
                              .label = "Wings",
                              .note = "",
                              .choices = {},
                              .other = {}});
    saveCharacter(file, kethra);
    ASSERT_TRUE(shows("1 problem"));
    EXPECT_THAT(rowsOf("findings"),
                AllOf(HasSubstr("Level 2, Fighter: 11 is not a roll of a d10 | Rule: Hit Points. Use the fixed value"),
                      HasSubstr("Edits to the past |  | \nLevel 2: the hit die went from 4 to 11"),
                      HasSubstr("Level 8: took Alert"), HasSubstr("not approved")));
    screenshot("desk");
    clickRow("findings", "Level 2, Fighter");
    withDialog([&] { click("findings-0"); },
               [](QWidget& dialog) {
                   qobject_cast<QInputDialog*>(&dialog)->setTextValue("I saw it");
                   qobject_cast<QInputDialog*>(&dialog)->accept();
               });
    EXPECT_EQ(clickRow("members", "Kethra").trailing, "the past was edited");
    click("approve");

    command("close");
    command("desk");
    ASSERT_TRUE(shows("| approved"));
    clickRow("members", "Kethra");
    EXPECT_THAT(rowsOf("findings"), HasSubstr("Waived: I saw it"));
}

TEST_F(Window, ACampaignIsEditedHandedOutAndNarrowsTheBuilder) {
    const QString file = folder.filePath("north.campaign.json");
    command("desk");
    clickTab("desk-tabs", 2);
    clickRow("packs", "Example", true);
    fill("ban-search", "drow");
    clickRow("bans", "Dark Elf", true);
    fill("level-cap", "5");
    withDialog([&] { click("save-campaign"); }, [&](QWidget& dialog) { chooseFile(dialog, file); });

    command("new");
    withDialog([&] { command("join"); }, [&](QWidget& dialog) { chooseFile(dialog, file); });
    click("rail-race");
    EXPECT_EQ(clickCard("options", "Dark Elf").line, "Banned in this campaign");
    take({"Mirefolk"});
    click("rail-class");
    take({"Fighter"});
    command("level-up");
    command("level-up");
    take({"Lantern Guard"});
    command("finish");
    for (int level = 0; level < 5; ++level) command("level-up");
    EXPECT_EQ(sheet().level, 5);
    EXPECT_TRUE(sheet().legal());
    EXPECT_GE(sheet().stat("speed.swim"), 20);
    EXPECT_EQ(sheet().stat("short_rests"), 3);
    command("sheet");
    EXPECT_THAT(textOf("sheet").toStdString(), HasSubstr("Flare"));
}

TEST_F(Window, TheReferenceSearchesLinksAndListsChanges) {
    command("reference");
    fill("reference-search", "PARALYZED");
    EXPECT_THAT(textOf("reference-text").toStdString(),
                AllOf(testing::StartsWith("Paralyzed"), HasSubstr("See also Incapacitated")));
    fill("reference-search", "life domain");
    EXPECT_THAT(textOf("reference-text").toStdString(), HasSubstr("level 1 Bless, Cure Wounds level 3 Lesser"));
    fill("reference-search", "");
    select("reference-scope", "What the companion changes: Warlock");
    EXPECT_THAT(cardsOf("reference-results"), AllOf(HasSubstr("Hexblade"), testing::Not(HasSubstr("Second Wind"))));
}

TEST_F(Window, EveryPageFitsAtTheDesk) {
    drop({shippedPath("examples")});
    ASSERT_TRUE(QTest::qWaitFor([&] { return !rowsOf("members").empty(); }));
    for (int tab = 0; tab < visible<QTabWidget>("desk-tabs").count(); ++tab) {
        clickTab("desk-tabs", tab);
        expectToFit(QString("desk-%1").arg(tab));
    }
}

TEST_F(Window, TheScreenHasThePartysNumbersAndRollsFalls) {
    saveCharacter(folder.filePath("a.sheet.json"), humanFighter());
    drop({folder.path()});
    ASSERT_TRUE(QTest::qWaitFor([&] { return !rowsOf("members").empty(); }));
    clickTab("desk-tabs", 3);
    EXPECT_THAT(textOf("screen").toStdString(), HasSubstr("Unnamed character 3 min 2 rounds 10"));
    fill("fall-feet", "500");
    click("roll-fall");
    EXPECT_THAT(visible<QLabel>("damage-rolled").text().toStdString(), testing::StartsWith("20d6: "));
}

}  // namespace
}  // namespace sheetwright::test
