#include "support/characters.h"

namespace sheetwright::test {
namespace {

Evaluation switched(Character character, const std::string& key) {
    character.state.switchedOn = {key};
    return evaluated(std::move(character));
}

TEST(Switches, RageAddsDamageToStrengthMeleeAttacksAndResistsWeapons) {
    Character barbarian = characterOf("human", {15, 14, 13, 12, 10, 8}, {{"barbarian", 9}});
    barbarian.inventory = {itemOf("handaxe", true)};
    EXPECT_EQ(attackOf(evaluated(barbarian), "handaxe"), "+7 1d6+3");
    const Evaluation raging = switched(barbarian, "rage");
    EXPECT_EQ(attackOf(raging, "handaxe"), "+7 1d6+6");
    EXPECT_EQ(attackOf(raging, "handaxe.throwing"), "+7 1d6+3");
    EXPECT_THAT(raging.sheet().traits.at(TraitKind::Resistance),
                testing::UnorderedElementsAre("bludgeoning", "piercing", "slashing"));

    barbarian.levels[2].choices["archetype"] = {"path-of-the-savage"};
    EXPECT_EQ(attackOf(switched(barbarian, "rage"), "handaxe.throwing"), "+7 1d8+6");
}

TEST(Switches, BladesongAddsIntelligenceToArmorClassAndTenFeet) {
    Character elf = characterOf("high-elf", {8, 14, 13, 15, 12, 10}, {{"wizard"}});
    elf.levels[0].choices["archetype"] = {"bladesinging"};
    const Evaluation singing = switched(elf, "bladesong");
    EXPECT_EQ(singing.sheet().stat("armor_class"), 10 + 3 + 3);
    EXPECT_EQ(singing.sheet().stat("speed.walk"), 40);
}

TEST(Switches, ElementalAuraGivesThirteenPlusDexterity) {
    Character sorcerer = characterOf("human", {8, 13, 14, 10, 12, 15}, {{"sorcerer"}});
    sorcerer.levels[0].choices["archetype"] = {"elemental-bloodline"};
    EXPECT_EQ(switched(sorcerer, "elemental-aura").sheet().stat("armor_class"), 13 + 2);
}

TEST(Switches, ASpellWorksOnlyWhileKnownAndOn) {
    Character wizard = characterOf("human", {8, 13, 14, 15, 12, 10}, {{"wizard", 5}});
    EXPECT_EQ(switched(wizard, "mage-armor").sheet().stat("armor_class"), 12);
    wizard.copied["wizard"] = {"mage-armor", "haste"};
    wizard.prepared["wizard"] = {"mage-armor", "haste"};
    EXPECT_EQ(evaluated(wizard).sheet().stat("armor_class"), 12);
    EXPECT_EQ(switched(wizard, "mage-armor").sheet().stat("armor_class"), 15);
    EXPECT_EQ(switched(wizard, "haste").sheet().stat("armor_class"), 14);
    EXPECT_EQ(switched(wizard, "haste").sheet().stat("speed.walk"), 60);
}

}  // namespace
}  // namespace sheetwright::test
