#include "sheetwright/play/rolls.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;
using testing::Pair;

/// A fighter with Strength 16 and a longsword, under a house rule with these effects.
Evaluation swordsmanWith(const std::string& effects) {
    Character character = humanFighter();
    character.inventory = {itemOf("longsword", true)};
    return {rulesWith(R"([{"kind": "rule", "id": "test", "name": "Test", "effects": [)" + effects + "]}]"), character};
}

const AttackLine& lineOf(const Evaluation& character, const std::string& key) {
    const std::vector<AttackLine>& lines = character.sheet().attacks;
    return lines.at(static_cast<std::size_t>(std::ranges::find(lines, key, &AttackLine::key) - lines.begin()));
}

std::vector<std::pair<std::string, int>> damageOfSword(const Evaluation& character, Faces faces) {
    std::vector<std::pair<std::string, int>> sums;
    for (const DamageSum& sum : deedOf(applied(character, Perform{"attack:longsword"}, std::move(faces))).damage())
        sums.emplace_back(sum.type, sum.total);
    return sums;
}

TEST(AttackRolls, ExtraDamageIsRolledByTypeAndItsDiceDoubleOnACriticalHit) {
    const Evaluation character = swordsmanWith(R"({"extra_damage": {"sides": 6, "type": "cold"}},
        {"extra_damage": {"bonus": "con", "type": "necrotic"}}, {"extra_damage": {"sides": 4}})");
    EXPECT_THAT(damageOfSword(character, {10, 5, 6, 1}),
                ElementsAre(Pair("slashing", 5 + 3 + 1), Pair("cold", 6), Pair("necrotic", 2)));
    EXPECT_THAT(damageOfSword(character, {20, 5, 7, 6, 2, 1, 4}),
                ElementsAre(Pair("slashing", 5 + 7 + 3 + 1 + 4), Pair("cold", 6 + 2), Pair("necrotic", 2)));
}

TEST(AttackRolls, SomeExtraDamageNeedsACriticalHitOrANaturalTwenty) {
    const Evaluation character = swordsmanWith(R"({"stat": "critical_from", "max": 19},
        {"extra_damage": {"sides": 6, "type": "fire", "on": "critical"}},
        {"extra_damage": {"sides": 6, "type": "cold", "on": "natural-20"}})");
    EXPECT_THAT(damageOfSword(character, {18, 1}), ElementsAre(Pair("slashing", 4)));
    EXPECT_THAT(damageOfSword(character, {19, 1, 1, 6}), ElementsAre(Pair("slashing", 5), Pair("fire", 6)));
    EXPECT_THAT(damageOfSword(character, {20, 1, 1, 6, 2}),
                ElementsAre(Pair("slashing", 5), Pair("fire", 6), Pair("cold", 2)));
}

TEST(AttackRolls, NegativeDiceAreTakenOff) {
    const Evaluation character = swordsmanWith(
        R"({"extra_damage": {"count": -1, "sides": 4}}, {"roll_die": 4, "count": -1, "rolls": "attack"})");
    const Applied attack = applied(character, Perform{"attack:longsword"}, {10, 3, 8, 2});
    EXPECT_EQ(totalOf(attack), 10 + 5 - 3);
    EXPECT_EQ(damageOf(attack), 8 + 3 - 2);
}

TEST(AttackRolls, ALowDamageDieIsRolledAgainOnce) {
    const Evaluation character = swordsmanWith(R"({"stat": "damage_reroll", "base": 2})");
    EXPECT_THAT(damageOfSword(character, {10, 2, 1}), ElementsAre(Pair("slashing", 1 + 3)));
    EXPECT_THAT(damageOfSword(character, {10, 3}), ElementsAre(Pair("slashing", 3 + 3)));
}

TEST(AttackRolls, TheOffHandBesideALongswordTakesTheLowerDie) {
    Character character = humanFighter();
    character.inventory = {itemOf("longsword", true), itemOf("dagger", true)};
    const Applied attack = applied(evaluated(character), Perform{"off-hand:dagger"}, {15, 4, 3});
    EXPECT_EQ(totalOf(attack), 4 + 5);
    EXPECT_EQ(damageOf(attack), 3);
}

TEST(AttackRolls, AnAddedDieJoinsOnlyTheRollsThatItNames) {
    const Evaluation character = swordsmanWith(R"({"roll_die": 4, "rolls": "save"})");
    EXPECT_EQ(totalOf(applied(character, Perform{"save:wis"}, {10, 4})), 14);
    EXPECT_EQ(totalOf(applied(character, Perform{"check:wis"}, {10})), 10);
}

TEST(AttackLines, AWeaponThatLearnsToBeThrownGetsARange) {
    const Evaluation character = swordsmanWith(R"({"weapon_tag": "thrown", "when": {"item": "sword"}},
        {"stat": "attack_range", "base": 20}, {"stat": "attack_long_range", "base": 60})");
    EXPECT_EQ(lineOf(character, "longsword.throwing").range, "20/60 ft");
    EXPECT_EQ(lineOf(character, "longsword").range, "");
}

TEST(AttackLines, ARangeChangesOnASpellsLineOnlyIfItIsInFeet) {
    const Evaluation character = swordsmanWith(R"({"stat": "attack_range", "percent": 200},
        {"spells": ["guiding-bolt", "inflict-wounds", "meteor-swarm"], "ability": "wis"})");
    std::vector<std::string> ranges;
    for (const SpellLine& spell : character.sheet().spells) ranges.push_back(spell.facts().range);
    EXPECT_THAT(ranges, ElementsAre("240 ft", "touch", "1 mile"));
}

TEST(AttackLines, ASaveDcHasAStatOfItsOwn) {
    const Evaluation character = swordsmanWith(
        R"({"spells": "sacred-flame", "ability": "wis"}, {"stat": "attack_dc", "add": 2}, {"stat": "attack", "add": 7})");
    EXPECT_EQ(attackOf(character, "sacred-flame"), "DC 12 dex 1d8");
}

TEST(AttackLines, ASecondLineOfACantripSaysWhereItIsFrom) {
    const Evaluation character = swordsmanWith(R"({"spells": "fire-bolt", "ability": "cha"},
        {"spells": "fire-bolt", "ability": "int"}, {"stat": "damage", "add": 4, "when": {"uses": "cha"}})");
    EXPECT_EQ(attackOf(character, "fire-bolt"), "+3 1d10");
    EXPECT_EQ(lineOf(character, "fire-bolt").mode, "");
    EXPECT_EQ(attackOf(character, "fire-bolt#2"), "+1 1d10+4");
    EXPECT_EQ(lineOf(character, "fire-bolt#2").mode, "Test");
}

TEST(SheetNumbers, SizeGoesByStepsAndStopsAtTheEnds) {
    EXPECT_EQ(swordsmanWith(R"({"size_step": 1})").sheet().size, "large");
    EXPECT_EQ(swordsmanWith(R"({"size_step": -5})").sheet().size, "tiny");
}

TEST(SheetNumbers, AToolsChecksTakeABonus) {
    const Evaluation character = swordsmanWith(R"({"stat": "skill.thieves-tools", "add": 5})");
    const Entry* tools = character.rulebook().find(Kind::Proficiency, "thieves-tools");
    EXPECT_EQ(abilityCheck(character, Ability::Dex, tools).bonus, 2 + 5);
}

TEST(SheetNumbers, MasteredMetamagicCostsOnePointLess) {
    Character sorcerer = characterOf("human", {8, 14, 13, 12, 10, 15}, {{.classId = "sorcerer", .count = 18}});
    sorcerer.levels[0].choices["archetype"] = {"arcane-bloodline"};
    sorcerer.levels[2].choices["metamagic"] = {"quickened-spell", "subtle-spell"};
    sorcerer.levels[9].choices["metamagic"] = {"heightened-spell"};
    sorcerer.levels[17].choices["metamagic-mastery.mastered"] = {"quickened-spell", "subtle-spell"};
    const Evaluation character = evaluated(sorcerer);
    const auto textOf = [&](const std::string& key) {
        return character.describe(*rules().find(Kind::Option, "metamagic/" + key));
    };
    EXPECT_THAT(textOf("quickened-spell"), testing::StartsWith("2 sorcery points:"));
    EXPECT_THAT(textOf("subtle-spell"), testing::StartsWith("0 sorcery points:"));
    EXPECT_THAT(textOf("heightened-spell"), testing::StartsWith("3 sorcery points:"));
    EXPECT_THAT(textOf("careful-spell"), testing::StartsWith("1 sorcery point:"));
}

TEST(Forms, KeepOnlyWhatIsMarkedAndReadItWithTheirOwnScores) {
    Character druid = characterOf("human", {8, 14, 13, 12, 15, 10}, {{.classId = "druid", .count = 4}});
    druid.prepared["druid.forms"] = {"black-bear"};
    druid.inventory = {itemOf("leather-armor", true)};
    const Evaluation character(rulesWith(R"([{"kind": "rule", "id": "test", "name": "Test", "effects": [
        {"stat": "speed", "add": 10, "in_forms": true, "when": {"not": {"wearing": "armor"}}},
        {"stat": "damage", "add": "str", "in_forms": true, "when": {"item": {"tags": ["natural", "melee"]}}},
        {"stat": "save", "add": 1, "in_forms": true}, {"stat": "armor_class", "add": 5}]}])"),
                               druid);
    const CompanionLine& bear = character.sheet().companions.at(0);
    EXPECT_EQ(bear.facts.speed, "50 ft, climb 40 ft");
    EXPECT_EQ(bear.attacks.at(0).damageBonus.total(), 2 + 2);
    EXPECT_EQ(bear.saves[Ability::Con], 2 + 1);
    EXPECT_EQ(bear.armorClass.total(), 11);
}

}  // namespace
}  // namespace sheetwright::test
