#include "core/downtime_week.h"
#include "sheetwright/downtime/prospects.h"
#include "sheetwright/downtime/schedule.h"

namespace sheetwright::test {
namespace {

ExpectedGain gainOf(const Evaluation& character, const Plan& plan) {
    return std::get<Prospect>(prospectOf(character, plan)).gain;
}

TEST_F(DowntimeWeek, ExpectsLoreByTheOddsOfTheCheck) {
    // At +1, five faces of twenty bring one piece and two faces bring two.
    const ExpectedGain gain = gainOf(now, planOf("research", "", 100));
    ASSERT_EQ(gain.counts.size(), 1);
    EXPECT_NEAR(gain.counts.front().amount, 9.0 / 20, 1e-9);
    EXPECT_FALSE(gain.copper);
}

TEST_F(DowntimeWeek, ExpectsAWagerToCostItsDebtAndTheLivingToo) {
    const Plan plan = planOf("gambling", "", 100);
    const std::vector<Chance> odds = oddsOf(now, plan).chances;
    const double won = (-200 * odds[0].probability) - (50 * odds[1].probability) + (150 * odds[2].probability) +
                       (200 * odds[3].probability);
    const double living = static_cast<double>(oddsOf(now, plan).livingCopper);
    EXPECT_NEAR(gainOf(now, plan).copper.value_or(0), (won * 100) - living, 1e-6);
}

TEST_F(DowntimeWeek, JailLocksEveryActivity) {
    EXPECT_TRUE(activityRowsOf(now).front().isOpen());
    edit([](Character& character) { character.state.counters["jail"] = 10; });
    EXPECT_FALSE(activityRowsOf(now).front().isOpen());
}

TEST_F(DowntimeWeek, BillsAProjectOnceAndOnlyUntilItIsDone) {
    const Plan armor = planAbout("crafting-mundane", {.item = "breastplate"});
    const std::int64_t living = oddsOf(now, armor).livingCopper;
    const ScheduleBill bill = billOf(now, {{armor, 1}, {armor, 9}});
    EXPECT_EQ(bill.days, 40);
    EXPECT_EQ(bill.copper, 20'000 + (4 * living));
    EXPECT_FALSE(bill.exceedsPurse);
}

TEST_F(DowntimeWeek, BillsTrainingByTheWeekAndWarnsOfOffersThatLapse) {
    const ScheduleBill bill = billOf(now, {{planOf("buying", "", 100), 1}, {planOf("training"), 20}});
    EXPECT_TRUE(bill.lines.front().offersLapse);
    EXPECT_EQ(bill.lines.back().days, 90);
    EXPECT_EQ(bill.lines.back().copper, 90'000);
}

TEST_F(DowntimeWeek, AScheduleGoesOnAfterFinishedWorkAndStopsAtARefusal) {
    const Schedule schedule{{planAbout("crafting-mundane", {.item = "longsword"}), 5},
                            {planOf("resting"), 2},
                            {planOf("stronghold", "palace"), 1},
                            {planOf("resting"), 1}};
    const Applied result = appliedWith(now, FollowSchedule{schedule}, facesBySides({{20, {2}}}, averageDice()));
    EXPECT_EQ(result.next.character().state.day, 22);
    EXPECT_EQ(eventsOf<Stopped>(result).size(), 1);
    const Schedule left = remainderOf(schedule, result);
    ASSERT_EQ(left.size(), 2);
    EXPECT_EQ(left.front().plan.activity, "stronghold");
    EXPECT_TRUE(refusalTo(now, FollowSchedule{left}));
}

}  // namespace
}  // namespace sheetwright::test
