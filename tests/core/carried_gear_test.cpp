#include "sheetwright/gear/inventory.h"
#include "sheetwright/play/uses.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using testing::Contains;
using testing::ElementsAre;

TEST(CarriedGear, AShieldWithNoHandLeftDoesNotCountAndSaysSo) {
    Character character = humanFighter();
    character.inventory = {itemOf("greatsword", true), itemOf("shield", true)};
    character.inventory[0].hand = Hand::Main;
    const Evaluation evaluation = evaluated(character);
    EXPECT_EQ(evaluation.sheet().stat(stats::armorClass), 12);
    EXPECT_THAT(warningsOf(evaluation), Contains(isAbout("Shield", {.cause = Cause::NotInHand})));
    EXPECT_THAT(problemsOf(evaluation), testing::IsEmpty());
}

TEST(CarriedGear, AProblemNamesWhatTheHandHolds) {
    Character character = humanFighter();
    character.inventory = {itemOf("longsword", true), itemOf("dagger", true)};
    for (Possession& weapon : character.inventory) weapon.hand = Hand::Off;
    EXPECT_THAT(problemsOf(evaluated(character)),
                ElementsAre(isAbout("Dagger", {.cause = Cause::HandTaken, .subject = "Longsword"})));
}

TEST(CarriedGear, ArmorInABagIsNotWornUntilEquippingTakesItOut) {
    Character character = humanFighter();
    character.inventory = {itemOf("bag-of-holding"), itemOf("plate-armor", true)};
    character.inventory[0].id = "bag";
    character.inventory[1].id = "plate";
    character.inventory[1].inside = "bag";
    const Evaluation packed = evaluated(character);
    EXPECT_EQ(packed.sheet().stat(stats::armorClass), 12);
    EXPECT_EQ(packed.sheet().carriedPounds, 15);
    EXPECT_THAT(warningsOf(packed), Contains(isAbout(packed.sheet().items[1].name,
                                                     {.cause = Cause::PackedAway, .subject = "Bag of Holding"})));
    const Evaluation worn = after(packed, Equip{"plate"});
    EXPECT_EQ(worn.sheet().stat(stats::armorClass), 18);
    EXPECT_EQ(worn.sheet().carriedPounds, 80);
}

TEST(CarriedGear, EachWandOfABundleHasItsOwnCharges) {
    Character character = humanFighter();
    character.inventory = {itemOf("wand-of-magic-missiles", true, 3)};
    const Evaluation used = after(evaluated(character), UseResource{"wand-of-magic-missiles#2", 5});
    std::vector<int> left;
    for (const ResourceLine& line : used.sheet().resources) {
        if (line.possession) left.push_back(usesLeft(used, line));
    }
    EXPECT_THAT(left, ElementsAre(7, 2, 7));
}

TEST(CarriedGear, AShieldThatHoversLeavesBothHandsFree) {
    Character character = humanFighter();
    character.inventory = {itemOf("greatsword", true), itemOf("shield", true)};
    character.inventory[0].hand = Hand::Both;
    character.inventory[1].magic = "kite";
    character.state.switchedOn = {"kite"};
    const Rulebook rulebook = rulesWith(R"([{"kind": "magic-item", "id": "kite", "name": "Kite", "switch": true,
                                             "base_item": "shields", "tags": "hovers"}])");
    EXPECT_EQ(Evaluation(rulebook, character).sheet().stat(stats::armorClass), 14);
}

}  // namespace
}  // namespace sheetwright::test
