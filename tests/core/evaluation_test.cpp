#include "support/characters.h"

namespace sheetwright::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

LastingChange changeAfter(int level) {
    LastingChange change;
    change.afterLevel = level;
    return change;
}

/// Each term's name, its amount and whether it counts.
std::vector<std::tuple<std::string, int, bool>> termsOfStat(const Evaluation& evaluation, const std::string& stat) {
    std::vector<std::tuple<std::string, int, bool>> terms;
    for (const Term& term : evaluation.sheet().stats.at(stat).value.terms) {
        const Entry* named = term.input != nullptr ? term.input : term.source;
        terms.emplace_back(named->name, term.amount, term.counted);
    }
    return terms;
}

TEST(Terms, ListWhatCountsAndWhatIsOutranked) {
    Character barbarian = characterOf("human", {15, 14, 13, 12, 10, 8}, {{"barbarian"}});
    barbarian.inventory = {itemOf("shield", true)};
    EXPECT_THAT(
        termsOfStat(evaluated(barbarian), "armor_class"),
        ElementsAre(FieldsAre("No armor", 12, false), FieldsAre("Unarmored Defense", 10, true),
                    FieldsAre("Dexterity", 2, true), FieldsAre("Constitution", 2, true), FieldsAre("Shield", 2, true)));
}

TEST(Refusals, SayWhatIsNeededAndWhatIsHad) {
    const Evaluation evaluation = evaluated(characterOf("human", {15, 14, 13, 10, 12, 8}, {{"fighter"}, {"druid"}}));
    const Reason tooLittleWisdom{.cause = Cause::NeedsScore, .subject = "Wisdom", .needed = 15, .actual = 13};
    ASSERT_THAT(problemsOf(evaluation), ElementsAre(isAbout("Druid", tooLittleWisdom)));
    EXPECT_EQ(evaluation.sheet().problems.front().path, "/levels/1");
    EXPECT_EQ(evaluation.sheet().problems.front().rule, "Multiclassing");
}

TEST(Refusals, OneMistakeIsOneProblem) {
    Character wizard = characterOf("human", {8, 13, 14, 15, 12, 10}, {{"wizzard", 3}});
    wizard.levels[0].choices["skills"] = {"arcana"};
    EXPECT_THAT(problemsOf(evaluated(wizard)),
                ElementsAre(isAbout("wizzard", {.cause = Cause::UnknownId, .subject = "wizard"})));

    Character fighter = humanFighter(21);
    EXPECT_THAT(problemsOf(evaluated(fighter)), ElementsAre(isAbout("", {.cause = Cause::PastLevelCap, .needed = 20})));
}

TEST(Refusals, APickThatLostItsPlaceStaysAndIsFlagged) {
    Character fighter = humanFighter();
    fighter.levels[0].choices["cantrips"] = {"light"};
    EXPECT_THAT(problemsOf(evaluated(fighter)),
                ElementsAre(isAbout("Light", {.cause = Cause::NoSuchChoice, .subject = "cantrips"})));
}

TEST(Offers, LeaveOutWhatALaterLevelPicked) {
    Character fighter = characterOf("human", {14, 13, 13, 12, 10, 8}, {{"fighter", 4}});
    fighter.levels[3].choices["feat"] = {"alert"};
    EXPECT_THAT(offered(evaluated(fighter), "/choices/feat"),
                testing::AllOf(Contains("tough"), Not(Contains("alert"))));
}

TEST(Offers, ASkillGivenTwiceIsPickedAgain) {
    Character orc = characterOf("half-orc", {15, 14, 13, 12, 10, 8}, {{"fighter"}});
    orc.background = "soldier";
    EXPECT_THAT(offered(evaluated(orc), "/choices/instead-of-intimidation"),
                testing::AllOf(Contains("arcana"), Not(Contains("athletics"))));
}

TEST(Settings, LetARangerMulticlassByDexterity) {
    Character rogue = characterOf("human", {8, 15, 13, 10, 14, 12}, {{"rogue"}, {"ranger"}});
    const Reason tooLittleStrength{.cause = Cause::NeedsScore, .subject = "Strength", .needed = 15, .actual = 9};
    EXPECT_THAT(problemsOf(evaluated(rogue)), ElementsAre(isAbout("Ranger", tooLittleStrength)));
    rogue.campaign.settings["ranger-dexterity"] = 1;
    EXPECT_THAT(problemsOf(evaluated(rogue)), IsEmpty());
}

TEST(LastingChanges, LostConstitutionReachesBackToAllHitPoints) {
    Character fighter = humanFighter(3);
    EXPECT_EQ(evaluated(fighter).sheet().stat("hit_points"), 10 + 6 + 6 + (3 * 2));
    fighter.changes.push_back(changeAfter(2));
    fighter.changes.back().event = "resurrection";
    EXPECT_EQ(evaluated(fighter).sheet().stat("hit_points"), 10 + 6 + 6 + (3 * 1));
    EXPECT_EQ(evaluated(fighter).sheet().stat("death_save_dc"), 14);
}

TEST(LastingChanges, AGiftIsATermAndAWarning) {
    Character fighter = humanFighter();
    fighter.changes.push_back(changeAfter(1));
    fighter.changes.back().label = "Boon of the Hare";
    fighter.changes.back().effects = R"([{"stat": "initiative", "add": 2}])";
    const Evaluation evaluation = evaluated(fighter);
    EXPECT_THAT(termsOfStat(evaluation, "initiative"),
                ElementsAre(FieldsAre("Dexterity", 2, true), FieldsAre("Boon of the Hare", 2, true)));
    EXPECT_THAT(warningsOf(evaluation), ElementsAre(isAbout("Boon of the Hare", {.cause = Cause::Gift})));
    EXPECT_THAT(problemsOf(evaluation), IsEmpty());

    fighter.changes.back().effects = R"([{"stat": "luck", "add": 2}])";
    const auto problems = problemsOf(evaluated(fighter));
    ASSERT_THAT(problems, ElementsAre(Field(&Problem::subject, "Boon of the Hare")));
    EXPECT_EQ(problems.front().reason.cause, Cause::BadGift);
    EXPECT_THAT(problems.front().reason.subject, HasSubstr(R"(no value or stat "luck")"));
}

TEST(LastingChanges, AFeatThatLosesItsPrerequisiteIsSwitchedOff) {
    Character fighter = humanFighter(4);
    fighter.levels[3].choices["feat"] = {"grappler"};
    fighter.changes.push_back(changeAfter(4));
    fighter.changes.back().effects = R"([{"increase": "str", "by": -4}])";
    const Evaluation evaluation = evaluated(fighter);
    EXPECT_THAT(problemsOf(evaluation), IsEmpty());
    const Reason tooLittleStrength{.cause = Cause::NeedsScore, .subject = "Strength", .needed = 13, .actual = 12};
    EXPECT_THAT(warningsOf(evaluation),
                Contains(isAbout("Grappler", {.cause = Cause::Lapsed, .parts = {tooLittleStrength}})));
    EXPECT_EQ(
        std::ranges::count(evaluation.sheet().features, rules().find(Kind::Feat, "grappler"), &FeatureLine::entry), 0);
}

TEST(Swaps, ALevelUpSwapOpensItsReplacement) {
    Character sorcerer = characterOf("human", {8, 13, 14, 10, 12, 15}, {{"sorcerer", 3}});
    sorcerer.levels[0].choices["spells"] = {"shield", "sleep"};
    EXPECT_THAT(offered(evaluated(sorcerer), "/levels/2/choices/sorcerer.spells.drop"), ElementsAre("shield", "sleep"));
    sorcerer.levels[2].choices["sorcerer.spells.drop"] = {"sleep"};
    sorcerer.levels[2].choices["sorcerer.spells.gain"] = {"misty-step"};
    const Evaluation evaluation = evaluated(sorcerer);
    EXPECT_THAT(problemsOf(evaluation), IsEmpty());
    EXPECT_TRUE(knows(evaluation, "misty-step"));
    EXPECT_FALSE(knows(evaluation, "sleep"));
}

TEST(Swaps, SpellVersatilityKeepsTheSpellLevel) {
    Character sorcerer = characterOf("human", {8, 13, 14, 10, 12, 15}, {{"sorcerer", 3}});
    sorcerer.levels[0].choices["spells"] = {"sleep"};
    sorcerer.changes.push_back(changeAfter(3));
    sorcerer.changes.back().swap = "sorcerer.spells";
    sorcerer.changes.back().choices["drop"] = {"sleep"};
    EXPECT_THAT(offered(evaluated(sorcerer), "/changes/0/choices/gain"),
                testing::AllOf(Contains("shield"), Not(Contains("misty-step"))));
}

TEST(Swaps, ProficiencyVersatilitySparesASkillThatAFeatNeeds) {
    Character fighter = humanFighter(6);
    fighter.background = "soldier";
    fighter.levels[3].choices["feat"] = {"brawny"};
    EXPECT_THAT(offered(evaluated(fighter), "/levels/5/choices/skills.drop"), ElementsAre("intimidation"));
    fighter.levels[5].choices["skills.drop"] = {"intimidation"};
    EXPECT_THAT(offered(evaluated(fighter), "/levels/5/choices/skills.gain"),
                testing::AllOf(Contains("history"), Not(Contains("arcana"))));
}

TEST(Spellbook, CopyingCostsFiftyALevelAndHalfForASavant) {
    Character wizard = characterOf("human", {8, 13, 14, 15, 12, 10}, {{"wizard", 3}});
    wizard.levels[0].choices["archetype"] = {"school-of-evocation"};
    wizard.copied["wizard"] = {"shatter", "web"};
    const Evaluation evaluation = evaluated(wizard);
    EXPECT_THAT(evaluation.sheet().spells,
                ElementsAre(Field(&SpellLine::copyGold, 50), Field(&SpellLine::copyGold, 100)));
}

}  // namespace
}  // namespace sheetwright::test
