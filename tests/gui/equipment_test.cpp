#include <QProgressBar>

#include "gui/window_driver.h"
#include "sheetwright/gear/inventory.h"
#include "sheetwright/gear/trade.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;

constexpr int inventoryTab = 1;
constexpr int shopTab = 2;
constexpr int companionsTab = 3;

TEST_F(Window, BuyingEquippingAndAttuningMoveArmorClassSpeedAndAttacks) {
    Character fighter = humanFighter();
    fighter.purse = {{"pp", 1500}};
    load(fighter);
    clickRow("rail", "Equipment");
    clickTab("equipment-tabs", shopTab);
    for (const QString name : {"Plate armor", "Ring of Protection", "Weapon, +1"}) {
        fill("shop-search", name);
        if (name.startsWith("Weapon")) select("shop-base", "Maul");
        screenshot("shop");
        click("buy");
    }
    EXPECT_EQ(document().character().purse, (Purse{{"pp", 1500 - 150 - 1000 - 201}}));
    EXPECT_EQ(document().character().journal.size(), 3);
    EXPECT_FALSE(visible("buy").isEnabled());

    clickTab("equipment-tabs", inventoryTab);
    clickRow("inventory", "Plate armor", true);
    clickRow("inventory", "Maul +1", true);
    clickRow("inventory", "Ring", true);
    EXPECT_THAT(textOf("sheet").toStdString(), HasSubstr("AC 18"));
    click("attuned");
    EXPECT_THAT(textOf("sheet").toStdString(),
                testing::AllOf(HasSubstr("AC 19"), HasSubstr("Speed 30"), HasSubstr("Maul +1 +6 2d6+4 bludgeoning")));

    // 65 + 10 + 3 lb of coins is just under 5 x Strength; a crowbar's 5 lb is over.
    clickTab("equipment-tabs", shopTab);
    fill("shop-search", "crowbar");
    click("find");
    EXPECT_THAT(textOf("sheet").toStdString(), HasSubstr("Speed 20"));
    clickTab("equipment-tabs", inventoryTab);
    EXPECT_EQ(visible<QProgressBar>("load").value(), 82);
    screenshot("inventory");
    clickRow("inventory", "Crowbar");
    select("place", "Stored elsewhere");
    EXPECT_THAT(textOf("sheet").toStdString(), HasSubstr("Speed 30"));
    clickRow("inventory", "Plate armor");
    click("sell");
    EXPECT_EQ(document().character().purse.at("gp"), 750);
    EXPECT_THAT(textOf("sheet").toStdString(), HasSubstr("AC 13"));
}

TEST_F(Window, AnUnidentifiedItemIsReplacedByTheRealOne) {
    load(humanFighter());
    clickRow("rail", "Equipment");
    clickTab("equipment-tabs", inventoryTab);
    withDialog([&] { click("custom-item"); },
               [&](QWidget& dialog) {
                   fill("item-name", "<i>Heavy</i> gloves", &dialog);
                   click("item-unidentified", &dialog);
                   screenshot("custom-item");
                   QTest::keyClick(&dialog, Qt::Key_Enter);
               });
    EXPECT_THAT(textOf("item-detail").toStdString(), HasSubstr("<i>Heavy</i> gloves"));
    click("identify");
    fill("shop-search", "Gauntlets of Ogre Power");
    click("find");
    click("attuned");
    EXPECT_EQ(sheet().abilities[Ability::Str].score.total(), 19);
    EXPECT_EQ(sheet().items.size(), 1);
}

TEST_F(Window, AnItemThatIsMarkedUnidentifiedGivesNothingAway) {
    load(humanFighter());
    Possession armor = itemOf("plate-armor");
    armor.magic = "armor-of-vulnerability";
    document().send("Find", Find{armor});
    document().send("Describe", DescribeItem{.possession = "item-1", .name = "Black plate", .unidentified = true});
    clickRow("rail", "Equipment");
    clickTab("equipment-tabs", inventoryTab);
    EXPECT_EQ(rowsOf("inventory"), "Black plate (unidentified) |  | 65 lb\n");
    EXPECT_EQ(textOf("item-detail"), "Black plate");
    clickTab("equipment-tabs", visible<QTabWidget>("equipment-tabs").count() - 1);
    EXPECT_THAT(rowsOf("journal"), testing::AllOf(HasSubstr("Found Black plate"), testing::Not(HasSubstr("ulnerab"))));
}

TEST_F(Window, ACompanionIsPickedAndShown) {
    Character ranger = characterOf("human", {12, 15, 13, 10, 14, 8}, {{"ranger", 5}});
    ranger.levels[2].choices["archetype"] = {"beast-master"};
    load(ranger);
    clickRow("rail", "Equipment");
    clickTab("equipment-tabs", companionsTab);
    take({"Wolf"});
    clickTab("sheet-tabs", 4);
    screenshot("companion");
    EXPECT_THAT(textOf("sheet").toStdString(), HasSubstr("AC 15, hit points 25"));
}

}  // namespace
}  // namespace sheetwright::test
