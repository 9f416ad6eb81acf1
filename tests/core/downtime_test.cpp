#include <gmock/gmock.h>

#include <set>

#include "core/downtime_week.h"
#include "sheetwright/play/rests.h"

namespace sheetwright::test {
namespace {

TEST_F(DowntimeWeek, LifestylesCostWhatTheBookSays) {
    const auto cost = [&](std::string_view id) {
        return lifestyleCopper(now, *rules().find(Kind::Lifestyle, id)) / 100;
    };
    EXPECT_THAT((std::array{cost("wretched"), cost("poor"), cost("comfortable"), cost("aristocratic")}),
                testing::ElementsAre(0, 2, 20, 200));
    Plan house = planOf("stronghold", "comfortable-house");
    spend(house, {});
    EXPECT_EQ(gained(), -10'000);
    for (int week = 0; week < 5; ++week) {
        EXPECT_EQ(cost("comfortable"), 20);
        spend(planOf("resting"), {});
    }
    EXPECT_THAT((std::array{cost("poor"), cost("comfortable"), cost("aristocratic")}),
                testing::ElementsAre(1, 10, 200));
    house.buyOutright = true;
    spend(house, {});
    EXPECT_EQ(state().homes.size(), 2);
    edit([](Character& character) { character.levels.front().choices["skills"] = {"survival"}; });
    EXPECT_EQ(cost("comfortable"), 0);
}

TEST_F(DowntimeWeek, RestingNeedsComfortAndHeals) {
    edit([](Character& character) { character.state.damage = 40; });
    Plan plan = planOf("resting");
    plan.lifestyle = "poor";
    EXPECT_EQ(refusalOfWeek(plan), (Reason{.cause = Cause::TooLowLifestyle, .subject = "Comfortable"}));
    spend(planOf("resting"), {});
    EXPECT_EQ(state().damage, 0);
    EXPECT_EQ(state().day, 10);
}

TEST_F(DowntimeWeek, GamblingPaysByTheSuccesses) {
    // Each check: the DC's two d10, then the d20.
    const std::vector<int> win{1, 1, 20};
    const std::vector<int> loss{10, 10, 2};
    for (const auto& [wins, net] : {std::pair{0, -100}, {1, -50}, {2, 150}, {3, 200}}) {
        std::vector<int> rolls;
        for (int check = 0; check < 3; ++check) std::ranges::copy(check < wins ? win : loss, std::back_inserter(rolls));
        now = evaluated(townsman());
        spend(planOf("gambling", "", 100), rolls);
        EXPECT_EQ(gained(), net - 20);
        EXPECT_EQ(counter("debt"), wins == 0 ? 100 : 0);
    }
    EXPECT_EQ(refusalOfWeek(planOf("gambling", "", 1001)),
              (Reason{.cause = Cause::BadStake, .subject = "Wager", .needed = 10, .actual = 1000}));
}

TEST_F(DowntimeWeek, CrimeEndsInLootAFineOrJail) {
    Plan plan = planOf("crime", "minor-noble");
    spend(plan, {20, 20, 2});
    EXPECT_EQ(gained(), 100 - 20);
    spend(plan, {2, 2, 2});
    EXPECT_EQ(gained(), 80 - 1000 - 20);
    plan.takeAlternative = true;
    spend(plan, {2, 2, 2});
    EXPECT_EQ(counter("jail"), 40);
    EXPECT_EQ(refused(SpendDowntime{planOf("resting")}), Cause::Confined);
    send(SettleCounter{"jail"});
    EXPECT_EQ(state().day, 70);
}

TEST_F(DowntimeWeek, ThePitGivesAFourthCheckForExtraAttackAndHurtsLosers) {
    spend(planOf("pit-fighting"), {1, 1, 20, 1, 1, 20, 10, 10, 20, 1, 1, 10});
    EXPECT_EQ(gained(), 500 - 20);
    EXPECT_EQ(counter("tricks"), 2);
    spend(planOf("pit-fighting"), {10, 10, 2, 10, 10, 2, 1, 1, 1, 1, 1, 1});
    EXPECT_EQ(vitalsOf(now).hitPoints, 22);
    EXPECT_EQ(vitalsOf(now).hitDiceInAll, 2);
}

TEST_F(DowntimeWeek, CarousingTakesTheLowerTotalUpToTheCap) {
    spend(planOf("carousing", "middle"), {20, 14});
    EXPECT_EQ(counter("contacts"), 0);
    spend(planOf("carousing", "middle"), {20, 15});
    spend(planOf("carousing", "middle"), {20, 15});
    EXPECT_EQ(counter("contacts"), 1);
    EXPECT_EQ(gained(), -300);
    // The aristocratic week gives advantage on Persuasion.
    EXPECT_EQ(oddsOf(now, planOf("carousing", "upper")).checks.front().mode(), RollMode::Advantage);
    edit([](Character& character) { character.campaign = {}; });
    EXPECT_THAT(refusalOfWeek(planOf("carousing", "upper")).value_or(Reason{}).subject, testing::HasSubstr("noble"));
}

TEST_F(DowntimeWeek, GoldHelpsResearchAndTheSearchForItems) {
    EXPECT_EQ(oddsOf(now, planOf("research", "", 399)).checks.front().bonus, 1 + 1);
    EXPECT_EQ(oddsOf(now, planOf("research", "", 1000)).checks.front().bonus, 1 + 6);
    // 2 - 1 + 10 is table B; the d4 gives two wares, and each die after it draws a ware or its base.
    spend(planOf("buying", "", 1000), {2, 1, 1, 1, 1, 1});
    ASSERT_EQ(state().deals.size(), 2);
    EXPECT_TRUE(rules().find(Kind::MagicItem, state().deals.front().magic)->hasTag("table-b"));
    EXPECT_EQ(gained(), -1020);
}

TEST_F(DowntimeWeek, AHaggledPriceBindsSurvivesASaveAndLapsesOvernight) {
    edit([](Character& character) {
        const Deal arrows{
            .activity = "buying", .lifestyle = "poor", .magic = "ammunition-1", .quantity = 50, .copper = 100'000};
        character.state.deals = {arrows, arrows};
    });
    send(Haggle{1}, {2});
    start(readSheet(writeSheet(file())));
    EXPECT_THAT(now.character().journal.back().rolls, testing::ElementsAre(2));
    EXPECT_EQ(refused(Haggle{1}, {20}), Cause::PriceSettled);
    send(AcceptDeal{1, "arrow"});
    // The offer named no base, so the 50 arrows come on top.
    EXPECT_EQ(gained(), -1250 - 2.5);
    EXPECT_EQ(newest().quantity, 50);
    EXPECT_THAT(state().deals, testing::ElementsAre(testing::Field(&Deal::copper, 100'000)));
    EXPECT_THAT(after(now, Rest{.isLong = true}).character().state.deals, testing::IsEmpty());
}

TEST_F(DowntimeWeek, AWeekRechargesAWand) {
    edit([](Character& character) {
        character.inventory.push_back(itemOf("wand-of-magic-missiles"));
        character.inventory.back().used["wand-of-magic-missiles"] = 7;
    });
    spend(planOf("resting"), {});
    EXPECT_THAT(newest().used, testing::IsEmpty());
}

TEST_F(DowntimeWeek, ASaleBringsAnOfferOnTheBasePrice) {
    Plan plan = planOf("selling");
    plan.ware.magic = "bag-of-holding";
    spend(plan, {11});
    EXPECT_EQ(gained(), -120);
    send(AcceptDeal{1});
    EXPECT_EQ(gained(), -120 + 750);
    EXPECT_EQ(newest().item, "longsword");
    EXPECT_THAT(state().deals, testing::IsEmpty());
}

TEST_F(DowntimeWeek, WishesTakeFiftyWeeksWhateverTheCheck) {
    Character master = humanFighter(17);
    master.changes = townsman().changes;
    master.purse["gp"] = 300'000;
    now = evaluated(master);
    Plan plan = planOf("crafting-magic");
    plan.ware.magic = "luck-blade-2-wishes";
    plan.ware.item = "longsword";
    // 100,000 gp at the slowest rate of 200 a week, then 50 weeks a wish.
    EXPECT_EQ(oddsOf(now, plan).daysInAll, (500 + 100) * 10);
    plan.ware.magic = "ring-of-three-wishes";
    plan.ware.item = "";
    EXPECT_EQ(oddsOf(now, plan).daysInAll, (500 + 50) * 10);
    spend(plan, {1});
    edit([](Character& character) { character.state.projects.front().done = 99'900; });
    spend(plan, {20});
    EXPECT_EQ(state().projects.front().done, 100'000);
    EXPECT_THAT(oddsOf(now, plan).checks, testing::IsEmpty());
    const int day = state().day;
    for (int week = 0; week < 50; ++week) spend(plan, {});
    EXPECT_EQ(state().day, day + 500);
    EXPECT_EQ(newest().item, "ring-of-three-wishes");
}

TEST_F(DowntimeWeek, AnEnhancedPotionCostsHalfAsMuchAgain) {
    edit([](Character& character) {
        character.changes.emplace_back().effects = R"([{"grant": "feat:master-herbalist"}])";
    });
    EXPECT_EQ(oddsOf(now, planOf("brewing", "enhanced-greater-healing")).copper, 125 * 150);
}

TEST_F(DowntimeWeek, MagicIsCraftedWeekByWeekAndPaidAsItGoes) {
    Plan plan = planOf("crafting-magic");
    plan.ware.magic = "weapon-1";
    plan.ware.item = "longsword";
    spend(plan, {10});
    spend(plan, {11});
    EXPECT_EQ(state().projects.front().done, 200 + 500);
    // The last 300 gp at 1,000 a week take three days.
    spend(plan, {16});
    EXPECT_EQ(state().day, 23);
    EXPECT_EQ(gained(), -15 - 1000 - 46);
    EXPECT_EQ(newest().magic, "weapon-1");
    plan.ware.magic = "weapon-2";
    EXPECT_EQ(refusalOfWeek(plan), (Reason{.cause = Cause::NeedsLevel, .needed = 6, .actual = 5}));
    edit([](Character& character) {
        character.changes.emplace_back().effects = R"([{"grant": "feat:master-craftsman"}])";
        character.changes.back().afterLevel = 5;
        character.changes.back().choices["master-craftsman.tool"] = {"smiths-tools"};
    });
    EXPECT_EQ(refusalOfWeek(plan), std::nullopt);
}

TEST_F(DowntimeWeek, OneCheckHalvesMundaneCrafting) {
    Plan plan = planOf("crafting-mundane");
    plan.ware.item = "breastplate";
    EXPECT_EQ(oddsOf(now, plan).daysInAll, 40);
    spend(plan, {11});
    spend(plan, {});
    EXPECT_EQ(newest().item, "breastplate");
    EXPECT_EQ(gained(), -200 - 40);
}

TEST_F(DowntimeWeek, ABatchOfPotionsCanSpoil) {
    spend(planOf("brewing", "healing"), {2, 3});
    EXPECT_EQ(newest().quantity, 4);
    spend(planOf("brewing", "healing"), {1, 1});
    EXPECT_EQ(newest().quantity, 4);
    EXPECT_EQ(gained(), -100 - 50 - 40);
}

TEST_F(DowntimeWeek, AScrollCostsItsComponentsToo) {
    Plan plan = planOf("scribing");
    plan.ware.spell = "identify";
    spend(plan, {});
    EXPECT_EQ(state().day, 5);
    EXPECT_EQ(gained(), -100 - 100 - 10);
    EXPECT_EQ(now.sheet().items.back().name, "Spell Scroll, 1st Level, Identify");
    plan.ware.spell = "shield";
    EXPECT_EQ(refusalOfWeek(plan), (Reason{.cause = Cause::NotPrepared, .subject = "Shield"}));
}

TEST_F(DowntimeWeek, WagesPayForTheLiving) {
    spend(planOf("honest-work"), {2});
    EXPECT_EQ(gained(), -18);
    spend(planOf("honest-work"), {16});
    EXPECT_EQ(gained(), -18 + 10);
}

TEST_F(DowntimeWeek, TrainingExchangesAnArchetypeAndTheBuildIsCheckedAgain) {
    edit([](Character& character) { character.levels[2].choices["archetype"] = {"eldritch-knight"}; });
    for (int week = 0; week < 9; ++week) spend(planOf("training"), {});
    EXPECT_EQ(gained(), -900);
    EXPECT_THAT(offered(now, "/changes/1/choices/drop"), testing::IsSupersetOf({"eldritch-knight", "smiths-tools"}));
    edit([](Character& character) {
        character.changes.back().choices = {{"drop", {"eldritch-knight"}}, {"gain", {"champion"}}};
    });
    EXPECT_THAT(problemsOf(now), testing::IsEmpty());
    EXPECT_EQ(now.sheet().classes.front().archetype->id, "champion");
    EXPECT_EQ(now.sheet().spellSlots.front(), 0);
    edit([](Character& character) {
        character.changes.back().choices = {{"drop", {"smiths-tools"}}, {"gain", {"stealth"}}};
    });
    EXPECT_THAT(problemsOf(now), testing::ElementsAre(isAbout("Stealth", {.cause = Cause::NotOnOffer})));
}

TEST_F(DowntimeWeek, AComplicationFallsOnOneOfTheParty) {
    Plan plan = planOf("carousing", "lower");
    plan.complications = true;
    plan.partySize = 4;
    EXPECT_DOUBLE_EQ(oddsOf(now, plan).complication, 0.05);
    spend(plan, {2, 2, 5});
    spend(plan, {2, 2, 4, 2});
    EXPECT_EQ(gained(), -50);
    // The bar tab: a d10 times 20 gp.
    spend(plan, {2, 2, 4, 1, 8, 7});
    EXPECT_EQ(gained(), -75 - 140);
}

TEST_F(DowntimeWeek, RepeatedWeeksStopWhenTheWorkIsDoneOrTheMoneyIsGone) {
    Plan plan = planOf("crafting-mundane");
    plan.ware.item = "breastplate";
    EXPECT_EQ(after(now, SpendDowntime{plan, 9}, {2}).character().state.day, 40);
    edit([](Character& character) { character.purse["gp"] = 50; });
    const Applied rested = send(SpendDowntime{planOf("resting"), 9});
    EXPECT_EQ(state().day, 20);
    EXPECT_EQ(file().journal.size(), 2);
    EXPECT_EQ(eventsOf<Stopped>(rested).at(0).reason.cause, Cause::TooPoor);
}

TEST_F(DowntimeWeek, GivingUpAProjectRefundsNothing) {
    spend(planOf("training"), {});
    send(GiveUpProject{state().projects.front()});
    EXPECT_THAT(state().projects, testing::IsEmpty());
    EXPECT_EQ(gained(), -100);
}

TEST_F(DowntimeWeek, EachActivityOffersOnlyWhatAppliesToIt) {
    const auto formOf = [&](const char* id) { return activityFormOf(now, *rules().find(Kind::Activity, id)); };
    const auto named = [](const char* name) { return testing::Field(&ActivityForm::Subject::name, name); };
    EXPECT_THAT(formOf("selling").subjects, testing::ElementsAre(named("Bag of Holding")));
    EXPECT_THAT(formOf("scribing").subjects, testing::ElementsAre(named("Identify")));
    EXPECT_THAT(formOf("crafting-magic").subjects, testing::Contains(named("Weapon, +1")));
    EXPECT_THAT(formOf("crafting-magic").subjects, testing::Not(testing::Contains(named("Potion of Healing"))));
    EXPECT_THAT(formOf("crafting-mundane").subjects, testing::Contains(named("Wagon")));
    EXPECT_THAT(formOf("crafting-mundane").subjects, testing::Not(testing::Contains(named("Warhorse"))));
    EXPECT_EQ(formOf("resting").lifestyles.size(), 4);
    EXPECT_TRUE(formOf("crime").mayTakeAlternative);
    EXPECT_TRUE(formOf("research").mayHaveAdvantage);
    EXPECT_FALSE(formOf("gambling").mayHaveAdvantage);
    EXPECT_FALSE(formOf("training").paysForLiving);
    EXPECT_FALSE(formOf("selling").repeats);
}

std::vector<Plan> everyPlan() {
    std::vector<Plan> plans;
    for (const Entry* entry : rules().list(Kind::Activity)) {
        ActivityFacts facts = entry->activity().value_or(ActivityFacts{});
        facts.options.resize(std::max<std::size_t>(1, std::min<std::size_t>(3, facts.options.size())));
        for (const ActivityOption& option : facts.options) {
            Plan& plan = plans.emplace_back(planOf(entry->id, option.id, facts.leastStake));
            plan.ware.item = facts.work == ActivityKind::CraftMundane ? "breastplate" : "";
            plan.ware.magic =
                facts.work == ActivityKind::Sell || facts.work == ActivityKind::CraftMagic ? "bag-of-holding" : "";
            plan.ware.spell = facts.work == ActivityKind::Scribe ? "identify" : "";
            plan.complications = true;
        }
    }
    return plans;
}

/// The pattern decides each table's row, how many checks show a 20, and what the others show.
DiceSource patternedDice(int pattern) {
    const auto face = [pattern, checks = std::make_shared<int>(0)](const Pool& pool) {
        if (pool.purpose->kind == Kind::Table) return (pattern % pool.sides) + 1;
        if (pool.sides != 20 || pool.purpose->kind == Kind::Stat) return 1;
        return (*checks)++ < pattern % 5 ? 20 : 1 + (pattern / 5 * 4);
    };
    return [face](const Pool& pool) {
        Faces faces(static_cast<std::size_t>(pool.count));
        for (int& one : faces) one = face(pool);
        return faces;
    };
}

TEST(DowntimeTables, EveryRowIsReachedByFixedRolls) {
    std::set<std::pair<std::string, std::string>> reached;
    const std::vector<Plan> plans = everyPlan();
    // A gift to all checks moves the totals across the whole of each table.
    for (const int bonus : {-10, 0, 5, 10, 15, 20, 25, 30}) {
        Character character = townsman();
        character.changes.emplace_back().effects =
            R"([{"stat": "check", "add": )" + std::to_string(bonus) + R"(}, {"grant": "feature:druid/wild-shape"}])";
        const Evaluation start = evaluated(character);
        for (const Plan& plan : plans) {
            for (int pattern = 0; pattern < 20; ++pattern) {
                const DiceSource dice = patternedDice(pattern);
                for (const DowntimeEvent& event :
                     eventsOf<DowntimeEvent>(appliedWith(start, SpendDowntime{plan}, dice)))
                    reached.emplace(event.entry->id, event.text);
            }
        }
    }
    std::string downtimeFiles;
    for (const auto& file : filesBelow("rules/companion/downtime")) downtimeFiles += textOfFile(file);
    for (const Entry* table : rules().list(Kind::Table)) {
        if (downtimeFiles.find('"' + table->id + '"') == std::string::npos || table->id == "buying-haggle") continue;
        const TableFacts facts = table->table().value_or(TableFacts{});
        for (const TableRow& row : facts.rows)
            EXPECT_TRUE(reached.contains({table->id, row.secret ? "" : row.text})) << table->id << " " << row.from;
    }
    Character charming = townsman();
    charming.changes.emplace_back().effects = R"([{"stat": "check", "add": 6}])";
    charming.state.deals = {{.activity = "buying", .lifestyle = "poor", .magic = "potion-of-climbing", .copper = 100}};
    for (const auto& [face, price] : {std::pair{4, 125}, {5, 110}, {10, 100}, {15, 90}, {20, 75}}) {
        EXPECT_EQ(after(evaluated(charming), Haggle{1}, {face}).character().state.deals.front().copper, price);
    }
}

TEST(DowntimeOdds, AreExact) {
    // Stealth +2, thieves' tools +2 and Sleight of Hand +2 each reach DC 10 on an 8 or more.
    const auto chances = oddsOf(evaluated(townsman()), planOf("crime", "struggling-merchant")).chances;
    EXPECT_NEAR(chances.back().probability, 0.65 * 0.65 * 0.65, 1e-9);
    EXPECT_NEAR(chances.front().probability, 0.35 * 0.35 * 0.35, 1e-9);
}

TEST(DowntimeOdds, AgreeWithASeededSimulation) {
    Character character = townsman();
    character.race = "lightfoot-halfling";
    const Evaluation start = evaluated(character);
    constexpr int trials = 1000;
    for (Plan plan : {planOf("gambling", "", 10), planOf("crime", "prosperous-merchant"), planOf("pit-fighting"),
                      planOf("honest-work"), planOf("crafting-magic")}) {
        // Wretched weeks have no rests to work out.
        plan.lifestyle = "wretched";
        plan.ware.magic = "bag-of-holding";
        plan.advantage = plan.activity == "crafting-magic";
        const DiceSource dice = seededDice(7);
        std::map<std::string, int> seen;
        for (int trial = 0; trial < trials; ++trial) {
            const auto week = eventsOf<DowntimeEvent>(appliedWith(start, SpendDowntime{plan}, dice));
            for (const DowntimeEvent& event : week) ++seen[event.text];
        }
        // Three standard deviations of a thousand trials are under 0.05.
        for (const Chance& chance : oddsOf(start, plan).chances)
            EXPECT_NEAR(seen[chance.text] / double{trials}, chance.probability, 0.05) << chance.text;
    }
}

}  // namespace
}  // namespace sheetwright::test
