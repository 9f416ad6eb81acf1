#include <gmock/gmock.h>

#include <QApplication>
#include <QInputDialog>
#include <QLabel>
#include <QTest>

#include "gui/document/table_dice.h"
#include "gui/kit/tile.h"
#include "gui/window_driver.h"
#include "wording/wording.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;

TEST_F(Window, PlaysAFightBothRestsAndAMonthOfDowntime) {
    Character cleric = characterOf("human", {14, 10, 13, 12, 15, 8}, {{"cleric", 5}});
    cleric.purse["gp"] = 500;
    load(cleric);
    const auto vitals = [&] { return vitalsOf(document().evaluation()); };
    const auto typing = [](int face) {
        return [face](QWidget& dialog) {
            qobject_cast<QInputDialog*>(&dialog)->setTextValue(QString::number(face));
            qobject_cast<QInputDialog*>(&dialog)->accept();
        };
    };
    click("mode-play");
    select("dice", "I roll");
    withDialog([&] { clickRow("rolls", "Wisdom save"); }, typing(11));
    EXPECT_THAT(textOf("log").toStdString(), HasSubstr("Wisdom save: 17"));
    clickTab("play-tabs", 1);
    clickRow("spells", "Level 3 slots");
    click("spells-0");
    click("spells-0");
    click("spells-0");
    EXPECT_THAT(textOf("log").toStdString(), HasSubstr("No spell slot of level 3 is left."));
    // 38 hit points.
    fill("amount", "40");
    click("damage");
    withDialog([&] { click("death-save"); }, typing(1));
    EXPECT_EQ(document().character().state.exhaustion, 1);
    screenshot("dying");
    fill("amount", "8");
    click("heal");

    select("dice", "Roll for me");
    gui::TableDice::seed(1);
    withDialog([&] { click("short-rest"); },
               [&](QWidget& dialog) {
                   fill("hit-dice", "4", &dialog);
                   EXPECT_FALSE(visible("rest", &dialog).isEnabled());
                   fill("hit-dice", "3", &dialog);
                   click("rest", &dialog);
               });
    EXPECT_EQ(vitals().hitDiceInAll, 2);
    const int rested = vitals().hitPoints;
    EXPECT_GE(rested, 8 + (3 * 3));
    withDialog([&] { click("long-rest"); },
               [&](QWidget& dialog) {
                   EXPECT_THAT(visible<QLabel>("preview", &dialog).text().toStdString(),
                               HasSubstr("Hit Dice 2 → 5\nLevel 3 slots 0 → 1\nExhaustion 1 → 0"));
                   screenshot("long-rest");
                   click("rest", &dialog);
               });
    EXPECT_EQ(vitals().hitPoints, rested);

    click("mode-downtime");
    clickCard("activities", "Gambling");
    EXPECT_EQ(visible<gui::Tile>("week-living").face().figure.toStdString(), "20 gp");
    screenshot("gambling");
    click("spend-time");
    clickCard("activities", "Honest work");
    fill("weeks", "2");
    const Character before = document().character();
    click("spend-time");
    screenshot("downtime-results");
    EXPECT_EQ(document().character().state.day, 31);
    document().undoStack().undo();
    EXPECT_EQ(document().character(), before);
    document().undoStack().redo();

    const Character played = document().character();
    command("save");
    command("close");
    window.open(folder.filePath("hero.sheet.json"));
    EXPECT_EQ(document().character(), played);
    std::vector<std::string> types(played.journal.size());
    std::ranges::transform(played.journal, types.begin(), &JournalEntry::type);
    EXPECT_THAT(types, testing::ElementsAre("fight", "short-rest", "long-rest", "downtime", "downtime", "downtime"));
}

TEST_F(Window, BuysAMagicItemThatTheWeekTurnedUp) {
    Character buyer = humanFighter();
    buyer.purse["gp"] = 900'000;
    load(buyer);
    gui::TableDice::seed(2);
    click("mode-downtime");
    clickCard("activities", "Buying");
    fill("stake", "1000");
    fill("party", "0");
    click("spend-time");
    click("offers-1-haggle");
    screenshot("deals");
    const QString price = visible<QLabel>("offers-1-figure").text();
    click("offers-1-accept");
    ASSERT_EQ(sheet().items.size(), 1);
    EXPECT_EQ(Wording::price(-document().character().journal.back().copper), price);
    document().undoStack().undo();
    EXPECT_EQ(visible<QLabel>("offers-1-figure").text(), price);
}

}  // namespace
}  // namespace sheetwright::test
