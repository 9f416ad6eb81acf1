#include "character/edits.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/gear/inventory.h"
#include "sheetwright/play/harm.h"
#include "sheetwright/play/rests.h"
#include "sheetwright/play/slots.h"
#include "sheetwright/play/turns.h"
#include "sheetwright/play/uses.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A 7th-level wizard with Armor Class 12, 44 hit points and slots of 4, 3, 3 and 1.
class Casting : public Table {
protected:
    void SetUp() override {
        Character wizard = characterOf("human", {8, 13, 14, 15, 12, 10}, {{"wizard", 7}});
        wizard.copied["wizard"] = {"haste", "fly", "fire-shield", "shield", "alarm"};
        wizard.prepared["wizard"] = {"haste", "fly", "shield"};
        start(wizard);
    }
    void hasten() {
        send(Perform{.action = "spell:haste", .onSelf = true});
        ASSERT_EQ(now.sheet().stat("armor_class"), 12 + 2);
    }
    [[nodiscard]] std::vector<std::pair<Payment, int>> waysOf(const std::string& spell) const {
        std::vector<std::pair<Payment, int>> ways;
        for (const WayRow& row : actionRowOf(now, castingOf(spell)).value_or(ActionRow{}).ways)
            ways.emplace_back(row.way.payment.value_or(Payment::Slot), row.way.slot);
        return ways;
    }
};

TEST_F(Casting, APreparedSpellTakesAnySlotOfItsLevelOrHigher) {
    EXPECT_THAT(waysOf("fly"), ElementsAre(std::pair(Payment::Slot, 3), std::pair(Payment::Slot, 4)));
    EXPECT_EQ(refused(castingOf("fly", 2)), Cause::BadAmount);
    EXPECT_EQ(refused(castingOf("fly", Payment::AtWill)), Cause::NotCastThatWay);
    send(castingOf("fly", 4));
    EXPECT_THAT(waysOf("fly"), ElementsAre(std::pair(Payment::Slot, 3)));
    EXPECT_EQ(refused(castingOf("fly", 4)), Cause::NoSlot);
}

TEST_F(Casting, ASpellThatIsOnlyInTheBookIsCastAsARitualOrNotAtAll) {
    EXPECT_THAT(waysOf("alarm"), ElementsAre(std::pair(Payment::Ritual, 0)));
    EXPECT_THAT(waysOf("fire-shield"), IsEmpty());
    EXPECT_EQ(refused(castingOf("fire-shield", 4)), Cause::NotPrepared);
    EXPECT_EQ(refused(castingOf("fire-shield", Payment::AtWill)), Cause::NotPrepared);
    send(castingOf("alarm", Payment::Ritual));
    EXPECT_THAT(state().slotsSpent, IsEmpty());
}

TEST_F(Casting, AFreeUseIsSpentFromItsOwnSpell) {
    start(characterOf("dark-elf", {8, 13, 14, 15, 12, 10}, {{"fighter", 5}}));
    send(castingOf("darkness", Payment::FreeUse));
    EXPECT_THAT(waysOf("darkness"), IsEmpty());
    EXPECT_THAT(waysOf("faerie-fire"), ElementsAre(std::pair(Payment::FreeUse, 0)));
    EXPECT_EQ(refused(castingOf("darkness", Payment::FreeUse)), Cause::NoUses);
}

TEST_F(Casting, ASecondConcentrationEndsTheFirstWithItsEffect) {
    hasten();
    send(castingOf("shield", 1));
    EXPECT_EQ(state().concentration, "haste");
    const Applied flying = send(castingOf("fly", 3));
    EXPECT_EQ(state().concentration, "fly");
    EXPECT_EQ(now.sheet().stat("armor_class"), 12);
    EXPECT_EQ(eventsOf<EffectEnded>(flying).at(0).entry->id, "haste");
}

TEST_F(Casting, WhateverEndsConcentrationEndsItsEffectAndRefundsNothing) {
    hasten();
    for (const Command& end : {Command(EndConcentration{}), Command(TakeDamage{44}), Command(SetCondition{"stunned"}),
                               Command(SetExhaustion{6})}) {
        const PlayState ended = after(now, end).character().state;
        EXPECT_EQ(ended.concentration, "");
        EXPECT_THAT(ended.switchedOn, IsEmpty());
        EXPECT_EQ(ended.slotsSpent, (Tally{{"3", 1}}));
    }
    EXPECT_EQ(after(now, SetCondition{"prone"}).character().state.concentration, "haste");
}

TEST_F(Casting, TheSaveIsTenOrHalfTheDamage) {
    const auto dcAfter = [&](int damage) {
        return eventsOf<DamageTaken>(applied(now, TakeDamage{damage})).at(0).concentrationDc;
    };
    EXPECT_EQ(dcAfter(30), 0);
    hasten();
    EXPECT_EQ(dcAfter(21), 10);
    EXPECT_EQ(dcAfter(23), 11);
}

TEST_F(Casting, RageEndsConcentrationAndEndsAtZeroHitPoints) {
    hasten();
    edit([](Character& character) { character.levels.emplace_back().classId = "barbarian"; });
    send(SetSwitch{"rage"});
    EXPECT_THAT(state().switchedOn, ElementsAre("rage"));
    EXPECT_EQ(state().concentration, "");
    send(TakeDamage{vitalsOf(now).hitPoints});
    EXPECT_THAT(state().switchedOn, IsEmpty());
    EXPECT_EQ(state().used.at("rage"), 1);
}

TEST_F(Casting, WhatWasOddInTheFileStays) {
    edit([](Character& character) {
        character.state.conditions = {"stunned"};
        character.state.concentration = "haste";
        character.state.switchedOn = {"haste", "no-such-switch"};
    });
    send(GainTemporaryHitPoints{3});
    EXPECT_EQ(state().concentration, "haste");
    EXPECT_THAT(state().switchedOn, ElementsAre("haste", "no-such-switch"));
}

TEST_F(Casting, ASlotStaysSpentThroughALevelDown) {
    send(SpendSlot{4});
    send(LevelDown{});
    send(LevelUp{});
    EXPECT_EQ(vitalsOf(now).slots.at(3), 0);
}

TEST_F(Casting, AStowedItemsSwitchGoesOff) {
    edit([](Character& character) { addPossession(character, itemOf("boots-of-speed")); });
    send(Attune{"item-1"});
    send(SetSwitch{"boots-of-speed"});
    EXPECT_EQ(now.sheet().stat("speed.walk"), 60);
    send(MoveItem{.possession = "item-1", .stored = true});
    EXPECT_THAT(state().switchedOn, IsEmpty());
}

}  // namespace

}  // namespace sheetwright::test
