#include "character/edits.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/gear/inventory.h"
#include "sheetwright/gear/trade.h"
#include "sheetwright/generator/generator.h"
#include "sheetwright/play/casting.h"
#include "sheetwright/play/harm.h"
#include "sheetwright/play/rests.h"
#include "sheetwright/play/rolls.h"
#include "sheetwright/play/slots.h"
#include "sheetwright/play/uses.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;

class Play : public Table {
protected:
    using Table::start;
    void start(const std::string& classId, int level, const std::string& race = "human") {
        start(characterOf(race, {15, 14, 13, 12, 10, 8}, {{classId, level}}));
    }
    void rest(const Rest& rest, Faces rolls = {}) { send(rest, std::move(rolls)); }
    void give(const std::string& magic) {
        edit([&](Character& character) {
            character.inventory.push_back(itemOf(magic, true));
            character.inventory.back().attuned = true;
        });
    }
    void pick(std::string_view path, const std::string& id) {
        edit([&](Character& character) { setPicks(character, path, {id}); });
    }
    void suffer(const std::string& condition) { send(SetCondition{condition}); }
    [[nodiscard]] int left(std::string_view id) const {
        const std::vector<ResourceLine>& resources = now.sheet().resources;
        const auto found = std::ranges::find(resources, id, &ResourceLine::id);
        return usesLeft(now, resources.at(static_cast<std::size_t>(found - resources.begin())));
    }
    [[nodiscard]] int taken(int amount, const std::string& type) const {
        return eventsOf<DamageTaken>(applied(now, TakeDamage{.amount = amount, .type = type})).at(0).amount;
    }
    [[nodiscard]] int total(const Command& roll, Faces faces) const {
        return totalOf(applied(now, roll, std::move(faces)));
    }
};

TEST_F(Play, TemporaryHitPointsGoFirstAndCountAgainstMassiveDamage) {
    send(GainTemporaryHitPoints{5});
    send(GainTemporaryHitPoints{3});
    EXPECT_EQ(vitalsOf(after(now, TakeDamage{5 + 44 + 11})).status, Status::Dead);
    send(TakeDamage{5 + 44 + 10});
    EXPECT_EQ(vitalsOf(now).status, Status::Dying);
    EXPECT_THAT(state().conditions, ElementsAre("unconscious"));
    send(Heal{100});
    EXPECT_EQ(vitalsOf(now).hitPoints, 44);
    EXPECT_THAT(state().conditions, ElementsAre("prone"));
}

TEST_F(Play, RageSpendsAUseHalvesBlowsAndFavoursStrength) {
    start("barbarian", 3);
    EXPECT_EQ(taken(9, "slashing"), 9);
    send(SetSwitch{"rage"});
    EXPECT_EQ(taken(9, "slashing"), 4);
    EXPECT_EQ(taken(9, "fire"), 9);
    EXPECT_EQ(left("rage"), 2 - 1);
    EXPECT_EQ(savingThrow(now, Ability::Str).mode(), RollMode::Advantage);
}

TEST_F(Play, ACriticalHitAtZeroIsTwoFailuresAndUndoesStability) {
    send(TakeDamage{44});
    send(Stabilise{});
    send(TakeDamage{1, true});
    EXPECT_EQ(vitalsOf(now).status, Status::Dying);
    EXPECT_EQ(state().deathFailures, 2);
    EXPECT_EQ(state().exhaustion, 1);
    send(RollDeathSave{}, {20});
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
    send(TakeDamage{100});
    // Constitution 12 gives +1, so 3 misses DC 5.
    send(Resurrect{}, {3});
    EXPECT_EQ(refused(Resurrect{}, {20}), Cause::TrulyDead);
    EXPECT_EQ(refused(Heal{1}), Cause::Dead);
}

TEST_F(Play, ExhaustionAddsUpAsTheBookSays) {
    send(SetExhaustion{1});
    EXPECT_EQ(initiativeRoll(now).mode(), RollMode::Disadvantage);
    EXPECT_EQ(savingThrow(now, Ability::Wis).mode(), RollMode::Normal);
    send(SetExhaustion{4});
    EXPECT_EQ(now.sheet().stat("speed.walk"), 15);
    EXPECT_EQ(now.sheet().stat("load.maximum"), 16 * 15 / 2);
    EXPECT_EQ(now.sheet().stat("hit_points"), 44);
    EXPECT_EQ(total(Perform{"attack:unarmed-strike"}, {17, 4}), 4 + 3 + 3);
    send(SetExhaustion{6});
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
    std::map<std::string, RollMode> modes;
    for (const AttackLine& attack : now.sheet().attacks) modes[attack.key] = attackRoll(now, attack).mode();
    EXPECT_EQ(modes.at("longsword"), RollMode::Disadvantage);
    EXPECT_EQ(modes.at("dagger"), RollMode::Normal);
    EXPECT_EQ(modes.at("unarmed-strike"), RollMode::Normal);
    EXPECT_EQ(now.sheet().traits.at(TraitKind::Disadvantage).size(), 1);
}

TEST_F(Play, CriticalHitsFollowRaceAndClass) {
    start("fighter", 3, "half-orc");
    pick("/levels/2/choices/archetype", "champion");
    give("greatsword");
    EXPECT_EQ(now.sheet().attacks.front().criticalFrom, 19);
    const auto diceOn = [&](const std::string& attack, int natural) {
        const Applied hit = appliedWith(now, Perform{attack}, facesBySides({{20, {natural}}}, averageDice()));
        return deedOf(hit).damage().at(0).terms.at(0).dice.count;
    };
    EXPECT_EQ(diceOn("attack:greatsword", 18), 2);
    EXPECT_EQ(diceOn("attack:greatsword", 19), 4 + 1);
    start("barbarian", 13, "half-orc");
    give("greataxe");
    EXPECT_EQ(now.sheet().attacks.front().criticalFrom, 20);
    EXPECT_EQ(diceOn("attack:greataxe", 20), 2 + 1 + 2);
}

TEST_F(Play, TheVariantConditionsCountInjuriesThatDoNothing) {
    Character character = humanFighter(5);
    character.packs = {"variant-conditions"};
    now = Evaluation(rulesOf(character.packs), character);
    send(SetExhaustion{7});
    EXPECT_EQ(vitalsOf(now).status, Status::Conscious);
    EXPECT_EQ(now.sheet().stat("speed.walk"), 30);
    EXPECT_EQ(now.rulebook().find(Kind::Condition, "restrained"), nullptr);
    suffer("dazed");
    EXPECT_EQ(abilityCheck(now, Ability::Wis).mode(), RollMode::Disadvantage);
    EXPECT_EQ(abilityCheck(now, Ability::Str).mode(), RollMode::Normal);
    suffer("nauseated");
    EXPECT_EQ(refused(Rest{}), Cause::NoRest);
}

TEST_F(Play, LuckAndReliableTalentChangeTheDie) {
    start("rogue", 11, "lightfoot-halfling");
    pick("/levels/0/choices/skills", "stealth");
    const Perform stealth{"skill:stealth"};
    EXPECT_EQ(total(stealth, {3}), 10 + 3 + 4);
    EXPECT_EQ(total(stealth, {1, 18}), 18 + 3 + 4);
    EXPECT_EQ(total(Perform{"check:wis"}, {3}), 3);
    EXPECT_EQ(refusalTo(now, stealth, {21}), (Reason{.cause = Cause::BadRoll, .needed = 20, .actual = 21}));
}

TEST_F(Play, DurableRerollsLowHitDice) {
    pick("/levels/3/choices/feat", "durable");
    send(TakeDamage{30});
    rest({.hitDice = 2}, {2, 7, 3});
    EXPECT_EQ(state().damage, 30 - (7 + 2) - (3 + 2));
}

TEST_F(Play, AShortRestRestoresOnlyWhatItShould) {
    start(characterOf("human", {15, 14, 13, 12, 10, 8}, {{"fighter", 2}, {"barbarian", 1}}));
    for (const char* id : {"second-wind", "rage"}) send(UseResource{id, 1});
    EXPECT_EQ(refusalTo(now, UseResource{"second-wind"}),
              (Reason{.cause = Cause::NoUses, .subject = "Second Wind", .needed = 1}));
    send(TakeDamage{20});
    rest({.hitDice = 1}, {12});
    EXPECT_EQ(left("second-wind"), 1);
    EXPECT_EQ(left("rage"), 0);
    EXPECT_EQ(vitalsOf(now).hitDice.at(12), 0);
}

TEST_F(Play, SlotRecoveryTradesDownButNeverUp) {
    start("wizard", 13);
    for (const int level : {1, 1, 1, 5, 5, 6, 7}) send(SpendSlot{level});
    EXPECT_THAT(longRestViewOf(now).recovered, ElementsAre(3, 0, 0, 0, 1, 0, 1, 0, 0));
    EXPECT_EQ(refused(Rest{.isLong = true, .slots = Slots{0, 0, 0, 0, 2}}), Cause::TooManySlots);
    EXPECT_EQ(refused(Rest{.isLong = true, .slots = Slots{0, 0, 0, 0, 0, 1, 1}}), Cause::TooManySlots);
    rest({.isLong = true, .slots = Slots{3, 0, 0, 0, 0, 1}});
    EXPECT_THAT(vitalsOf(now).slots, ElementsAre(4, 3, 3, 3, 0, 1, 0, 0, 0));
}

TEST_F(Play, ALongRestRestoresOneArcanumOfChoice) {
    start(example("warlock"));
    while (now.sheet().level < 13) send(LevelUp{});
    send(Finish{1});
    for (const char* id : {"mystic-arcanum", "mystic-arcanum-7"}) send(UseResource{id, 1});
    rest({.isLong = true, .rationed = "mystic-arcanum"});
    EXPECT_EQ(left("mystic-arcanum"), 1);
    EXPECT_EQ(left("mystic-arcanum-7"), 0);
}

TEST_F(Play, ChargesComeBackByTheirRollAtDawn) {
    give("wand-of-magic-missiles");
    send(UseResource{"wand-of-magic-missiles", 6});
    rest({});
    EXPECT_EQ(left("wand-of-magic-missiles"), 1);
    rest({.isLong = true}, {2});
    EXPECT_EQ(left("wand-of-magic-missiles"), 1 + 2 + 1);
}

TEST_F(Play, EachWandKeepsItsOwnCharges) {
    give("wand-of-magic-missiles");
    give("wand-of-magic-missiles");
    send(UseResource{"wand-of-magic-missiles", 6});
    send(UseResource{"wand-of-magic-missiles#2", 2});
    EXPECT_EQ(left("wand-of-magic-missiles"), 1);
    EXPECT_EQ(left("wand-of-magic-missiles#2"), 5);
    send(GiveUp{"item-1"});
    start(readSheet(writeSheet(file())));
    EXPECT_EQ(left("wand-of-magic-missiles"), 5);
}

TEST_F(Play, ANewRingDoesNotInheritTheSpentWishesOfTheLast) {
    give("ring-of-three-wishes");
    send(UseResource{"ring-of-three-wishes", 3});
    send(GiveUp{"item-1"});
    give("ring-of-three-wishes");
    EXPECT_EQ(left("ring-of-three-wishes"), 3);
}

TEST_F(Play, AWandRechargesWhileItIsPutAway) {
    give("wand-of-magic-missiles");
    send(UseResource{"wand-of-magic-missiles", 6});
    send(Equip{"item-1", false});
    rest({.isLong = true}, {2});
    send(Equip{"item-1", true});
    EXPECT_EQ(left("wand-of-magic-missiles"), 1 + 2 + 1);
}

TEST_F(Play, VestmentsAddToTheClericsOwnPool) {
    start("cleric", 2);
    give("priests-vestments");
    send(UseResource{"channel-divinity", 2});
    EXPECT_EQ(state().used, (Tally{{"channel-divinity", 2}}));
}

TEST_F(Play, WandsBoughtTogetherAreSeparateItems) {
    Possession wands = itemOf("wand-of-web");
    wands.quantity = 2;
    send(Find{wands});
    EXPECT_THAT(now.character().inventory,
                ElementsAre(testing::Field(&Possession::quantity, 1), testing::Field(&Possession::quantity, 1)));
}

TEST_F(Play, SorceryPointsMakeSlotsThatVanishOnALongRest) {
    start("sorcerer", 5);
    send(BuySlot{2});
    EXPECT_EQ(left("sorcery-points"), 2);
    EXPECT_EQ(vitalsOf(now).slots.at(1), 4);
    send(SellSlot{1});
    EXPECT_EQ(left("sorcery-points"), 3);
    rest({.isLong = true});
    EXPECT_THAT(vitalsOf(now).slots, ElementsAre(4, 3, 2, 0, 0, 0, 0, 0, 0));
}

TEST_F(Play, TheSurgeGetsLikelierWithEachSpellAndRestoresTidesOfChaos) {
    start(randomCharacter(rules(), {.seed = 1, .level = 5, .archetype = "wild-magic"}));
    send(UseResource{"tides-of-chaos", 1});
    const auto surges = [&](int face) {
        const auto spell = std::ranges::find_if(now.sheet().spells, [](const SpellLine& line) {
            return line.casterClass != nullptr && !line.entry->hasTag("cantrip");
        });
        const Applied cast = appliedWith(now, castingOf(spell->entry->id), facesBySides({{20, {face}}}, averageDice()));
        now = cast.next;
        EXPECT_EQ(eventsOf<TableRolled>(cast).size(), eventsOf<SurgeChecked>(cast).at(0).surged ? 1 : 0);
        return eventsOf<SurgeChecked>(cast).at(0).surged;
    };
    EXPECT_FALSE(surges(2));
    EXPECT_FALSE(surges(3));
    EXPECT_TRUE(surges(3));
    EXPECT_EQ(left("tides-of-chaos"), 1);
    EXPECT_FALSE(surges(2));
}

TEST_F(Play, ALevelNeedsItsExperienceAndALongRest) {
    send(GainExperience{13'999 - 6'500});
    EXPECT_EQ(refused(Rest{.isLong = true, .takeLevel = true}), Cause::NotEarned);
    send(GainExperience{50'000});
    EXPECT_EQ(refused(Rest{.takeLevel = true}), Cause::NotEarned);
    send(TakeDamage{10});
    rest({.isLong = true, .takeLevel = true});
    EXPECT_EQ(now.sheet().level, 6);
    EXPECT_EQ(vitalsOf(now).hitPoints, 52 - 10);
}

TEST_F(Play, SleepingInArmorMattersOnlyByTheSetting) {
    Character character = humanFighter(8);
    character.inventory = {itemOf("chain-mail", true)};
    character.state.hitDiceSpent["d10"] = 8;
    EXPECT_EQ(vitalsOf(after(evaluated(character), Rest{.isLong = true})).hitDiceInAll, 4);
    character.campaign.settings["sleep-rules"] = 1;
    EXPECT_EQ(vitalsOf(after(evaluated(character), Rest{.isLong = true})).hitDiceInAll, 2);
}

TEST_F(Play, AnAttackRollsItsCriticalDiceAndNeverHeals) {
    start(characterOf("human", {8, 10, 13, 12, 15, 14}, {{"fighter"}}));
    give("mace");
    const auto damage = [&](Faces faces) { return damageOf(applied(now, Perform{"attack:mace"}, std::move(faces))); };
    EXPECT_EQ(damage({19, 5}), 5 - 1);
    EXPECT_EQ(damage({20, 5, 2}), 5 + 2 - 1);
    edit([](Character& character) { character.changes.emplace_back().effects = R"([{"increase": "str", "by": -4}])"; });
    EXPECT_EQ(damage({19, 1}), 0);
}

TEST_F(Play, AmmunitionRunsOutButRopeDoesNot) {
    for (const char* id : {"arrow", "potion-of-healing", "rope-hempen-50-feet", "longsword"}) give(id);
    const UsesView view = usesViewOf(now);
    ASSERT_EQ(view.supplies.size(), 1);
    send(view.supplies.front().use.command);
    EXPECT_EQ(file().inventory.front().quantity, 0);
    EXPECT_EQ(refused(Consume{"item-1"}), Cause::NoUses);
    EXPECT_TRUE(usesViewOf(now).supplies.front().use.refusal);
}

TEST_F(Play, ARestCountsSpentHitDiceAsAtMostThoseOwned) {
    edit([](Character& character) { character.state.hitDiceSpent["d10"] = 5; });
    for (int level = 5; level > 2; --level) send(LevelDown{});
    EXPECT_EQ(state().hitDiceSpent.at("d10"), 5);
    rest({.isLong = true});
    EXPECT_EQ(vitalsOf(now).hitDiceInAll, 1);
}

}  // namespace
}  // namespace sheetwright::test
