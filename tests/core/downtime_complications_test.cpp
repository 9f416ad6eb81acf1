// The townsman has Arcana and his tools at +4, Perception and Insight at +0, and Persuasion at -1.

#include "core/downtime_week.h"
#include "sheetwright/campaign/party.h"

namespace sheetwright::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

TEST_F(DowntimeWeek, OnlyTheWorstSlowdownCountsAndItCanBeEnded) {
    give(R"([{"spells": ["mass-heal"], "ability": "int"}])");
    const Plan scroll = planAbout("scribing", {.spell = "mass-heal"});
    EXPECT_EQ(refused(EndSlowdown{}), Cause::NoSlowdown);
    EXPECT_EQ(spendWith(scroll, 7, 10).left, 490 * 2);
    // The week at half pace did 5 days of work.
    EXPECT_EQ(spendWith(scroll, 6, 10).left, 485 * 5);
    EXPECT_EQ(spendWith(scroll, 6, 10).left, 483 * 5);
    EXPECT_EQ(spendWith(scroll, 7, 10).left, 481 * 5);
    send(EndSlowdown{});
    EXPECT_EQ(spendWith(scroll, 0, 10).left, 471);
    EXPECT_EQ(gained(), -50'000 - (5 * 20));
}

TEST_F(DowntimeWeek, ASlowdownCutsTheWeeklyWorkOnAMagicItem) {
    const Plan bag = planAbout("crafting-magic", {.magic = "bag-of-holding"});
    EXPECT_EQ(spendWith(bag, 6, 5).left, 800);
    EXPECT_EQ(spendWith(bag, 7, 5).left, 800 - 40);
    EXPECT_EQ(spendWith(bag, 0, 11).left, 760 - 100);
    send(EndSlowdown{state().projects.front()});
    EXPECT_EQ(spendWith(bag, 0, 5).left, 660 - 200);
}

TEST_F(DowntimeWeek, ASlowdownLeavesFinishedWorkFinished) {
    EXPECT_EQ(spendWith(planAbout("scribing", {.spell = "identify"}), 6, 10).items,
              (Tally{{"spell-scroll-1st-level", 1}}));
    EXPECT_EQ(spendWith(planOf("brewing", "greater-healing"), 7, 10).items, (Tally{{"potion-of-greater-healing", 1}}));
    EXPECT_EQ(spendWith(planAbout("crafting-mundane", {.item = "dagger"}), 6, 10).items, (Tally{{"dagger", 1}}));
    EXPECT_THAT(state().projects, IsEmpty());
}

TEST_F(DowntimeWeek, AHiddenFlawOrPowerRepeatsTheCheckOfTheWorkAtDc20) {
    const Plan bag = planAbout("crafting-magic", {.magic = "bag-of-holding"});
    EXPECT_THAT(spendWith(bag, 1, 15).checks, ElementsAre(19, 19));
    EXPECT_THAT(told, Not(Contains("The work has a hidden flaw.")));
    const auto secret = [this] { return secretOf(file().journal.back(), rules()); };
    EXPECT_EQ(secret(), "The work has a hidden flaw.");
    spendWith(bag, 2, 16);
    EXPECT_EQ(secret(), "");
    // A scroll has no check of its own, so it is Arcana.
    const Plan scroll = planAbout("scribing", {.spell = "identify"});
    EXPECT_THAT(spendWith(scroll, 9, 16).checks, ElementsAre(20));
    EXPECT_EQ(secret(), "The work has a hidden power.");
    spendWith(scroll, 10, 15);
    EXPECT_EQ(secret(), "");
    // Wisdom with the kit is +3, in a week before the brew's own check.
    EXPECT_THAT(spendWith(planOf("brewing", "superior-healing"), 1, 10).checks, ElementsAre(13));
}

TEST_F(DowntimeWeek, AThiefTakesTheWorkWhetherOrNotItIsDone) {
    const Plan plate = planAbout("crafting-mundane", {.item = "plate-armor"});
    EXPECT_EQ(spendWith(plate, 3, 15).left, 75 - 10);
    EXPECT_EQ(spendWith(plate, 3, 14).left, 0);
    EXPECT_THAT(state().projects, IsEmpty());
    const DowntimeReport brew = spendWith(planOf("brewing", "healing"), 3, 14);
    EXPECT_THAT(brew.items, IsEmpty());
    EXPECT_EQ(brew.copper, -((4 * 25) + 20) * 100);
}

TEST_F(DowntimeWeek, AMurderEndsAllOffers) {
    spendWith(planAbout("buying", {.magic = "bag-of-holding"}), 5, 15);
    EXPECT_THAT(state().deals, IsEmpty());
    EXPECT_THAT(spendWith(planAbout("selling", {.magic = "bag-of-holding"}), 6, 15).items, IsEmpty());
    EXPECT_THAT(state().deals, IsEmpty());
}

TEST_F(DowntimeWeek, ARivalOrATaxChangesTheFirstPrice) {
    spendWith(planAbout("buying", {.magic = "bag-of-holding"}), 7, 15);
    EXPECT_EQ(state().deals.at(0).copper, 400'000);
    EXPECT_EQ(state().deals.at(1).copper, 200'000);
    spendWith(planAbout("selling", {.magic = "bag-of-holding"}), 8, 16);
    EXPECT_EQ(state().deals.at(0).copper, 90'000);
}

TEST_F(DowntimeWeek, AThiefOrACheatWhoIsNotFoundOutKeepsTheItem) {
    // Investigation is +1.
    for (const auto& [face, enough] : {std::pair{1, 15}, {2, 15}, {3, 14}, {4, 14}}) {
        start(townsman());
        const Plan sale = planAbout("selling", {.magic = "bag-of-holding"});
        EXPECT_THAT(spendWith(sale, face, enough).items, IsEmpty());
        EXPECT_EQ(state().deals.size(), 1);
        EXPECT_EQ(spendWith(sale, face, enough - 1).items, (Tally{{"bag-of-holding", -1}}));
        EXPECT_THAT(state().deals, IsEmpty());
    }
}

TEST_F(DowntimeWeek, GaffesAndAWretchedWeekAreRolledFor) {
    EXPECT_THAT(spendWith(planOf("carousing", "middle"), 8, 13).checks, ElementsAre(12, 13, 14));
    EXPECT_THAT(told, Contains("The church is outraged."));
    // Religion, at +1, is better than Persuasion.
    EXPECT_THAT(spendWith(planOf("religious-service"), 4, 14).checks, ElementsAre(13, 14, 15, 15));
    EXPECT_THAT(told, Not(Contains("They hold it against you.")));
    Plan scroll = planAbout("scribing", {.spell = "identify"});
    // The Constitution save is +5.
    scroll.lifestyle = "wretched";
    EXPECT_THAT(spendWith(scroll, 0, 6).checks, ElementsAre(11));
    EXPECT_THAT(told, Not(Contains("You catch sewer plague.")));
    spendWith(scroll, 0, 5);
    EXPECT_THAT(file().journal.back().note, testing::HasSubstr("You catch sewer plague."));
}

TEST_F(DowntimeWeek, ABountyIsTheTakeTimesTheLevel) {
    const Plan theft = planOf("crime", "minor-noble");
    EXPECT_EQ(spendWith(theft, 1, 18).bountyCopper, 200 * 5 * 100);
    EXPECT_EQ(file().journal.back().type, "bounty");
    EXPECT_EQ(spendWith(theft, 8, 18).bountyCopper, std::nullopt);
    // With Stealth and Sleight of Hand at +5, two checks succeed.
    give(R"([{"proficiency": ["stealth", "sleight-of-hand"]}])");
    EXPECT_EQ(spendWith(theft, 2, 15).bountyCopper, 100 * 5 * 100);
    EXPECT_EQ(spendWith(theft, 3, 2).bountyCopper, 200 * 5 * 100);
}

TEST_F(DowntimeWeek, TheDmsComplicationStandsInForTheOneOfAFailedHeist) {
    give(R"([{"proficiency": ["stealth"]}])");
    EXPECT_EQ(spendWith(planOf("crime", "minor-noble"), 4, 15).complication, 4);
    EXPECT_EQ(spendWith(planOf("crime", "minor-noble"), 0, 15).complication, 0);
    EXPECT_EQ(spendWith(planOf("resting"), 4, 15).complication, 0);
    Plan plan = planOf("crime", "minor-noble");
    plan.complication = 11;
    EXPECT_EQ(refused(SpendDowntime{plan}), Cause::BadRoll);
}

TEST_F(DowntimeWeek, ABillLeavesDebtButAPickpocketDoesNot) {
    for (const auto& [face, debt] : {std::pair{1, 0}, {8, (6 * 20) - 5}}) {
        start(townsman());
        edit([](Character& character) { character.purse["gp"] = 30; });
        EXPECT_EQ(spendWith(planOf("carousing", "lower"), face, 2).copper, -3000);
        EXPECT_EQ(counter("debt"), debt);
    }
}

TEST_F(DowntimeWeek, AFineThatWouldEatTheWeeksLivingMeansJail) {
    edit([](Character& character) { character.purse["gp"] = 260; });
    EXPECT_EQ(spendWith(planOf("crime", "struggling-merchant"), 0, 2).copper, -2000);
    EXPECT_EQ(counter("jail"), 10);
}

}  // namespace
}  // namespace sheetwright::test
