#include "character/edits.h"
#include "sheetwright/building/details.h"
#include "sheetwright/change/revision.h"
#include "sheetwright/gear/inventory.h"
#include "sheetwright/gear/trade.h"
#include "sheetwright/play/harm.h"
#include "sheetwright/play/rests.h"
#include "sheetwright/play/rolls.h"
#include "sheetwright/play/uses.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using Changes = Table;

TEST_F(Changes, RealDiceAreAskedForAPoolAtATimeAndTheCommandIsReplayed) {
    edit([](Character& character) { character.inventory = {itemOf("greatsword", true)}; });
    const Perform attack{.action = "attack:greatsword", .asked = RollMode::Advantage};
    const auto wanted = [&](Faces faces) {
        const Pool pool = std::get<NeedsDice>(apply(now, attack, givenFaces(std::move(faces)))).pool;
        return Dice{pool.count, pool.sides};
    };
    EXPECT_EQ(wanted({}), (Dice{2, 20}));
    EXPECT_EQ(wanted({3, 12}), (Dice{2, 6}));
    EXPECT_EQ(wanted({3, 20}), (Dice{4, 6}));
    const Applied hit = send(attack, {3, 12, 6, 1});
    EXPECT_EQ(hit.used, (Faces{3, 12, 6, 1}));
    EXPECT_EQ(damageOf(hit), 6 + 1 + 3);
    EXPECT_THAT(file().journal, testing::IsEmpty());
}

TEST_F(Changes, AFightIsOneEntryWithAllThatItCost) {
    edit([](Character& character) { character.inventory = {itemOf("arrow", false, 20)}; });
    send(Consume{"item-1", 2});
    send(TakeDamage{9});
    send(UseResource{"second-wind"});
    send(Heal{4});
    const JournalEntry fight{.type = "fight",
                             .level = 5,
                             .quantity = 9,
                             .amounts = {{"damage", 5}, {"item:arrow", -2}, {"used:second-wind", 1}}};
    EXPECT_THAT(file().journal, testing::ElementsAre(fight));
    EXPECT_EQ(readSheet(writeSheet(file())), file());
}

TEST_F(Changes, WhatIsRegainedByHandStandsApartFromARest) {
    send(UseResource{"second-wind"});
    send(UseResource{"action-surge"});
    send(UseResource{"second-wind", -1});
    EXPECT_EQ(file().journal.back().type, "regain");
    EXPECT_EQ(file().journal.back().amounts, (Tally{{"used:second-wind", -1}}));
    EXPECT_EQ(refused(UseResource{"second-wind", -1}), Cause::NothingSpent);
    send(Rest{.isLong = true});
    EXPECT_EQ(file().journal.back().amounts, (Tally{{"day", 1}, {"used:action-surge", -1}}));
}

TEST_F(Changes, ALowerMaximumCapsTheHitPointsAndDoesNotWound) {
    // Constitution 19 in place of 14 adds 2 for each of five levels.
    send(Find{itemOf("amulet-of-health")});
    send(Attune{"item-1"});
    send(TakeDamage{4});
    EXPECT_EQ(vitalsOf(after(now, Equip{"item-1", false})).hitPoints, 44);
    send(TakeDamage{46});
    EXPECT_EQ(vitalsOf(after(now, Equip{"item-1", false})).hitPoints, 4);
    send(TakeDamage{4});
    EXPECT_EQ(vitalsOf(after(now, Equip{"item-1", false})).status, Status::Dying);
}

TEST(Revisions, LeadBothWaysWhateverPartOfAListChanged) {
    Character first = example("wizard");
    first.portrait = "AAAABBBB";
    first.journal = {{.type = "find"}, {.type = "find"}, {.type = "buy"}};
    Character second = first;
    second.portrait = "AAAA";
    second.inventory.erase(second.inventory.begin() + 1);
    second.inventory.back().quantity += 1;
    second.journal.insert(second.journal.begin(), {.type = "find"});
    second.levels.clear();
    second.details["notes"] = "Owes a favour.";
    EXPECT_EQ(Revision(first, second).appliedTo(first), second);
    EXPECT_EQ(Revision(second, first).appliedTo(second), first);
}

TEST(InventoryIds, AreMadeUpOnlyWhereTheFileHasNoneOrRepeatsOne) {
    Character character;
    character.inventory.resize(4);
    character.inventory[1].id = "item-1";
    character.inventory[2].id = "sword";
    character.inventory[3].id = "sword";
    EXPECT_THAT(inventoryIds(character), testing::ElementsAre("item-2", "item-1", "sword", "item-4"));
}

}  // namespace

}  // namespace sheetwright::test
