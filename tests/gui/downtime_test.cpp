#include <gmock/gmock.h>

#include <QLabel>

#include "gui/document/table_dice.h"
#include "gui/kit/meter.h"
#include "gui/window_driver.h"

namespace sheetwright::test {
namespace {

const gui::Meter& meterIn(const QWidget& widget) { return dynamic_cast<const gui::Meter&>(widget); }

Character idlerWith(int gold) {
    Character idler = humanFighter();
    idler.purse = {{"gp", gold}};
    return idler;
}

TEST_F(Window, ListsOpenActivitiesFirstAndSaysWhatLocksTheOthers) {
    load(idlerWith(500));
    click("mode-downtime");
    const QList<gui::Card> cards = visible<gui::CardView>("activities").shownCards();
    EXPECT_TRUE(std::ranges::is_partitioned(
        cards, [](const gui::Card& card) { return card.state != gui::Card::State::Locked; }));
    EXPECT_THAT(clickCard("activities", "Brewing").line.toLower().toStdString(), testing::HasSubstr("herbalism kit"));
    EXPECT_FALSE(visible("spend-time").isEnabled());
    EXPECT_FALSE(visible("add-to-plan").isEnabled());
    EXPECT_EQ(clickCard("activities", "Selling").state, gui::Card::State::Locked);
}

TEST_F(Window, ShowsTheDcsTheOddsAndTheExpectedGainOfAWeek) {
    load(idlerWith(500));
    click("mode-downtime");
    clickCard("activities", "Crime");
    select("option", "A minor noble");
    EXPECT_EQ(visible<QLabel>("checks-3-figure").text().toStdString(), "DC 20");
    double sum = 0;
    for (const char* bar : {"odds-1-bar", "odds-2-bar", "odds-3-bar", "odds-4-bar"})
        sum += meterIn(visible(bar)).face().share;
    EXPECT_NEAR(sum, 1, 1e-9);
    EXPECT_THAT(visible<QLabel>("gain-1-figure").text().toStdString(), testing::EndsWith(" gp"));
}

TEST_F(Window, CarriesOutAPlanAsOneStepAndKeepsTheWeeksThatWereRefused) {
    load(idlerWith(170));
    click("mode-downtime");
    fill("party", "0");
    clickCard("activities", "Research");
    fill("weeks", "2");
    click("add-to-plan");
    clickCard("activities", "Gambling");
    click("add-to-plan");
    click("plan-remove");
    clickCard("activities", "Resting");
    click("add-to-plan");
    click("plan-earlier");
    EXPECT_EQ(visible<QLabel>("plan-total").text().toStdString().substr(0, 16), "In all, up to 30");
    EXPECT_THAT(visible<QLabel>("plan-total").text().toStdString(), testing::HasSubstr("260 gp. That is more"));

    const Character before = document().character();
    click("follow-plan");
    EXPECT_EQ(document().character().state.day, 20);
    EXPECT_EQ(copperIn(document().character().purse), 3000);
    EXPECT_THAT(textOf("log").toStdString(), testing::StartsWith("It stops there: Research"));
    EXPECT_THAT(textOf("log").toStdString(), testing::HasSubstr("Days 11 to 20"));
    EXPECT_THAT(cardsOf("plan"), testing::MatchesRegex("Research[^\n]*10 day[^\n]*120 gp\n"));
    document().undoStack().undo();
    EXPECT_EQ(document().character(), before);
    EXPECT_EQ(textOf("log").toStdString(), "");
}

TEST_F(Window, SpendsAWeekByKeysAlone) {
    load(idlerWith(50));
    click("mode-downtime");
    tabTo("activity-search");
    type("resting");
    press(Qt::Key_Return);
    tabTo("spend-time");
    press(Qt::Key_Space);
    EXPECT_EQ(copperIn(document().character().purse), 3000);
}

TEST_F(Window, GoesOnWithAProjectAndPaysOffADebt) {
    Character pupil = idlerWith(500);
    pupil.state.projects = {{.activity = "training", .done = 10, .needed = 90}};
    pupil.state.counters["debt"] = 30;
    load(pupil);
    click("mode-downtime");
    click("projects-1-go-on");
    click("spend-time");
    EXPECT_EQ(visible<QLabel>("projects-1-figure").text().toStdString(), "20 of 90 days");
    int debt = 1;
    while (!visible<QLabel>(QString("counters-%1-title").arg(debt)).text().startsWith("Debt")) ++debt;
    click(QString("counters-%1-settle").arg(debt));
    EXPECT_EQ(copperIn(document().character().purse), 37'000);
    click("projects-1-give-up");
    EXPECT_TRUE(document().character().state.projects.empty());
}

TEST_F(Window, EveryPageFitsDowntime) {
    Character smith = idlerWith(2500);
    smith.state.projects = {
        {.activity = "crafting-mundane", .item = "breastplate", .done = 60, .needed = 160, .daysPercent = 500}};
    load(smith);
    gui::TableDice::seed(2);
    click("mode-downtime");
    const auto choose = [&](const char* id) {
        auto& cards = visible<gui::CardView>("activities");
        cards.setCurrentIndex(cards.indexOfKey(id));
    };
    for (const char* id : {"research", "stronghold", "crafting-magic"}) {
        choose(id);
        expectToFit(QString("downtime-") + id);
    }
    choose("buying");
    fill("stake", "1000");
    click("spend-time");
    for (const char* id : {"buying", "carousing", "crime"}) {
        choose(id);
        click("add-to-plan");
    }
    expectToFit("downtime");
}

TEST_F(Window, SellsTheMagicWeaponThatWasChosen) {
    Character seller = humanFighter();
    seller.purse["gp"] = 500;
    for (const char* weapon : {"longsword", "rapier"}) seller.inventory.emplace_back(itemOf(weapon)).magic = "weapon-1";
    load(seller);
    const std::string kept = sheet().items.front().name;
    click("mode-downtime");
    clickCard("activities", "Selling");
    select("subject", QString::fromStdString(sheet().items.back().name));
    fill("party", "0");
    screenshot("selling");
    click("spend-time");
    click("offers-1-accept");
    ASSERT_EQ(sheet().items.size(), 1);
    EXPECT_EQ(sheet().items.front().name, kept);
}

TEST_F(Window, EndsTheSlowdownOfAProject) {
    Character smith = humanFighter();
    smith.state.projects = {
        {.activity = "crafting-mundane", .item = "breastplate", .done = 10, .needed = 160, .daysPercent = 500}};
    load(smith);
    click("mode-downtime");
    EXPECT_DOUBLE_EQ(meterIn(visible("projects-1-bar")).face().share, 10.0 / 160);
    screenshot("slowed");
    click("projects-1-end-slowdown");
    EXPECT_EQ(document().character().state.projects.front().needed, 40);
}

}  // namespace
}  // namespace sheetwright::test
