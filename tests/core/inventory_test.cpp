#include "sheetwright/gear/inventory.h"

#include "character/edits.h"
#include "sheetwright/gear/starting_equipment.h"
#include "sheetwright/gear/trade.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;

Evaluation carrying(std::vector<Possession> inventory, Purse purse = {}, Character character = humanFighter()) {
    for (Possession& possession : inventory) addPossession(character, std::move(possession));
    character.purse = std::move(purse);
    return evaluated(std::move(character));
}

TEST(Trade, BuyingBreaksACoinAndIsRecorded) {
    const Character buyer = after(carrying({}, {{"pp", 1}, {"cp", 3}}), Buy{itemOf("dagger"), 205}).character();
    EXPECT_EQ(buyer.purse, (Purse{{"gp", 7}, {"sp", 9}, {"cp", 8}}));
    EXPECT_THAT(buyer.journal,
                ElementsAre(JournalEntry{
                    .type = "buy", .level = 1, .what = "Dagger", .copper = -205, .amounts = {{"item:dagger", 1}}}));
    EXPECT_EQ(causeAgainst(carrying({}, {{"gp", 2}}), Buy{itemOf("dagger"), 201}), Cause::TooPoor);
}

TEST(Trade, TheShopSellsNothingThatTheCampaignBans) {
    Character character = humanFighter();
    character.campaign.banned = {"magic-item:weapon-1"};
    const Evaluation rich = carrying({}, {{"gp", 9000}}, character);
    const Buy sword = purchaseOf(*rules().find(Kind::MagicItem, "weapon-1"), rules().find(Kind::Item, "longsword"), 1);
    EXPECT_EQ(sword.copper, (15 + 2'000) * 100);
    EXPECT_EQ(causeAgainst(rich, sword), Cause::BannedByCampaign);
}

TEST(Gear, AttuningOrHoldingEquipsAndStowingUnequips) {
    Evaluation now = carrying({itemOf("backpack"), itemOf("ring-of-protection"), itemOf("dagger")});
    const auto entry = [&](std::size_t index) { return now.character().inventory.at(index); };
    now = after(now, MoveItem{"item-2", "item-1"});
    now = after(now, Attune{"item-2"});
    EXPECT_EQ(now.sheet().stat("armor_class"), 12 + 1);
    EXPECT_EQ(entry(1).inside, "");
    EXPECT_EQ(causeAgainst(now, Attune{"item-3"}), Cause::NotOnOffer);
    now = after(now, Hold{"item-3", Hand::Off});
    EXPECT_TRUE(entry(2).equipped);
    now = after(now, MoveItem{"item-3", "item-1"});
    EXPECT_FALSE(entry(2).equipped);
    EXPECT_EQ(entry(2).hand, Hand::Unstated);
}

TEST(Gear, NoContainerGoesIntoWhatItHolds) {
    const Evaluation nested = after(carrying({itemOf("backpack"), itemOf("sack")}), MoveItem{"item-2", "item-1"});
    EXPECT_THAT(possessionViewOf(nested, 0).containers, testing::IsEmpty());
    EXPECT_EQ(causeAgainst(nested, MoveItem{"item-1", "item-2"}), Cause::NoContainer);
}

TEST(Gear, AWeaponOfOnesOwnIsSimpleUnlessItIsMartial) {
    const Evaluation cleric = carrying({}, {}, characterOf("human", {15, 14, 13, 12, 10, 8}, {{"cleric"}}));
    const auto attackWith = [&](std::vector<std::string> properties) {
        DescribeItem club{.name = "Table leg", .weapon = CustomWeapon{}};
        club.weapon->properties = std::move(properties);
        return attackOf(after(after(cleric, Find{possessionFrom(club)}), Equip{"item-1"}), "custom-weapon");
    };
    EXPECT_EQ(attackWith({}), "+5 1d6+3");
    EXPECT_EQ(attackWith({"simple-weapons", "martial-weapons"}), "+3 1d6+3");
}

TEST(Trade, PricesGoByTheBundleAndAddMagicToItsBase) {
    const Entry* longsword = rules().find(Kind::Item, "longsword");
    const Entry* plusOne = rules().find(Kind::MagicItem, "weapon-1");
    EXPECT_EQ(marketPrice(rules().find(Kind::Item, "arrow"), nullptr, 30), 150);
    EXPECT_EQ(marketPrice(longsword, plusOne, 1), (15 + 2'000) * 100);
    const Evaluation armed = after(evaluated(humanFighter()), Find{purchaseOf(*plusOne, longsword, 1).goods});
    EXPECT_EQ(resalePrice(armed.sheet().items.front(), 1), 750 + (1'000 * 100));
}

TEST(Trade, GoodsStackAndPartOfAStackCanGo) {
    const Evaluation more = after(carrying({itemOf("arrow", false, 20)}), Find{itemOf("arrow", false, 5)});
    ASSERT_THAT(more.character().inventory, ElementsAre(testing::Field(&Possession::quantity, 25)));
    const Character sold = after(more, saleOf(more, 0, 20)).character();
    EXPECT_EQ(sold.inventory.front().quantity, 5);
    EXPECT_EQ(sold.purse, (Purse{{"sp", 5}}));
    EXPECT_TRUE(after(more, GiveUp{"item-1", 25}).character().inventory.empty());
    EXPECT_EQ(after(more, CountCoins{{{"ep", 3}}}).character().journal.back().copper, 150);
}

TEST(Load, APackWeighsTheSameUnpackedAndLessForASmallCharacter) {
    const Evaluation packed = carrying({itemOf("explorers-pack")}, {{"gp", 50}});
    EXPECT_EQ(packed.sheet().carriedPounds, 59 + 1);
    const Evaluation unpacked = after(packed, Unpack{"item-1"});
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
    EXPECT_THAT(warningsOf(crammed), ElementsAre(isAbout("Backpack", {.cause = Cause::Overfull, .needed = 30})));
    Possession chest = itemOf("chest");
    chest.stored = armor.equipped = true;
    const Evaluation atHome = carrying({chest, armor});
    EXPECT_EQ(atHome.sheet().carriedPounds, 0);
    EXPECT_EQ(atHome.sheet().stat("armor_class"), 12);
}

TEST(Gear, FaultsAreProblemsAndTheItemStays) {
    EXPECT_THAT(problemsOf(carrying({itemOf("arrow", false, -2)})),
                ElementsAre(isAbout("arrow", {.cause = Cause::BadQuantity, .actual = -2})));
    EXPECT_THAT(problemsOf(carrying({itemOf("lazer")})), ElementsAre(isAbout("lazer", {.cause = Cause::UnknownId})));
    EXPECT_THAT(problemsOf(carrying({itemOf("leather-armor", true), itemOf("chain-mail", true)})),
                ElementsAre(isAbout("Chain mail", {.cause = Cause::AlreadyWearing, .subject = "Leather armor"})));
    Possession loop = itemOf("sack");
    loop.inside = "item-1";
    EXPECT_THAT(problemsOf(carrying({loop})),
                ElementsAre(isAbout("Sack", {.cause = Cause::NoContainer, .subject = "item-1"})));
    Possession ring = itemOf("ring-of-swimming", true);
    ring.attuned = true;
    const Evaluation four = carrying({ring, ring, ring, ring});
    EXPECT_THAT(problemsOf(four),
                ElementsAre(isAbout("Ring of Swimming", {.cause = Cause::TooManyAttuned, .needed = 3})));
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
    EXPECT_THAT(warningsOf(wizard),
                ElementsAre(testing::Field(
                    &Problem::reason, testing::Field(&Reason::subject, testing::HasSubstr("without proficiency")))));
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
    EXPECT_EQ(attackOf(after(before, Identify{"item-1", "longsword", "weapon-1"}), "longsword"), "+6 1d8+4");
}

TEST(Gear, TheMagicOfAnUnidentifiedItemWaitsUntilItIsKnown) {
    Possession sword = itemOf("longsword", true);
    sword.magic = "weapon-2";
    sword.description = "It hums.";
    sword.unidentified = true;
    const Evaluation before = carrying({sword});
    EXPECT_EQ(attackOf(before, "longsword"), "+5 1d8+3");
    EXPECT_EQ(before.sheet().items.at(0).name, "Longsword");
    EXPECT_EQ(before.sheet().items.at(0).text, "It hums.");
    EXPECT_EQ(saleOf(before, 0, 1).copper, 750);
    EXPECT_EQ(attackOf(after(before, DescribeItem{.possession = "item-1"}), "longsword"), "+7 1d8+5");
}

TEST(Gear, AnUnidentifiedThingKeepsItsWeightAndMayBeAttunedWhateverItIs) {
    Possession bag = itemOf("bag-of-holding");
    bag.name = "Sack";
    bag.unidentified = true;
    const Evaluation owner = carrying({bag});
    EXPECT_EQ(owner.sheet().carriedPounds, 15);
    EXPECT_EQ(owner.sheet().items.at(0).magic, nullptr);
    EXPECT_TRUE(possessionViewOf(owner, 0).canAttune);
}

TEST(StartingGear, ReplacesItselfButNothingElse) {
    Character fighter = humanFighter();
    fighter.background = "soldier";
    const Evaluation start = carrying({itemOf("lute")}, {{"gp", 3}}, fighter);
    TakeStartingKit first;
    const StartingKit kit = startingKit(start);
    for (const KitLine& line : kit.lines) {
        std::vector<std::string>& picks = first.picks.emplace_back();
        for (const KitItem& item : line.alternatives.front()) picks.push_back(item.pick(0));
    }
    const Evaluation outfitted = after(start, first);
    EXPECT_EQ(std::ranges::count(outfitted.character().inventory, "chain-mail", &Possession::item), 1);
    EXPECT_EQ(outfitted.sheet().stat("armor_class"), 16 + 2);
    EXPECT_EQ(outfitted.character().purse.at("gp"), 13);
    const Character rich = after(outfitted, TakeStartingGold{120}).character();
    EXPECT_THAT(rich.inventory, ElementsAre(testing::Field(&Possession::item, "lute")));
    EXPECT_EQ(rich.purse.at("gp"), 123);

    // What is spent of the starting gold is not paid again, in whatever order kit and gold are taken.
    Character spent = rich;
    spent.purse["gp"] = 23;
    EXPECT_EQ(after(evaluated(spent), TakeStartingGold{120}).character().purse.at("gp"), 23);
    EXPECT_EQ(after(after(evaluated(spent), first), TakeStartingGold{120}).character().purse.at("gp"), 23);
    EXPECT_THAT(rich.journal, ElementsAre(testing::Field(&JournalEntry::copper, 120 * 100)));
    // A fighter rolls 5d4 times 10.
    EXPECT_EQ(causeAgainst(start, TakeStartingGold{210}), Cause::BadStake);
    first.picks.front() = {"plate-armor"};
    EXPECT_EQ(causeAgainst(start, first), Cause::NotOnOffer);
}

}  // namespace
}  // namespace sheetwright::test
