#include <gmock/gmock.h>

#include <QApplication>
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
    click("mode-play");
    click("real-dice");
    click("save:wis");
    fill("faces", "11");
    press(Qt::Key_Return);
    EXPECT_THAT(cardText(), HasSubstr("Wisdom save 17"));
    for (int slot = 0; slot < 2; ++slot) QTest::keyClick(&visible("slots-3"), Qt::Key_Minus);
    EXPECT_EQ(vitals().slots.at(2), 0);
    // 38 hit points.
    fill("amount", "40");
    click("damage");
    click("death-save");
    fill("faces", "1");
    press(Qt::Key_Return);
    EXPECT_THAT(cardText(), HasSubstr("Death save: 1 against DC 13, a failure."));
    EXPECT_EQ(document().character().state.exhaustion, 1);
    screenshot("dying");
    fill("amount", "8");
    click("heal");

    withDialog([&] { click("short-rest"); },
               [&](QWidget& dialog) {
                   for (const char* face : {"3", "8", "1"}) {
                       click("spend-d8", &dialog);
                       fill("faces", face, &dialog);
                       QTest::keyClick(&visible("faces", &dialog), Qt::Key_Return);
                   }
                   EXPECT_FALSE(visible("spend-d8", &dialog).isEnabled());
                   screenshot("short-rest");
                   click("rest", &dialog);
               });
    EXPECT_EQ(vitals().hitDiceInAll, 2);
    EXPECT_EQ(vitals().hitPoints, 8 + 3 + 8 + 1 + (3 * 2));
    click("real-dice");
    gui::TableDice::seed(1);
    withDialog([&] { click("long-rest"); },
               [&](QWidget& dialog) {
                   EXPECT_THAT(visible<QLabel>("preview", &dialog).text().toStdString(),
                               HasSubstr("Hit Dice +3\n3rd-level slots +1\nExhaustion -1"));
                   screenshot("long-rest");
                   click("rest", &dialog);
               });
    EXPECT_EQ(vitals().hitPoints, 26);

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
