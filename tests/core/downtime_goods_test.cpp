// What may be made, and what it costs and fetches.

#include "core/downtime_week.h"
#include "sheetwright/gear/trade.h"

namespace sheetwright::test {
namespace {

class DowntimeGoods : public DowntimeWeek {
protected:
    std::int64_t trade(const Command& command) { return downtimeReportOf(send(command)).copper; }
    [[nodiscard]] std::optional<Cause> causeAgainstWeek(const std::string& activity, const Ware& ware) const {
        return refused(SpendDowntime{planAbout(activity, ware)}, {10, 10, 10});
    }
};

TEST_F(DowntimeGoods, OnlyAKnownOrPreparedSpellIsScribed) {
    edit([](Character& character) {
        character.race = "dark-elf";
        character.inventory.emplace_back(itemOf("wand-of-fireballs", true)).attuned = true;
    });
    ASSERT_TRUE(knows(now, "fireball") && knows(now, "darkness"));
    EXPECT_EQ(causeAgainstWeek("scribing", {.spell = "fireball"}), Cause::NotPrepared);
    EXPECT_EQ(causeAgainstWeek("scribing", {.spell = "darkness"}), Cause::NotPrepared);
    EXPECT_EQ(causeAgainstWeek("scribing", {.spell = "dancing-lights"}), std::nullopt);
}

TEST_F(DowntimeGoods, CraftingNeedsAToolThatSuitsTheWork) {
    const auto against = [&](const char* item) { return causeAgainstWeek("crafting-mundane", {.item = item}); };
    EXPECT_EQ(against("plate-armor"), std::nullopt);
    EXPECT_EQ(against("warhorse"), Cause::NotCraftable);
    EXPECT_EQ(against("poison-basic-vial"), Cause::NeedsTool);
    give(R"([{"proficiency": ["dice-set", "cooks-utensils", "poisoners-kit"]}])");
    edit([](Character& character) {
        character.inventory = {itemOf("dice-set"), itemOf("cooks-utensils"), itemOf("poisoners-kit")};
    });
    // He is still proficient with smith's tools, but has none.
    EXPECT_EQ(against("plate-armor"), Cause::NeedsTool);
    EXPECT_EQ(against("poison-basic-vial"), std::nullopt);
    EXPECT_EQ(against("rations-1-day"), std::nullopt);
}

TEST_F(DowntimeGoods, SeveralCheapThingsAreMadeInOneWeek) {
    Plan plan = planAbout("crafting-mundane", {.item = "dagger"});
    plan.quantity = 50;
    const DowntimeReport week = spendWith(plan, 0, 2);
    EXPECT_EQ(week.items, (Tally{{"dagger", 50}}));
    EXPECT_EQ(week.copper, -(50 + 20) * 100);
    plan.quantity = 51;
    EXPECT_EQ(refused(SpendDowntime{plan}), Cause::TooMuchAtOnce);
}

TEST_F(DowntimeGoods, MagicIsMadeOnABaseThatFits) {
    EXPECT_EQ(causeAgainstWeek("crafting-magic", {.item = "club", .magic = "mithral-armor"}), Cause::WrongBase);
    EXPECT_EQ(causeAgainstWeek("crafting-magic", {.magic = "weapon-1"}), Cause::WhichOne);
    EXPECT_EQ(spendWith(planAbout("crafting-magic", {.item = "arrow", .magic = "ammunition-1"}), 0, 16).items,
              (Tally{{"arrow+ammunition-1", 50}}));
}

TEST_F(DowntimeGoods, AnOfferIsPricedWithItsBaseItem) {
    const Ware plate{.item = "plate-armor", .magic = "armor-1"};
    spendWith(planAbout("buying", plate), 0, 10);
    start(readSheet(writeSheet(file())));
    EXPECT_EQ(trade(AcceptDeal{1}), -1'150'000);
    spendWith(planAbout("selling", plate), 0, 16);
    EXPECT_EQ(trade(AcceptDeal{1}), 575'000);
}

TEST_F(DowntimeGoods, WhatASearchTurnsUpCostsWhatTheShopAsks) {
    int withABase = 0;
    const Plan search = planOf("buying", "", 1000);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Applied week = appliedWith(now, SpendDowntime{search}, seededDice(seed));
        for (const DealRow& offer : dealRowsOf(week.next)) {
            EXPECT_EQ(offer.deal.copper, purchaseOf(*offer.magic, offer.item, offer.deal.quantity).copper);
            EXPECT_THAT(offer.bases, testing::IsEmpty());
            withABase += offer.item != nullptr ? 1 : 0;
        }
    }
    EXPECT_GT(withABase, 0);
}

TEST_F(DowntimeGoods, OfTwoMagicWeaponsTheOneNamedIsSold) {
    carry("longsword", "weapon-1");
    carry("rapier", "weapon-1");
    carry("rapier", "weapon-1");
    EXPECT_EQ(causeAgainstWeek("selling", {.magic = "weapon-1"}), Cause::WhichOne);
    EXPECT_EQ(causeAgainstWeek("selling", {.item = "maul", .magic = "weapon-1"}), Cause::NotThere);
    edit([](Character& character) { character.inventory.back().name = "Needle"; });
    Plan plan = planOf("selling");
    plan.possession = inventoryIds(file()).back();
    spendWith(plan, 0, 16);
    EXPECT_EQ(trade(AcceptDeal{1}), 100'000 + 1250);
    EXPECT_EQ(newest().name, "");
    spendWith(planAbout("selling", {.item = "rapier", .magic = "weapon-1"}), 0, 16);
    send(AcceptDeal{1});
    EXPECT_EQ(newest().item, "longsword");
}

TEST_F(DowntimeGoods, YourOwnWorkSellsForMore) {
    spendWith(planAbout("crafting-mundane", {.item = "longsword"}), 0, 10);
    spendWith(planOf("brewing", "healing"), 0, 10);
    spendWith(planAbout("scribing", {.spell = "identify"}), 0, 10);
    spendWith(planAbout("crafting-magic", {.magic = "cloak-of-billowing"}), 0, 10);
    start(readSheet(writeSheet(file())));
    EXPECT_EQ(trade(SellInShop{{.item = "longsword"}}), 1500);
    EXPECT_EQ(trade(SellInShop{{.item = "longsword"}}), 750);
    EXPECT_EQ(trade(SellInShop{{.magic = "potion-of-healing"}}), 2750);
    // 100 gp and a pearl of 100.
    EXPECT_EQ(trade(SellInShop{{.magic = "spell-scroll-1st-level"}}), 22'000);
    EXPECT_EQ(trade(SellInShop{{.magic = "cloak-of-billowing"}}), 11'000);
}

TEST_F(DowntimeGoods, AnEnhancedPotionIsWorthHalfAsMuchAgain) {
    give(R"([{"grant": "feat:master-herbalist"}])");
    spendWith(planOf("brewing", "enhanced-greater-healing"), 0, 10);
    EXPECT_EQ(now.sheet().items.back().copper, 37'500);
    EXPECT_EQ(saleOf(now, file().inventory.size() - 1, 1).copper, 20'625);
    edit([](Character& character) { character.inventory.back().madeBy.clear(); });
    EXPECT_EQ(trade(SellInShop{{.magic = "potion-of-greater-healing"}}), 18'750);
}

TEST_F(DowntimeGoods, AScrollIsPricedWithItsComponent) {
    const Ware flame{.magic = "spell-scroll-2nd-level", .spell = "continual-flame"};
    EXPECT_EQ(trade(BuyInShop{flame}), -55'000);
    EXPECT_EQ(trade(SellInShop{flame}), 30'000);
    EXPECT_EQ(trade(BuyInShop{{.magic = "spell-scroll-2nd-level", .spell = "invisibility"}}), -50'000);
    EXPECT_NE(refused(BuyInShop{{.magic = "spell-scroll-2nd-level", .spell = "fireball"}}), std::nullopt);
    spendWith(planAbout("buying", {.magic = "spell-scroll-4th-level", .spell = "stoneskin"}), 0, 10);
    EXPECT_EQ(state().deals.front().copper, (2000 + 100) * 100);
}

TEST_F(DowntimeGoods, ShopsDealOnlyInEverydayMagic) {
    EXPECT_EQ(trade(BuyInShop{{.magic = "potion-of-vitality"}}), -500'000);
    EXPECT_EQ(trade(SellInShop{{.magic = "potion-of-vitality"}}), 250'000);
    EXPECT_EQ(refused(BuyInShop{{.magic = "spell-scroll-4th-level"}}), Cause::TakesDowntime);
    EXPECT_EQ(refused(SellInShop{{.magic = "bag-of-holding"}}), Cause::TakesDowntime);
    EXPECT_EQ(refused(SellInShop{{.item = "maul"}}), Cause::NotThere);
}

TEST_F(DowntimeGoods, AForecastHasTheDearestWayThatTheWeekCanGo) {
    const auto cost = [&](const Plan& plan) {
        const Forecast forecast = oddsOf(now, plan);
        return (forecast.copper + forecast.livingCopper) / 100;
    };
    EXPECT_EQ(cost(planOf("brewing", "healing")), (5 * 25) + 20);
    // The worst wage still covers a poor week.
    EXPECT_EQ(cost(planOf("honest-work")), 20 - 2);
    const Plan bag = planAbout("crafting-magic", {.magic = "bag-of-holding"});
    EXPECT_EQ(cost(bag), 1000 + 20);
    spendWith(bag, 0, 2);
    spendWith(bag, 0, 11);
    // The last 300 gp take six days at 500 a week.
    EXPECT_EQ(cost(bag), 300 + 12);
    // The kit at +3 misses DC 10 on 1 to 6.
    EXPECT_NEAR(oddsOf(now, planOf("brewing", "superior-healing")).chances.front().probability, 0.3, 1e-9);
}

TEST_F(DowntimeGoods, AForecastCountsDiceThatAreAddedToACheck) {
    give(R"([{"roll_die": 4, "rolls": "check"}])");
    // With +1 and a d4, a total of 20 needs 18, 17, 16 or 15 on the d20.
    EXPECT_NEAR(oddsOf(now, planOf("research", "", 100)).chances.back().probability, (3 + 4 + 5 + 6) / 80.0, 1e-9);
}

TEST_F(DowntimeGoods, HelpAndTakingTenNeedTheirRule) {
    Plan plan = planOf("honest-work");
    plan.takeTen = true;
    EXPECT_EQ(refused(SpendDowntime{plan}), Cause::NoTakingTen);
    give(R"([{"stat": "work_take_ten", "min": 1}])");
    EXPECT_THAT(spendWith(plan, 0, 2).checks, testing::ElementsAre(14));
    plan.advantage = true;
    EXPECT_EQ(refused(SpendDowntime{plan}), Cause::NoSuchHelp);
}

TEST_F(DowntimeGoods, GoldPastTheHighestBonusBuysNothing) {
    EXPECT_EQ(oddsOf(now, planOf("buying", "", 1500)).checks.front().bonus, -1 + 10);
    EXPECT_EQ(oddsOf(now, planOf("research", "", 1500)).checks.front().bonus, 1 + 6);
}

TEST_F(DowntimeGoods, AskingAfterABuildingCostsNothing) {
    const Plan house = planOf("stronghold", "comfortable-house");
    EXPECT_EQ(spendWith(house, 0, 10).left, 50);
    spend(planOf("resting"), {});
    const DowntimeReport visit = spendWith(house, 0, 10);
    EXPECT_EQ(visit.left, 40);
    EXPECT_EQ(visit.copper, 0);
}

TEST_F(DowntimeGoods, WhatPassesInMinutesNeitherBearsOnAWeekNorOutlastsIt) {
    edit([](Character& character) {
        character.state.conditions = {"prone"};
        character.state.concentration = "fly";
    });
    Plan plan = planOf("pit-fighting");
    plan.lifestyle = "wretched";
    EXPECT_EQ(oddsOf(now, plan).checks.back().mode(), RollMode::Normal);
    spendWith(plan, 0, 15);
    EXPECT_THAT(state().conditions, testing::IsEmpty());
    EXPECT_EQ(state().concentration, "");
}

TEST(DowntimeAndConditions, NauseaIsOverAfterAWeek) {
    Character sick = townsman();
    sick.state.conditions = {"nauseated"};
    const Evaluation start(rulesOf({"companion", "variant-conditions"}), sick);
    EXPECT_THAT(after(start, SpendDowntime{planOf("resting")}).character().state.conditions, testing::IsEmpty());
}

}  // namespace
}  // namespace sheetwright::test
