#include "sheetwright/play/turns.h"

#include "sheetwright/dice/dice_tape.h"
#include "sheetwright/play/answers.h"
#include "sheetwright/play/creatures.h"
#include "sheetwright/play/rests.h"
#include "sheetwright/play/rolls.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using Turns = Table;

TEST_F(Turns, TheTurnCountsWhatIsUsedAndRefusesNothing) {
    send(Perform{"initiative"}, {10});
    for (int attack = 0; attack < 3; ++attack) send(Perform{"attack:unarmed-strike"}, {10});
    send(Perform{"feature:second-wind"}, {5});
    EXPECT_EQ(turnOf(now).attacksMade, 3);
    EXPECT_EQ(turnOf(now).attacks, 2);
    EXPECT_TRUE(turnOf(now).bonusUsed);
    send(Perform{"feature:action-surge"});
    EXPECT_FALSE(turnOf(now).actionUsed);
    send(NextTurn{});
    EXPECT_EQ(turnOf(now).round, 2);
    EXPECT_FALSE(turnOf(now).bonusUsed);
    send(Rest{});
    EXPECT_EQ(turnOf(now).round, 0);
}

TEST_F(Turns, WhatLastsADayOutlastsALongRestWithSixteenHoursLeft) {
    send(ReceiveEffect{"mind-blank"});
    send(ReceiveEffect{"mage-armor"});
    send(Rest{.isLong = true});
    ASSERT_THAT(state().switchedOn, ElementsAre("mind-blank"));
    EXPECT_EQ(effectRowsOf(now).at(0).rounds, 16 * 600);
}

TEST_F(Turns, ABlessFromAFriendStaysWhenOnesOwnEnds) {
    Character cleric = characterOf("human", {14, 10, 13, 12, 15, 8}, {{"cleric", 3}});
    cleric.prepared["cleric"] = {"bless"};
    start(cleric);
    send(Perform{.action = "spell:bless", .onSelf = true});
    send(NextTurn{4});
    send(ReceiveEffect{"bless"});
    EXPECT_EQ(savingThrow(now, Ability::Wis).added.size(), 1);
    send(NextTurn{6});
    EXPECT_EQ(state().concentration, "");
    EXPECT_THAT(state().switchedOn, ElementsAre("bless"));
    send(NextTurn{4});
    EXPECT_THAT(state().switchedOn, IsEmpty());
    EXPECT_THAT(state().running, IsEmpty());
}

TEST_F(Turns, SwitchesThatAFileNamesWithoutATimerCountAsJustBegun) {
    Character hexer = characterOf("human", {8, 13, 14, 10, 12, 15}, {{"warlock", 1}});
    hexer.levels[0].choices["spells"] = {"hex"};
    hexer.state.switchedOn = {"hex"};
    hexer.state.concentration = "hex";
    start(hexer);
    ASSERT_EQ(effectRowsOf(now).size(), 1);
    EXPECT_EQ(refused(Perform{.action = "attack:unarmed-strike", .riders = {{"hex"}}}, {10, 6}), std::nullopt);
    send(NextTurn{599});
    EXPECT_EQ(state().concentration, "hex");
    send(NextTurn{});
    EXPECT_EQ(state().concentration, "");
    EXPECT_THAT(state().switchedOn, IsEmpty());
}

TEST_F(Turns, AllThatRunsIsSavedAndReadBack) {
    start(characterOf("human", {8, 13, 14, 10, 15, 12}, {{"druid", 5}}));
    edit([](Character& character) { character.prepared["druid"] = {"conjure-animals"}; });
    send(Perform{.action = "spell:conjure-animals", .pick = "polar-bear"});
    send(Perform{.action = "feature:wild-shape", .pick = "wolf"});
    send(HurtAlly{.ally = "polar-bear", .blow = {.amount = 5}});
    send(ReceiveEffect{.id = "aid", .slot = 3});
    send(TakeDamage{4});
    send(PinAction{"feature:wild-shape"});
    EXPECT_EQ(readSheet(writeSheet(file())), file());
    EXPECT_EQ(alliesOf(now).at(0).hitPoints, 42 - 5);
    send(EndConcentration{});
    EXPECT_THAT(alliesOf(now), IsEmpty());
}

TEST_F(Turns, AFormTakesTheDamageAndTheRestCarriesOver) {
    // 24 hit points; a wolf has 11.
    start(characterOf("human", {8, 13, 14, 10, 15, 12}, {{"druid", 3}}));
    send(Perform{.action = "feature:wild-shape", .pick = "wolf"});
    send(TakeDamage{7});
    send(Heal{2});
    EXPECT_EQ(formOf(now).value_or(CreatureRow{}).hitPoints, 6);
    EXPECT_EQ(state().damage, 0);
    EXPECT_EQ(totalOf(applied(now, Perform{"attack:bite"}, {10, 1, 1})), 10 + 4);
    send(TakeDamage{10});
    EXPECT_FALSE(formOf(now));
    EXPECT_EQ(vitalsOf(now).hitPoints, 24 - 4);
    EXPECT_THAT(state().switchedOn, IsEmpty());
}

TEST_F(Turns, ABlowOfTwoTypesIsOneFailedDeathSaveAndEachTypeMeetsItsOwnDefence) {
    start(characterOf("tiefling", {15, 14, 13, 12, 10, 8}, {{"rogue", 5}}));
    const TakeDamage bite{.amount = 9, .type = "piercing", .further = {{.amount = 7, .type = "fire"}}};
    EXPECT_EQ(after(now, bite).character().state.damage, 9 + 3);
    EXPECT_EQ(after(now, AnswerBlow{.blow = bite, .answers = {{"feature:uncanny-dodge"}}}).character().state.damage,
              4 + 1);
    send(TakeDamage{vitalsOf(now).hitPoints});
    send(TakeDamage{.amount = 2, .further = {{.amount = 2}}});
    EXPECT_EQ(state().deathFailures, 1);
}

TEST_F(Turns, ATapeKeepsTheDiceOfAnActionThatIsAppliedAgainWithMore) {
    start(characterOf("human", {15, 14, 13, 10, 8, 12}, {{"paladin", 2}}));
    edit([](Character& character) { character.inventory = {itemOf("longsword", true)}; });
    DiceTape tape;
    const Applied missed =
        appliedWith(now, Perform{.action = "attack:longsword", .miss = true}, tape.replay(givenFaces({12})));
    const Perform smite{.action = "attack:longsword", .riders = {{"divine-smite"}}, .asked = RollMode::Advantage};
    EXPECT_TRUE(std::holds_alternative<NeedsDice>(apply(now, smite, tape.replay(givenFaces()))));
    EXPECT_EQ(tape.missing().count, 1);
    const Applied hit = appliedWith(now, smite, tape.replay(givenFaces({3, 8, 1, 2})));
    EXPECT_EQ(totalOf(hit), totalOf(missed));
    EXPECT_EQ(hit.used, (Faces{12, 3, 8, 1, 2}));
}

TEST_F(Turns, HitDiceAreSpentInTheOrderThatThePlayerPicks) {
    start(characterOf("human", {15, 14, 13, 12, 10, 8}, {{"fighter", 3}, {"rogue", 1}}));
    send(TakeDamage{25});
    const RestPreview preview = previewOf(now, {});
    EXPECT_EQ(preview.mostHitDice, 2);
    send(Rest{.hitDice = 2, .songDie = 6, .dieSizes = {8, 10}}, {7, 9, 4});
    EXPECT_EQ(state().damage, 25 - (7 + 2) - (9 + 2) - 4);
    EXPECT_EQ(state().hitDiceSpent, (Tally{{"d10", 1}, {"d8", 1}}));
    EXPECT_EQ(shortRestsLeft(now), 1);
}

TEST_F(Turns, AFreeRollReadsWhatPlayersType) {
    const auto rolled = [&](std::string_view text, Faces faces) {
        return sheetwright::totalOf(
            deedOf(applied(now, RollDice{readRoll(text).value_or(RollTerms{})}, std::move(faces))).dice);
    };
    EXPECT_EQ(rolled("d20+5", {11}), 16);
    EXPECT_EQ(rolled(" 2D6 + 1w4 - 1", {3, 4, 2}), 8);
    EXPECT_EQ(rolled("4d6kh3", {1, 6, 3, 5}), 14);
    EXPECT_EQ(rolled("2d20kl1-d%", {17, 4, 90}), 4 - 90);
    for (const char* text : {"", "d", "2d", "d1", "0d6", "2d6 fire", "1d6++2", "999d6", "99999999999d6"})
        EXPECT_FALSE(readRoll(text)) << text;
}

}  // namespace
}  // namespace sheetwright::test
