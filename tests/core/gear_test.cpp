#include "character/edits.h"
#include "sheetwright/campaign/audit.h"
#include "sheetwright/gear/places.h"
#include "sheetwright/gear/shop.h"
#include "sheetwright/gear/trade.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

class Belongings : public Table {
protected:
    void own(std::vector<Possession> inventory, Purse purse = {}) {
        Character character = humanFighter();
        for (Possession& possession : inventory) addPossession(character, std::move(possession));
        character.purse = std::move(purse);
        start(character);
    }
    [[nodiscard]] const Possession& entry(std::size_t index) const { return file().inventory.at(index); }
    [[nodiscard]] int armorClass() const { return now.sheet().stat(stats::armorClass); }

    static DescribeItem emberCharm() {
        return {.name = "Ember charm",
                .powers = ItemPowers{.needsAttunement = true,
                                     .charges = 3,
                                     .effects = {{ItemEffect::Type::Bonus, "armor_class", 2},
                                                 {ItemEffect::Type::ScoreAtLeast, "score.int", 19},
                                                 {ItemEffect::Type::Resistance, "fire"},
                                                 {ItemEffect::Type::Proficiency, "stealth"},
                                                 {ItemEffect::Type::Spell, "fireball", 1, Ability::Int}}}};
    }
};

TEST_F(Belongings, NewArmorPutsTheOldAway) {
    own({itemOf("chain-mail", true), itemOf("shield", true)});
    send(Find{.goods = itemOf("plate-armor"), .use = true});
    EXPECT_FALSE(entry(0).equipped);
    EXPECT_EQ(armorClass(), 18 + 2);
    send(Equip{"item-1"});
    EXPECT_FALSE(entry(2).equipped);
    EXPECT_EQ(armorClass(), 16 + 2);
}

TEST_F(Belongings, TakingSomethingInHandFreesThatHand) {
    own({itemOf("longsword"), itemOf("shield", true), itemOf("greatsword")});
    send(Hold{"item-1", Hand::Main});
    EXPECT_EQ(armorClass(), 12 + 2);
    send(Hold{"item-3", Hand::Both});
    EXPECT_EQ(entry(0).hand, Hand::Unstated);
    EXPECT_FALSE(entry(1).equipped);
    send(Equip{"item-2"});
    EXPECT_EQ(entry(2).hand, Hand::Unstated);
    EXPECT_EQ(armorClass(), 12 + 2);
    EXPECT_THAT(problemsOf(now), testing::IsEmpty());
}

TEST_F(Belongings, AFindIsAttunedWhileThereIsRoom) {
    own({});
    for (int ring = 0; ring < 4; ++ring) send(Find{.goods = itemOf("ring-of-swimming"), .use = true});
    EXPECT_EQ(std::ranges::count(file().inventory, true, &Possession::attuned), 3);
    EXPECT_TRUE(entry(3).equipped);
    EXPECT_THAT(problemsOf(now), testing::IsEmpty());
}

TEST_F(Belongings, CoinsAreAddedAndChanged) {
    own({}, {{"gp", 88}});
    send(ChangeCoins{{{"gp", 130}}, "the troll's sack"});
    EXPECT_EQ(file().journal.back().copper, 13'000);
    EXPECT_EQ(file().journal.back().note, "the troll's sack");
    send(ChangeCoins{{{"sp", -2}}});
    EXPECT_EQ(file().purse, (Purse{{"gp", 217}, {"sp", 8}}));
    EXPECT_EQ(refused(ChangeCoins{{{"gp", -218}}}), Cause::TooPoor);
}

TEST_F(Belongings, AnUnpackedPackCanBeDroppedWithWhatFitsInIt) {
    own({itemOf("explorers-pack"), itemOf("dagger", true)}, {{"gp", 50}});
    send(Unpack{"item-1"});
    const GearView view = gearViewOf(now);
    ASSERT_EQ(view.places.size(), 4);
    EXPECT_EQ(view.coinPounds, 1);
    EXPECT_EQ(view.places[0].pounds, 1);
    // The bedroll, mess kit, tinderbox and torches weigh 19 lb. The rations do not fit then, but the waterskin does.
    const GearPlace& backpack = view.places[2];
    EXPECT_EQ(backpack.pounds, 19 + 5);
    send(MoveItem{.possession = backpack.container.value_or(GearRow{}).id, .stored = true});
    EXPECT_EQ(now.sheet().carriedPounds, 61 - 5 - 24);
}

TEST_F(Belongings, IdentifyingKeepsTheBaseItem) {
    Possession plate = itemOf("plate-armor");
    plate.magic = "armor-2";
    plate.name = "Dented plate";
    plate.unidentified = true;
    own({plate});
    EXPECT_EQ(refused(Identify{"item-1", "longsword", "vorpal-sword"}), Cause::WrongBase);
    EXPECT_EQ(refused(Identify{"item-1", "plate-armor", "vorpal-sword"}), Cause::WrongBase);
    EXPECT_EQ(after(now, Identify{"item-1", "plate-armor", "armor-1"}).sheet().items[0].name, "Plate armor +1");
    send(Identify{"item-1"});
    EXPECT_EQ(now.sheet().items[0].name, "Plate armor +2");
    EXPECT_EQ(refused(Identify{"item-1", "plate-armor", "armor-3"}), Cause::NotOnOffer);
}

TEST_F(Belongings, AnItemOfOnesOwnWorksWhileAttunedAndSurvivesTheFile) {
    own({});
    send(Find{.goods = possessionFrom(emberCharm()), .use = true});
    EXPECT_EQ(armorClass(), 12 + 2);
    EXPECT_EQ(now.sheet().abilities[Ability::Int].score.total(), 19);
    EXPECT_THAT(now.sheet().traits.at(TraitKind::Resistance), testing::Contains("fire"));
    EXPECT_TRUE(knows(now, "fireball"));
    EXPECT_EQ(gearViewOf(now).places[0].rows.at(0).chargesLeft, 3);
    EXPECT_EQ(readSheet(writeSheet(file())), file());
    EXPECT_EQ(powersOf(entry(0)), emberCharm().powers);
    EXPECT_EQ(after(now, Attune{"item-1", false}).sheet().stat(stats::armorClass), 12);
    send(DescribeItem{.possession = "item-1", .name = "Warm stone", .unidentified = true});
    EXPECT_EQ(armorClass(), 12);
    send(Identify{"item-1"});
    EXPECT_EQ(armorClass(), 12 + 2);
}

TEST_F(Belongings, TheDmApprovesEachVersionOfAnItemsPowers) {
    own({possessionFrom(emberCharm())});
    const auto isApproved = [&](const Evaluation& later) {
        return std::ranges::none_of(audit({now}, {later}), &Finding::isUnexplained);
    };
    EXPECT_TRUE(isApproved(now));
    DescribeItem stronger = emberCharm();
    stronger.possession = "item-1";
    ItemPowers powers = stronger.powers.value_or(ItemPowers{});
    powers.charges = 30;
    stronger.powers = powers;
    EXPECT_FALSE(isApproved(after(now, stronger)));
}

TEST_F(Belongings, ABonusOnAWeaponIsForItAloneAndWrittenEffectsAreKept) {
    Possession sword = itemOf("longsword", true);
    sword.name = "Oath";
    sword.effects = R"([{"stat":"speed.walk","percent":200}])";
    own({sword, itemOf("mace", true)});
    ItemPowers powers = powersOf(entry(0));
    powers.effects.push_back({ItemEffect::Type::Bonus, "attack", 2});
    send(DescribeItem{.possession = "item-1", .name = "Oath", .powers = powers});
    EXPECT_EQ(attackOf(now, "longsword"), "+7 1d8+3");
    EXPECT_EQ(attackOf(now, "mace"), "+5 1d6+3");
    EXPECT_EQ(now.sheet().stat(stats::speedWalk), 60);
    powers.effects.push_back({ItemEffect::Type::Bonus, "luck", 2});
    EXPECT_EQ(refused(DescribeItem{.possession = "item-1", .name = "Oath", .powers = powers}), Cause::BadGift);
}

TEST_F(Belongings, TheShopKnowsWhatAWizardCanUse) {
    start(characterOf("human", {8, 13, 14, 15, 12, 10}, {{"wizard"}}));
    const std::vector<ShelfItem> wares = shelvesOf(now);
    const auto isUsable = [&](const std::string& name) {
        return canUse(
            now, wares.at(static_cast<std::size_t>(std::ranges::find(wares, name, &ShelfItem::name) - wares.begin())));
    };
    EXPECT_TRUE(isUsable("Dagger +1"));
    EXPECT_FALSE(isUsable("Longsword +1"));
    EXPECT_FALSE(isUsable("Plate armor"));
    EXPECT_FALSE(isUsable("Holy Avenger"));
}

}  // namespace
}  // namespace sheetwright::test
