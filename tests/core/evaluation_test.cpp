#include "support/characters.h"
#include "wording/wording.h"

namespace sheetwright::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

LastingChange after(int level) {
    LastingChange change;
    change.afterLevel = level;
    return change;
}

TEST(Terms, ListWhatCountsAndWhatIsOutranked) {
    Character barbarian = characterOf("human", {15, 14, 13, 12, 10, 8}, {{"barbarian"}});
    barbarian.inventory = {itemOf("shield", true)};
    EXPECT_EQ(Wording::terms(evaluated(barbarian).sheet().stats.at("armor_class").value).toStdString(),
              "(No armor 12, outranked), Unarmored Defense 10, Dexterity +2, Constitution +2, Shield +2");
}

TEST(Refusals, SayWhatIsNeededAndWhatIsHad) {
    const Evaluation evaluation = evaluated(characterOf("human", {15, 14, 13, 10, 12, 8}, {{"fighter"}, {"druid"}}));
    EXPECT_THAT(problemsOf(evaluation), ElementsAre("Druid: needs Wisdom 15, you have 13"));
    EXPECT_EQ(evaluation.sheet().problems.front().path, "/levels/1");
    EXPECT_EQ(evaluation.sheet().problems.front().rule, "Multiclassing");
}

TEST(Refusals, OneMistakeIsOneProblem) {
    Character wizard = characterOf("human", {8, 13, 14, 15, 12, 10}, {{"wizzard", 3}});
    wizard.levels[0].choices["skills"] = {"arcana"};
    EXPECT_THAT(problemsOf(evaluated(wizard)),
                ElementsAre(R"(wizzard: no rule pack has this id; did you mean "wizard"?)"));

    Character fighter = humanFighter(21);
    EXPECT_THAT(problemsOf(evaluated(fighter)), ElementsAre("The highest level is 20"));
}

TEST(Refusals, APickThatLostItsPlaceStaysAndIsFlagged) {
    Character fighter = humanFighter();
    fighter.levels[0].choices["cantrips"] = {"light"};
    EXPECT_THAT(problemsOf(evaluated(fighter)), ElementsAre(HasSubstr("Light: picked for \"cantrips\"")));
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
    EXPECT_THAT(problemsOf(evaluated(rogue)), ElementsAre("Ranger: needs Strength 15, you have 9"));
    rogue.campaign.settings["ranger-dexterity"] = 1;
    EXPECT_THAT(problemsOf(evaluated(rogue)), IsEmpty());
}

TEST(LastingChanges, LostConstitutionReachesBackToAllHitPoints) {
    Character fighter = humanFighter(3);
    EXPECT_EQ(evaluated(fighter).sheet().stat("hit_points"), 10 + 6 + 6 + (3 * 2));
    fighter.changes.push_back(after(2));
    fighter.changes.back().event = "resurrection";
    EXPECT_EQ(evaluated(fighter).sheet().stat("hit_points"), 10 + 6 + 6 + (3 * 1));
    EXPECT_EQ(evaluated(fighter).sheet().stat("death_save_dc"), 14);
}

TEST(LastingChanges, AGiftIsATermAndAWarning) {
    Character fighter = humanFighter();
    fighter.changes.push_back(after(1));
    fighter.changes.back().label = "Boon of the Hare";
    fighter.changes.back().effects = R"([{"stat": "initiative", "add": 2}])";
    const Evaluation evaluation = evaluated(fighter);
    EXPECT_EQ(Wording::terms(evaluation.sheet().stats.at("initiative").value).toStdString(),
              "Dexterity 2, Boon of the Hare +2");
    EXPECT_THAT(warningsOf(evaluation), ElementsAre(HasSubstr("Boon of the Hare")));
    EXPECT_THAT(problemsOf(evaluation), IsEmpty());

    fighter.changes.back().effects = R"([{"stat": "luck", "add": 2}])";
    EXPECT_THAT(problemsOf(evaluated(fighter)), ElementsAre(HasSubstr(R"(no value or stat "luck")")));
}

TEST(LastingChanges, AFeatThatLosesItsPrerequisiteIsSwitchedOff) {
    Character fighter = humanFighter(4);
    fighter.levels[3].choices["feat"] = {"grappler"};
    fighter.changes.push_back(after(4));
    fighter.changes.back().effects = R"([{"increase": "str", "by": -4}])";
    const Evaluation evaluation = evaluated(fighter);
    EXPECT_THAT(problemsOf(evaluation), IsEmpty());
    EXPECT_THAT(warningsOf(evaluation), Contains("Grappler: switched off, since it needs Strength 13, you have 12"));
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
    sorcerer.changes.push_back(after(3));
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
                ElementsAre(testing::Field(&SpellLine::copyGold, 50), testing::Field(&SpellLine::copyGold, 100)));
}

}  // namespace
}  // namespace sheetwright::test
