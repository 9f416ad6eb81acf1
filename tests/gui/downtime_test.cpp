#include "gui/window_driver.h"

namespace sheetwright::test {
namespace {

TEST_F(Window, SellsTheMagicWeaponThatWasChosen) {
    Character seller = humanFighter();
    seller.purse["gp"] = 500;
    for (const char* weapon : {"longsword", "rapier"}) seller.inventory.emplace_back(itemOf(weapon)).magic = "weapon-1";
    load(seller);
    const std::string kept = sheet().items.front().name;
    clickRow("rail", "Downtime");
    clickRow("activities", "Selling");
    select("subject", QString::fromStdString(sheet().items.back().name));
    fill("party", "0");
    screenshot("selling");
    click("spend-time");
    click("holdings-0");
    ASSERT_EQ(sheet().items.size(), 1);
    EXPECT_EQ(sheet().items.front().name, kept);
}

TEST_F(Window, EndsTheSlowdownOfAProject) {
    Character smith = humanFighter();
    smith.state.projects = {
        {.activity = "crafting-mundane", .item = "breastplate", .done = 10, .needed = 160, .daysPercent = 500}};
    load(smith);
    clickRow("rail", "Downtime");
    clickTab("downtime-tabs", 1);
    clickRow("holdings", "Crafting");
    screenshot("slowed");
    click("holdings-2");
    EXPECT_EQ(document().character().state.projects.front().needed, 40);
}

TEST_F(Window, TheShopPricesAScrollWithItsComponent) {
    Character buyer = humanFighter();
    buyer.purse["gp"] = 600;
    load(buyer);
    clickRow("rail", "Equipment");
    clickTab("equipment-tabs", 2);
    fill("shop-search", "Spell Scroll, 2nd Level");
    select("shop-spell", "Continual Flame");
    screenshot("scroll");
    click("buy");
    EXPECT_EQ(copperIn(document().character().purse), 5000);
}

}  // namespace
}  // namespace sheetwright::test
