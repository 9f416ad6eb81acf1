#include "sheetwright/play/play.h"

#include <gmock/gmock.h>

#include "sheetwright/gear/inventory.h"
#include "sheetwright/generator/generator.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Play : public testing::Test {
protected:
    void start(Character character) { now = evaluated(std::move(character)); }
    void start(const std::string& classId, int level, const std::string& race = "human") {
        start(characterOf(race, {15, 14, 13, 12, 10, 8}, {{classId, level}}));
    }
    void becomes(Character character) { now = Evaluation(now.rulebook(), std::move(character)); }
    void cast(int level) { becomes(afterCasting(now, {.slotLevel = level}, faces({})).character); }
    void rest(const Rest& rest, std::vector<int> rolls = {}) { becomes(afterRest(now, rest, faces(std::move(rolls)))); }
    void give(const std::string& magic) {
        Character character = now.character();
        character.inventory.push_back(itemOf(magic, true));
        character.inventory.back().attuned = true;
        becomes(character);
    }
    void pick(std::string_view path, const std::string& id) {
        Character character = now.character();
        setPicks(character, path, {id});
        becomes(character);
    }
    void suffer(std::string_view condition) {
        becomes(withCondition(now, *now.rulebook().find(Kind::Condition, condition), true));
    }
    [[nodiscard]] const ResourceLine& resource(std::string_view id) const {
        const auto found = std::ranges::find(now.sheet().resources, id, &ResourceLine::id);
        return now.sheet().resources.at(static_cast<std::size_t>(found - now.sheet().resources.begin()));
    }
    [[nodiscard]] int left(std::string_view id) const { return usesLeft(now, resource(id)); }
    [[nodiscard]] const PlayState& state() const { return now.character().state; }

    // 44 hit points, so a massive damage threshold of 11; death saves at DC 13.
    Evaluation now = evaluated(humanFighter(5));
};

TEST_F(Play, TemporaryHitPointsGoFirstAndCountAgainstMassiveDamage) {
    becomes(afterTemporaryHitPoints(now, 5));
    becomes(afterTemporaryHitPoints(now, 3));
    EXPECT_EQ(vitalsOf(evaluated(afterDamage(now, 5 + 44 + 11))).status, Status::Dead);
    becomes(afterDamage(now, 5 + 44 + 10));
    EXPECT_EQ(vitalsOf(now).status, Status::Dying);
    EXPECT_THAT(state().conditions, ElementsAre("unconscious"));
    becomes(afterHealing(now, 100));
    EXPECT_EQ(vitalsOf(now).hitPoints, 44);
    EXPECT_THAT(state().conditions, testing::IsEmpty());
}

TEST_F(Play, RageSpendsAUseHalvesBlowsAndFavoursStrength) {
    start("barbarian", 3);
    EXPECT_EQ(damageTaken(now, 9, "slashing"), 9);
    becomes(withSwitch(now, *now.sheet().switches.front().entry, true));
    EXPECT_EQ(damageTaken(now, 9, "slashing"), 4);
    EXPECT_EQ(damageTaken(now, 9, "fire"), 9);
    EXPECT_EQ(left("rage"), 2 - 1);
    EXPECT_EQ(savingThrow(now, Ability::Str).mode(), RollMode::Advantage);
}

TEST_F(Play, ACriticalHitAtZeroIsTwoFailuresAndUndoesStability) {
    becomes(afterDamage(now, 44));
    becomes(afterStabilising(now));
    becomes(afterDamage(now, 1, true));
    EXPECT_EQ(vitalsOf(now).status, Status::Dying);
    EXPECT_EQ(state().deathFailures, 2);
    EXPECT_EQ(state().exhaustion, 1);
    becomes(afterDeathSave(now, faces({20})));
    EXPECT_EQ(vitalsOf(now).hitPoints, 1);
    ASSERT_EQ(now.character().journal.size(), 1);
    EXPECT_EQ(now.character().journal.front().quantity, 45);
}

TEST_F(Play, APaladinsAuraDoesNotHelpTheirOwnDeathSaves) {
    start("paladin", 6);
    EXPECT_EQ(deathSave(now).bonus, 0);
    give("cloak-of-protection");
    EXPECT_EQ(deathSave(now).bonus, 1);
}

TEST_F(Play, AFailedResurrectionIsFinal) {
    becomes(afterDamage(now, 100));
    // Constitution 12 gives +1, so 3 misses DC 5.
    becomes(afterResurrection(now, faces({3})));
    EXPECT_THAT(refusalOf([&] { afterResurrection(now, faces({20})); }), HasSubstr("truly dead"));
    EXPECT_THAT(refusalOf([&] { afterHealing(now, 1); }), HasSubstr("dead"));
}

TEST_F(Play, ExhaustionAddsUpAsTheBookSays) {
    becomes(withExhaustion(now, 1));
    EXPECT_EQ(initiativeRoll(now).mode(), RollMode::Disadvantage);
    EXPECT_EQ(savingThrow(now, Ability::Wis).mode(), RollMode::Normal);
    becomes(withExhaustion(now, 4));
    EXPECT_EQ(now.sheet().stat("speed.walk"), 15);
    EXPECT_EQ(now.sheet().stat("load.maximum"), 16 * 15 / 2);
    EXPECT_EQ(now.sheet().stat("hit_points"), 44);
    EXPECT_EQ(roll(attackRoll(now, now.sheet().attacks.front()), faces({17, 4})).total, 4 + 3 + 3);
    becomes(withExhaustion(now, 6));
    EXPECT_EQ(vitalsOf(now).status, Status::Dead);
}

TEST_F(Play, ConditionsImplyOthersAndSteerRolls) {
    suffer("restrained");
    EXPECT_EQ(now.sheet().stat("speed.walk"), 0);
    EXPECT_EQ(savingThrow(now, Ability::Dex).mode(), RollMode::Disadvantage);
    suffer("invisible");
    EXPECT_EQ(attackRoll(now, now.sheet().attacks.front()).mode(), RollMode::Normal);
    suffer("paralyzed");
    EXPECT_TRUE(savingThrow(now, Ability::Str).fails);
    EXPECT_THAT(now.sheet().conditions, testing::Contains(rules().find(Kind::Condition, "incapacitated")));
}

TEST_F(Play, OnlyLightWeaponsAndFistsAttackFreelyInAGrapple) {
    give("longsword");
    give("dagger");
    suffer("grappled");
    std::map<std::string, RollMode> edges;
    for (const AttackLine& attack : now.sheet().attacks) edges[attack.key] = attackRoll(now, attack).mode();
    EXPECT_EQ(edges.at("longsword"), RollMode::Disadvantage);
    EXPECT_EQ(edges.at("dagger"), RollMode::Normal);
    EXPECT_EQ(edges.at("unarmed-strike"), RollMode::Normal);
    EXPECT_EQ(now.sheet().traits.at(TraitKind::Disadvantage).size(), 1);
}

TEST_F(Play, CriticalHitsFollowRaceAndClass) {
    start("fighter", 3, "half-orc");
    pick("/levels/2/choices/archetype", "champion");
    give("greatsword");
    EXPECT_EQ(now.sheet().attacks.front().criticalFrom, 19);
    EXPECT_EQ(damageRoll(now.sheet().attacks.front(), false).dice.count, 2);
    EXPECT_EQ(damageRoll(now.sheet().attacks.front(), true).dice.count, 4 + 1);
    start("barbarian", 13, "half-orc");
    give("greataxe");
    EXPECT_EQ(now.sheet().attacks.front().criticalFrom, 20);
    EXPECT_EQ(damageRoll(now.sheet().attacks.front(), true).dice.count, 2 + 1 + 2);
}

TEST_F(Play, TheVariantConditionsCountInjuriesThatDoNothing) {
    Character character = humanFighter(5);
    character.packs = {"variant-conditions"};
    now = packs().evaluate(character);
    becomes(withExhaustion(now, 7));
    EXPECT_EQ(vitalsOf(now).status, Status::Conscious);
    EXPECT_EQ(now.sheet().stat("speed.walk"), 30);
    EXPECT_EQ(now.rulebook().find(Kind::Condition, "restrained"), nullptr);
    suffer("dazed");
    EXPECT_EQ(abilityCheck(now, Ability::Wis).mode(), RollMode::Disadvantage);
    EXPECT_EQ(abilityCheck(now, Ability::Str).mode(), RollMode::Normal);
    suffer("nauseated");
    EXPECT_THAT(refusalOf([&] { rest({}); }), HasSubstr("Nauseated"));
}

TEST_F(Play, LuckAndReliableTalentChangeTheDie) {
    start("rogue", 11, "lightfoot-halfling");
    pick("/levels/0/choices/skills", "stealth");
    const D20 stealth = abilityCheck(now, Ability::Dex, rules().find(Kind::Proficiency, "stealth"));
    EXPECT_EQ(roll(stealth, faces({3})).total, 10 + 3 + 4);
    EXPECT_EQ(roll(stealth, faces({1, 18})).total, 18 + 3 + 4);
    EXPECT_EQ(roll(abilityCheck(now, Ability::Wis), faces({3})).total, 3);
    EXPECT_EQ(refusalOf([&] { roll(stealth, faces({21})); }), "21 is not a roll of a d20.");
}

TEST_F(Play, DurableRerollsLowHitDice) {
    pick("/levels/3/choices/feat", "durable");
    becomes(afterDamage(now, 30));
    rest({.hitDice = 2}, {2, 7, 3});
    EXPECT_EQ(state().damage, 30 - (7 + 2) - (3 + 2));
}

TEST_F(Play, AShortRestRestoresOnlyWhatItShould) {
    start(characterOf("human", {15, 14, 13, 12, 10, 8}, {{"fighter", 2}, {"barbarian", 1}}));
    for (const char* id : {"second-wind", "rage"}) becomes(afterUsing(now, resource(id), 1));
    EXPECT_EQ(refusalOf([&] { afterUsing(now, resource("second-wind"), 1); }), "Second Wind: 1 wanted, 0 left.");
    becomes(afterDamage(now, 20));
    rest({.hitDice = 1}, {12});
    EXPECT_EQ(left("second-wind"), 1);
    EXPECT_EQ(left("rage"), 0);
    EXPECT_EQ(vitalsOf(now).hitDice.at(12), 0);
}

TEST_F(Play, SlotRecoveryTradesDownButNeverUp) {
    start("wizard", 13);
    for (const int level : {1, 1, 1, 5, 5, 6, 7}) cast(level);
    EXPECT_THAT(recoverableSlots(now), ElementsAre(3, 0, 0, 0, 1, 0, 1, 0, 0));
    EXPECT_THAT(refusalOf([&] { rest({.isLong = true, .slots = Slots{0, 0, 0, 0, 2}}); }),
                HasSubstr("does not recover"));
    EXPECT_THAT(refusalOf([&] { rest({.isLong = true, .slots = Slots{0, 0, 0, 0, 0, 1, 1}}); }),
                HasSubstr("does not recover"));
    rest({.isLong = true, .slots = Slots{3, 0, 0, 0, 0, 1}});
    EXPECT_THAT(vitalsOf(now).slots, ElementsAre(4, 3, 3, 3, 0, 1, 0, 0, 0));
}

TEST_F(Play, ALongRestRestoresOneArcanumOfChoice) {
    start(example("warlock"));
    Character character = now.character();
    while (character.levels.size() < 13) character = withNextLevel(character);
    start(finishedCharacter(rules(), character, 1));
    for (const char* id : {"mystic-arcanum", "mystic-arcanum-7"}) becomes(afterUsing(now, resource(id), 1));
    rest({.isLong = true, .rationed = "mystic-arcanum"});
    EXPECT_EQ(left("mystic-arcanum"), 1);
    EXPECT_EQ(left("mystic-arcanum-7"), 0);
}

TEST_F(Play, ChargesComeBackByTheirRollAtDawn) {
    give("wand-of-magic-missiles");
    becomes(afterUsing(now, resource("wand-of-magic-missiles"), 6));
    rest({});
    EXPECT_EQ(left("wand-of-magic-missiles"), 1);
    rest({.isLong = true}, {2});
    EXPECT_EQ(left("wand-of-magic-missiles"), 1 + 2 + 1);
}

TEST_F(Play, EachWandKeepsItsOwnCharges) {
    give("wand-of-magic-missiles");
    give("wand-of-magic-missiles");
    becomes(afterUsing(now, resource("wand-of-magic-missiles"), 7));
    becomes(afterUsing(now, resource("wand-of-magic-missiles#2"), 2));
    EXPECT_EQ(left("wand-of-magic-missiles"), 0);
    EXPECT_EQ(left("wand-of-magic-missiles#2"), 5);
    becomes(readSheet(writeSheet(afterGiving(now, 0, 1))));
    EXPECT_EQ(left("wand-of-magic-missiles"), 5);
}

TEST_F(Play, ANewRingDoesNotInheritTheSpentWishesOfTheLast) {
    give("ring-of-three-wishes");
    becomes(afterUsing(now, resource("ring-of-three-wishes"), 3));
    becomes(afterGiving(now, 0, 1));
    give("ring-of-three-wishes");
    EXPECT_EQ(left("ring-of-three-wishes"), 3);
}

TEST_F(Play, AWandRechargesWhileItIsPutAway) {
    give("wand-of-magic-missiles");
    Character character = afterUsing(now, resource("wand-of-magic-missiles"), 6);
    character.inventory.back().equipped = false;
    character = afterRest(evaluated(character), {.isLong = true}, faces({2}));
    character.inventory.back().equipped = true;
    becomes(character);
    EXPECT_EQ(left("wand-of-magic-missiles"), 1 + 2 + 1);
}

TEST_F(Play, VestmentsAddToTheClericsOwnPool) {
    start("cleric", 2);
    give("priests-vestments");
    becomes(afterUsing(now, resource("channel-divinity"), 2));
    EXPECT_EQ(state().used, (Tally{{"channel-divinity", 2}}));
}

TEST_F(Play, WandsBoughtTogetherAreSeparateItems) {
    Possession wands = itemOf("wand-of-web");
    wands.quantity = 2;
    becomes(afterFinding(now, wands));
    EXPECT_THAT(now.character().inventory,
                ElementsAre(testing::Field(&Possession::quantity, 1), testing::Field(&Possession::quantity, 1)));
}

TEST_F(Play, SorceryPointsMakeSlotsThatVanishOnALongRest) {
    start("sorcerer", 5);
    becomes(afterBuyingSlot(now, 2));
    EXPECT_EQ(left("sorcery-points"), 2);
    EXPECT_EQ(vitalsOf(now).slots.at(1), 4);
    becomes(afterSellingSlot(now, 1));
    EXPECT_EQ(left("sorcery-points"), 3);
    rest({.isLong = true});
    EXPECT_THAT(vitalsOf(now).slots, ElementsAre(4, 3, 2, 0, 0, 0, 0, 0, 0));
}

TEST_F(Play, TheSurgeGetsLikelierWithEachSpellAndRestoresTidesOfChaos) {
    start(randomCharacter(rules(), {.seed = 1, .level = 5, .archetype = "wild-magic"}));
    becomes(afterUsing(now, resource("tides-of-chaos"), 1));
    const auto surges = [&](int face) {
        const auto spell = std::ranges::find_if(now.sheet().spells, [](const SpellLine& line) {
            return line.casterClass != nullptr && !line.entry->hasTag("cantrip");
        });
        const Cast result = afterCasting(now, {.slotLevel = 0, .spell = &*spell}, faces({face}));
        becomes(result.character);
        return result.surged;
    };
    EXPECT_FALSE(surges(2));
    EXPECT_FALSE(surges(3));
    EXPECT_TRUE(surges(3));
    EXPECT_EQ(left("tides-of-chaos"), 1);
    EXPECT_FALSE(surges(2));
}

TEST_F(Play, ALevelNeedsItsExperienceAndALongRest) {
    becomes(afterExperience(now, 13'999));
    EXPECT_THAT(refusalOf([&] { rest({.isLong = true, .takeLevel = true}); }), HasSubstr("not been earned"));
    becomes(afterExperience(now, 50'000));
    EXPECT_THAT(refusalOf([&] { rest({.takeLevel = true}); }), HasSubstr("not been earned"));
    becomes(afterDamage(now, 10));
    rest({.isLong = true, .takeLevel = true});
    EXPECT_EQ(now.sheet().level, 6);
    EXPECT_EQ(vitalsOf(now).hitPoints, 52 - 10);
}

TEST_F(Play, SleepingInArmorMattersOnlyByTheSetting) {
    Character character = humanFighter(8);
    character.inventory = {itemOf("chain-mail", true)};
    character.state.hitDiceSpent["d10"] = 8;
    EXPECT_EQ(vitalsOf(evaluated(afterRest(evaluated(character), {.isLong = true}, faces({})))).hitDiceInAll, 4);
    character.campaign.settings["sleep-rules"] = 1;
    EXPECT_EQ(vitalsOf(evaluated(afterRest(evaluated(character), {.isLong = true}, faces({})))).hitDiceInAll, 2);
}

}  // namespace
}  // namespace sheetwright::test
