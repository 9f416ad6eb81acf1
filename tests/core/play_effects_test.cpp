#include "character/edits.h"
#include "sheetwright/building/details.h"
#include "sheetwright/campaign/house_rules.h"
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

class PlayEffects : public Table {
protected:
    using Table::start;
    /// Strength 13, Dexterity 11, Constitution 14, Intelligence 15, Wisdom 9, Charisma 16.
    void start(const std::string& classId, int level, const std::string& archetype = {}) {
        start(characterOf("human", {12, 10, 13, 14, 8, 15}, {{classId, level}}));
        if (!archetype.empty()) take("archetype", archetype);
    }
    /// Picks in the first choice of this kind that offers it.
    void take(std::string_view kind, const std::string& key) {
        for (const ChoiceLine& choice : now.sheet().choices) {
            if (choice.kind != kind || std::ranges::count(offered(now, choice.path), key) == 0) continue;
            edit([&, path = choice.path](Character& character) { setPicks(character, path, {key}); });
            return;
        }
        FAIL() << key << " is not on offer";
    }
    void wear(const std::string& item, const std::string& magic = {}) {
        edit([&](Character& character) {
            Possession& worn = character.inventory.emplace_back(itemOf(item, true));
            worn.magic = magic;
            worn.attuned = true;
        });
    }
    [[nodiscard]] int damageFrom(const TakeDamage& blow) const {
        return eventsOf<DamageTaken>(applied(now, blow)).at(0).amount;
    }
    [[nodiscard]] int usesOf(std::string_view id) const {
        for (const ResourceLine& resource : now.sheet().resources) {
            if (resource.id == id) return usesLeft(now, resource);
        }
        return -1;
    }
    [[nodiscard]] int hitPoints() const { return vitalsOf(now).hitPoints; }
    [[nodiscard]] bool castsRitual(const std::string& spell) const {
        return !refused(castingOf(spell, Payment::Ritual));
    }
};

TEST_F(PlayEffects, AReductionComesBeforeResistanceAndOnlyForANonmagicalWeapon) {
    take("feat", "heavy-armor-master");
    EXPECT_EQ(damageFrom({.amount = 10, .type = "slashing"}), 10);
    wear("chain-mail");
    EXPECT_EQ(damageFrom({.amount = 10, .type = "slashing"}), 7);
    EXPECT_EQ(damageFrom({.amount = 2, .type = "piercing"}), 0);
    EXPECT_EQ(damageFrom({.amount = 10, .type = "slashing", .magical = true}), 10);
    EXPECT_EQ(damageFrom({.amount = 10, .type = "bludgeoning", .source = DamageSource::Fall}), 10);
    EXPECT_EQ(damageFrom({.amount = 10, .type = "fire"}), 10);
    edit([](Character& character) { character.state.conditions = {"petrified"}; });
    EXPECT_EQ(damageFrom({.amount = 10, .type = "slashing"}), 3);
}

TEST_F(PlayEffects, VulnerabilityDoublesWhatResistanceHasRoundedDown) {
    wear("plate-armor", "armor-of-vulnerability");
    take("option", "slashing");
    EXPECT_EQ(damageFrom({.amount = 7, .type = "piercing"}), 14);
    EXPECT_EQ(damageFrom({.amount = 7, .type = "slashing"}), 3);
    edit([](Character& character) { character.state.conditions = {"petrified"}; });
    EXPECT_EQ(damageFrom({.amount = 7, .type = "piercing"}), 6);
}

TEST_F(PlayEffects, AResistanceToNonmagicalDamageSparesASpellAndAMagicWeapon) {
    start("cleric", 17, "war-domain");
    EXPECT_EQ(damageFrom({.amount = 10, .type = "slashing"}), 5);
    EXPECT_EQ(damageFrom({.amount = 10, .type = "slashing", .magical = true}), 10);
    EXPECT_EQ(damageFrom({.amount = 10, .type = "slashing", .source = DamageSource::Spell}), 10);
}

TEST_F(PlayEffects, UmbralFormCostsSixPointsAndResistsAllButForceAndRadiant) {
    start("sorcerer", 18, "shadow-magic");
    send(SetSwitch{"umbral-form"});
    EXPECT_EQ(usesOf("sorcery-points"), 12);
    EXPECT_EQ(damageFrom({.amount = 20, .type = "fire"}), 10);
    EXPECT_EQ(damageFrom({.amount = 20, .type = "force"}), 20);
}

TEST_F(PlayEffects, AMisspeltDamageTypeIsRefusedWithTheNearestOne) {
    const Reason refusal = refusalTo(now, TakeDamage{.amount = 10, .type = "posion"}).value_or(Reason{});
    EXPECT_EQ(refusal.parts.at(0).cause, Cause::UnknownDamageType);
    EXPECT_EQ(refusal.parts.at(0).subject, "poison");
}

TEST_F(PlayEffects, AdamantineMakesACriticalHitAtZeroOneFailure) {
    wear("chain-mail", "adamantine-armor");
    send(TakeDamage{44});
    send(TakeDamage{.amount = 3, .critical = true});
    EXPECT_EQ(state().deathFailures, 1);
}

TEST_F(PlayEffects, FireDriesOneWhoIsSoaked) {
    Character soaked = humanFighter(5);
    soaked.packs = {"companion", "variant-conditions"};
    soaked.state.conditions = {"soaked"};
    now = Evaluation(rulesOf(soaked.packs), soaked);
    send(TakeDamage{.amount = 10, .type = "cold"});
    send(TakeDamage{.amount = 10, .type = "fire"});
    send(TakeDamage{.amount = 10, .type = "fire"});
    EXPECT_EQ(hitPoints(), 44 - 10 - 5 - 10);
}

TEST_F(PlayEffects, ARingOfRegenerationStabilisesAndHealsAPointAMinute) {
    wear("ring-of-regeneration");
    EXPECT_EQ(vitalsOf(after(now, TakeDamage{44})).status, Status::Stable);
    send(TakeDamage{30});
    send(Rest{});
    EXPECT_EQ(hitPoints(), 14 + 5);
    send(Rest{.isLong = true});
    EXPECT_EQ(hitPoints(), 44);
}

TEST_F(PlayEffects, RelentlessEnduranceIsOfferedAndKeepsTheRage) {
    start(characterOf("half-orc", {15, 14, 13, 12, 10, 8}, {{"barbarian", 1}}));
    send(SetSwitch{"rage"});
    const TakeDamage blow{.amount = 14, .type = "fire"};
    const StayingUp offer = eventsOf<StayingUp>(applied(now, blow)).at(0);
    EXPECT_EQ(offer.hitPoints, 1);
    EXPECT_FALSE(offer.taken);
    EXPECT_TRUE(eventsOf<StayingUp>(applied(now, TakeDamage{.amount = 24, .type = "fire"})).empty());

    const Evaluation late = after(after(now, blow), StayUp{});
    EXPECT_EQ(vitalsOf(late).hitPoints, 1);
    EXPECT_THAT(late.character().state.conditions, testing::IsEmpty());

    send(TakeDamage{.amount = 14, .type = "fire", .stayUp = true});
    EXPECT_EQ(hitPoints(), 1);
    EXPECT_EQ(usesOf("relentless-endurance"), 0);
    EXPECT_THAT(state().switchedOn, testing::ElementsAre("rage"));
    send(TakeDamage{.amount = 2, .type = "fire", .stayUp = true});
    EXPECT_EQ(refused(StayUp{}), Cause::CannotStayUp);
}

TEST_F(PlayEffects, AShortRestRelievesARangerOfTenthLevel) {
    for (const auto& [level, left] : {std::pair{9, 2}, {10, 1}}) {
        start("ranger", level);
        send(SetExhaustion{2});
        send(Rest{});
        EXPECT_EQ(state().exhaustion, left);
    }
}

TEST_F(PlayEffects, SorcerousRestorationReturnsFourPoints) {
    start("sorcerer", 20);
    send(UseResource{"sorcery-points", 10});
    send(Rest{});
    EXPECT_EQ(usesOf("sorcery-points"), 14);
}

TEST_F(PlayEffects, CelestialResilienceFollowsEitherRest) {
    start("warlock", 10, "the-celestial");
    EXPECT_EQ(after(now, Rest{}).character().state.temporary, 13);
    EXPECT_EQ(after(now, Rest{.isLong = true}).character().state.temporary, 13);
}

TEST_F(PlayEffects, ARestLeavesOnePowerSurge) {
    start("wizard", 6, "war-magic");
    send(Rest{.isLong = true});
    EXPECT_EQ(usesOf("power-surge"), 1);
    send(Rest{});
    EXPECT_EQ(usesOf("power-surge"), 1);
    send(UseResource{"power-surge"});
    send(Rest{});
    EXPECT_EQ(usesOf("power-surge"), 1);
}

TEST_F(PlayEffects, SongOfRestAddsItsDieOnceToAShortRestThatSpendsHitDice) {
    start("bard", 4);
    send(TakeDamage{25});
    const int before = hitPoints();
    EXPECT_EQ(vitalsOf(after(now, Rest{})).hitPoints, before);
    EXPECT_EQ(vitalsOf(after(now, Rest{.isLong = true, .hitDice = 1}, {4})).hitPoints, before + 4 + 2);
    send(Rest{.hitDice = 2}, {4, 5, 3});
    EXPECT_EQ(hitPoints(), before + 4 + 2 + 5 + 2 + 3);
}

TEST_F(PlayEffects, AShortRestOutlastsARageAndGetsOneOffTheGround) {
    start("barbarian", 3);
    send(SetSwitch{"rage"});
    send(SetCondition{"prone"});
    send(SetCondition{"poisoned"});
    send(Rest{});
    EXPECT_THAT(state().switchedOn, testing::IsEmpty());
    EXPECT_THAT(state().conditions, testing::ElementsAre("poisoned"));
}

TEST_F(PlayEffects, AShortRestEndsASpellOfAMinuteAndNotOneOfTen) {
    start("cleric", 1);
    for (const auto& [spell, held] : {std::pair{"bless", ""}, {"shield-of-faith", "shield-of-faith"}}) {
        edit([id = spell](Character& character) { character.state.concentration = id; });
        EXPECT_EQ(after(now, Rest{}).character().state.concentration, held);
    }
}

TEST_F(PlayEffects, AGreenheartHealsFiveForEachPointSpent) {
    start("sorcerer", 5, "greenheart");
    send(TakeDamage{30});
    send(BuySlot{1});
    EXPECT_EQ(state().damage, 20);
}

TEST_F(PlayEffects, ARageAllowsASmiteButNoSpell) {
    start(characterOf("human", {15, 10, 13, 8, 14, 12}, {{"barbarian", 1}, {"cleric", 1}}));
    send(SetSwitch{"rage"});
    EXPECT_EQ(refused(CastUnnamed{1}), Cause::CannotCast);
    EXPECT_EQ(refused(SpendSlot{1}), std::nullopt);
}

TEST_F(PlayEffects, AChannelerPaysWithExhaustionUpToThreeLevels) {
    start("wizard", 4);
    EXPECT_EQ(refused(CastUnnamed{1, true}), Cause::CannotChannel);
    take("feat", "channeler");
    EXPECT_EQ(refused(CastUnnamed{3, true}), Cause::CannotChannel);
    for (const int level : {2, 1, 1}) send(CastUnnamed{level, true});
    EXPECT_EQ(state().exhaustion, 3);
    EXPECT_THAT(state().slotsSpent, testing::IsEmpty());
    EXPECT_EQ(refused(CastUnnamed{1, true}), Cause::TooExhausted);
}

TEST_F(PlayEffects, OnlyAClassWithRitualCastingCastsRituals) {
    for (const auto& [classId, casts] : {std::pair{"wizard", true}, {"bard", true}, {"sorcerer", false}}) {
        start(classId, 1);
        take("spell", "detect-magic");
        EXPECT_EQ(castsRitual("detect-magic"), casts) << classId;
    }
}

TEST_F(PlayEffects, APotionHealsOrGoesOnWorkingOnceTheLastIsDrunk) {
    edit([](Character& character) {
        character.inventory = {itemOf("potion-of-healing"), itemOf("potion-of-resistance-fire")};
    });
    send(TakeDamage{20});
    EXPECT_EQ(
        after(now, Perform{.action = "item:potion-of-healing", .onOthers = true}, {3, 4}).character().state.damage, 20);
    send(Perform{"item:potion-of-healing"}, {3, 4});
    EXPECT_EQ(hitPoints(), 24 + 3 + 4 + 2);
    send(Perform{"item:potion-of-resistance-fire"});
    EXPECT_EQ(file().inventory.at(1).quantity, 0);
    EXPECT_EQ(damageFrom({.amount = 10, .type = "fire"}), 5);
}

TEST_F(PlayEffects, APaladinsAurasNeedThemConscious) {
    start("paladin", 10);
    EXPECT_EQ(savingThrow(now, Ability::Con).bonus, 2 + 3);
    EXPECT_EQ(refused(SetCondition{"frightened"}), Cause::Immune);
    send(TakeDamage{now.sheet().stat("hit_points")});
    EXPECT_EQ(savingThrow(now, Ability::Con).bonus, 2);
    EXPECT_EQ(refused(SetCondition{"frightened"}), std::nullopt);
}

TEST_F(PlayEffects, APackMayRemoveWhatOthersTestForOrEnd) {
    const Rulebook house = rulesWith(R"([
        {"kind": "condition", "id": "dizzy", "name": "Dizzy"},
        {"kind": "rule", "id": "balance", "name": "Balance", "effects": [
            {"confer": "dizzy"}, {"end": "condition:dizzy", "after": "short-rest"},
            {"stat": "initiative", "add": 3, "when": {"not": {"has": "condition:dizzy"}}}]},
        {"remove": "condition:dizzy"}])");
    EXPECT_EQ(Evaluation(house, humanFighter()).sheet().stat("initiative"), 2 + 3);
}

TEST_F(PlayEffects, AuraOfWardingHalvesOnlyASpellsDamage) {
    start("paladin", 7, "oath-of-the-ancients");
    EXPECT_EQ(damageFrom({.amount = 20, .type = "fire", .source = DamageSource::Spell}), 10);
    EXPECT_EQ(damageFrom({.amount = 20, .type = "fire", .magical = true}), 20);
}

TEST_F(PlayEffects, MasteryOfDeathSpendsAKiPoint) {
    start("monk", 11, "way-of-the-long-death");
    send(TakeDamage{.amount = hitPoints(), .stayUp = true});
    EXPECT_EQ(hitPoints(), 1);
    EXPECT_EQ(usesOf("ki"), 10);
}

TEST_F(PlayEffects, PerfectSelfReturnsFourKiOnInitiativeOnlyWithNoneLeft) {
    start("monk", 20);
    send(UseResource{"ki", usesOf("ki") - 1});
    send(Perform{"initiative"}, {10});
    EXPECT_EQ(usesOf("ki"), 1);
    send(UseResource{"ki"});
    send(Perform{"initiative"}, {10});
    EXPECT_EQ(usesOf("ki"), 4);
}

TEST_F(PlayEffects, APreparedDeathWardStopsEvenAKillingBlowOnce) {
    start("cleric", 7);
    edit([](Character& character) { character.prepared["cleric"] = {"death-ward"}; });
    send(SetSwitch{"death-ward"});
    send(TakeDamage{500});
    EXPECT_EQ(hitPoints(), 1);
    EXPECT_THAT(state().switchedOn, testing::IsEmpty());
}

TEST_F(PlayEffects, APreparedSpellConfersItsCondition) {
    start("artificer", 5);
    edit([](Character& character) { character.prepared["artificer"] = {"invisibility"}; });
    send(SetSwitch{"invisibility"});
    EXPECT_THAT(now.sheet().conditions, testing::ElementsAre(rules().find(Kind::Condition, "invisible")));
}

TEST_F(PlayEffects, NothingIsPlayedWhileAPackIsMissing) {
    edit([](Character& character) { character.packs.emplace_back("lanterns"); });
    EXPECT_EQ(refusalTo(now, TakeDamage{1}).value_or(Reason{}).subject, "lanterns");
    EXPECT_EQ(refused(Rest{}), Cause::MissingPack);
    EXPECT_EQ(refused(SetDetail{"notes", "Ask for the pack."}), std::nullopt);
    send(UsePacks{{"companion"}});
    EXPECT_EQ(refused(TakeDamage{1}), std::nullopt);
}

}  // namespace
}  // namespace sheetwright::test
