#include "sheetwright/gear/inventory.h"

#include "sheetwright/gear/starting_equipment.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Evaluation carrying(std::vector<Possession> inventory, Purse purse = {}, Character character = humanFighter()) {
    for (Possession& possession : inventory) addPossession(character, std::move(possession));
    character.purse = std::move(purse);
    return evaluated(std::move(character));
}

TEST(Trade, BuyingBreaksACoinAndIsRecorded) {
    const auto after = afterBuying(carrying({}, {{"pp", 1}, {"cp", 3}}), itemOf("dagger"), 205).value_or(Character{});
    EXPECT_EQ(after.purse, (Purse{{"gp", 7}, {"sp", 9}, {"cp", 8}}));
    EXPECT_THAT(after.journal,
                ElementsAre(JournalEntry{.type = "buy", .level = 1, .what = "Dagger", .quantity = 1, .copper = -205}));
    EXPECT_FALSE(afterBuying(carrying({}, {{"gp", 2}}), itemOf("dagger"), 201));
}

TEST(Trade, PricesGoByTheBundleAndAddMagicToItsBase) {
    const Entry* longsword = rules().find(Kind::Item, "longsword");
    const Entry* plusOne = rules().find(Kind::MagicItem, "weapon-1");
    EXPECT_EQ(marketPrice(rules().find(Kind::Item, "arrow"), nullptr, 30), 150);
    EXPECT_EQ(marketPrice(longsword, plusOne, 1), (15 + 2'000) * 100);
    EXPECT_EQ(resalePrice(longsword, plusOne, 1), 750 + (1'000 * 100));
}

TEST(Trade, GoodsStackAndPartOfAStackCanGo) {
    const Evaluation more = evaluated(afterFinding(carrying({itemOf("arrow", false, 20)}), itemOf("arrow", false, 5)));
    ASSERT_THAT(more.character().inventory, ElementsAre(testing::Field(&Possession::quantity, 25)));
    const Character sold = afterSelling(more, 0, 20, 50);
    EXPECT_EQ(sold.inventory.front().quantity, 5);
    EXPECT_EQ(sold.purse, (Purse{{"sp", 5}}));
    EXPECT_TRUE(afterGiving(more, 0, 25).inventory.empty());
    EXPECT_EQ(withPurse(more, {{"ep", 3}}).journal.back().copper, 150);
}

TEST(Load, APackWeighsTheSameUnpackedAndLessForASmallCharacter) {
    const Evaluation packed = carrying({itemOf("explorers-pack")}, {{"gp", 50}});
    EXPECT_EQ(packed.sheet().carriedPounds, 59 + 1);
    const Evaluation unpacked = evaluated(afterUnpacking(packed, 0));
    EXPECT_EQ(unpacked.sheet().items.size(), 8);
    EXPECT_EQ(unpacked.sheet().carriedPounds, 59 + 1);
    const Character gnome = characterOf("rock-gnome", {15, 14, 13, 12, 10, 8}, {{"fighter"}});
    EXPECT_EQ(carrying({itemOf("explorers-pack")}, {}, gnome).sheet().carriedPounds, 59 - 3.5);
}

TEST(Load, WhatIsStoredOrInABagOfHoldingDoesNotCount) {
    Possession armor = itemOf("plate-armor");
    armor.inside = "item-1";
    EXPECT_EQ(carrying({itemOf("bag-of-holding"), armor}).sheet().carriedPounds, 15);
    const Evaluation crammed = carrying({itemOf("backpack"), armor});
    EXPECT_EQ(crammed.sheet().carriedPounds, 5 + 65);
    EXPECT_THAT(warningsOf(crammed), ElementsAre("Backpack: it holds only 30 lb"));
    Possession chest = itemOf("chest");
    chest.stored = armor.equipped = true;
    const Evaluation atHome = carrying({chest, armor});
    EXPECT_EQ(atHome.sheet().carriedPounds, 0);
    EXPECT_EQ(atHome.sheet().stat("armor_class"), 12);
}

TEST(Gear, FaultsAreProblemsAndTheItemStays) {
    EXPECT_THAT(problemsOf(carrying({itemOf("arrow", false, -2)})), ElementsAre(HasSubstr("a quantity cannot be -2")));
    EXPECT_THAT(problemsOf(carrying({itemOf("lazer")})), ElementsAre("lazer: no rule pack has this id"));
    EXPECT_THAT(problemsOf(carrying({itemOf("leather-armor", true), itemOf("chain-mail", true)})),
                ElementsAre(HasSubstr("together with Leather armor")));
    Possession loop = itemOf("sack");
    loop.inside = "item-1";
    EXPECT_THAT(problemsOf(carrying({loop})), ElementsAre(HasSubstr("inside itself")));
    Possession ring = itemOf("ring-of-swimming", true);
    ring.attuned = true;
    const Evaluation four = carrying({ring, ring, ring, ring});
    EXPECT_THAT(problemsOf(four), ElementsAre(HasSubstr("attuned to only 3 items")));
    EXPECT_EQ(four.sheet().items.size(), 4);
}

TEST(Gear, AWeaponHasALineForEachWayToUseIt) {
    const Evaluation armed = carrying({itemOf("spear", true), itemOf("shortsword", true)});
    EXPECT_EQ(attackOf(armed, "spear"), "+5 1d6+3");
    EXPECT_EQ(attackOf(armed, "spear.in-two-hands"), "+5 1d8+3");
    EXPECT_EQ(attackOf(armed, "spear.throwing"), "+5 1d6+3");
    EXPECT_EQ(attackOf(armed, "spear.off-hand"), "none");
    EXPECT_EQ(attackOf(armed, "shortsword.off-hand"), "+5 1d6");
    EXPECT_EQ(attackOf(armed, "unarmed-strike"), "+5 4");
}

TEST(Gear, UntrainedAndNoisyArmorAreFlagged) {
    const Evaluation wizard =
        carrying({itemOf("scale-mail", true)}, {}, characterOf("human", {8, 13, 14, 15, 12, 10}, {{"wizard"}}));
    EXPECT_THAT(warningsOf(wizard), ElementsAre(HasSubstr("without proficiency")));
    EXPECT_THAT(wizard.sheet().traits.at(TraitKind::Disadvantage), testing::Contains("Stealth (armor)"));
}

TEST(Gear, ACustomWeaponUsesItsOwnNumbersUntilItIsIdentified) {
    Possession blade = itemOf("", true);
    blade.name = "Humming blade";
    blade.unidentified = true;
    blade.weapon = {.damage = {.count = 2, .sides = 4},
                    .damageType = "slashing",
                    .range = "",
                    .properties = {"martial-weapons"},
                    .bonus = 2,
                    .other = {}};
    const Evaluation before = carrying({blade});
    EXPECT_EQ(attackOf(before, "custom-weapon"), "+7 2d4+5");
    Possession real = itemOf("longsword");
    real.magic = "weapon-1";
    EXPECT_EQ(attackOf(evaluated(afterIdentifying(before, 0, real)), "longsword"), "+6 1d8+4");
}

TEST(StartingGear, ReplacesItselfButNothingElse) {
    Character fighter = humanFighter();
    fighter.background = "soldier";
    const Evaluation start = carrying({itemOf("lute")}, {{"gp", 3}}, fighter);
    const StartingKit kit = startingKit(start);
    const Character armored =
        withStartingGear(rules(), start.character(), possessionsOf(kit.lines.front(), 0), kit.gold);
    EXPECT_EQ(evaluated(armored).sheet().stat("armor_class"), 16);
    EXPECT_EQ(armored.purse.at("gp"), 13);
    const Character rich = withStartingGear(rules(), armored, {}, 120);
    EXPECT_THAT(rich.inventory, ElementsAre(testing::Field(&Possession::item, "lute")));
    EXPECT_EQ(rich.purse.at("gp"), 123);
}

}  // namespace
}  // namespace sheetwright::test
