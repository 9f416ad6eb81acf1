#include "sheetwright/building/guide.h"

#include "sheetwright/building/outlook.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

class Guiding : public Table {};

std::vector<std::string> idsOfAll(const Entries& entries) {
    std::vector<std::string> ids;
    for (const Entry* entry : entries) ids.push_back(entry->key);
    return ids;
}

TEST_F(Guiding, ALevelsSpellsGoWithItOnceTheOriginIsChosen) {
    start(characterOf("human", {8, 14, 13, 15, 12, 10}, {{"wizard", 3}}));
    edit([](Character& wizard) { wizard.background = "sage"; });
    EXPECT_EQ(firstPlaceOfLevel(now, 3), "/levels/2/choices/spells");
    edit([](Character& wizard) { wizard.background.clear(); });
    EXPECT_EQ(firstPlaceOfLevel(now, 3), "/levels/2");
}

TEST_F(Guiding, NextPassesOverAStepThatIsDone) {
    EXPECT_EQ(stepAfter(now, Step::Abilities), Step::Race);
    EXPECT_EQ(stepAfter(now, Step::Extras), Step::Equipment);
    EXPECT_EQ(stepAfter(now, Step::Details), Step::Review);
}

TEST_F(Guiding, ADisplacedPickIsReplacedInOneCommand) {
    const std::string path = "/levels/0/choices/skills";
    edit([](Character& fighter) { fighter.background.clear(); });
    send(TakeOptions{path, {"perception", "survival"}});
    const Evaluation before = now;
    send(TakeOptions{"/background", {"sailor"}});
    const std::vector<Problem> displaced = newProblems(before.sheet(), now.sheet());
    ASSERT_EQ(displaced.size(), 1);
    const Decision skills = decisionAt(now, displaced.front().path).value_or(Decision{});
    EXPECT_EQ(faultyPickOf(skills), "perception");
    const std::vector<OptionRow> offers = offersOf(now, skills);
    EXPECT_FALSE(std::ranges::find(offers, "history", &OptionRow::key)->refusal);
    EXPECT_TRUE(std::ranges::find(offers, "athletics", &OptionRow::key)->refusal);
    send(commandToTake(skills, "history"));
    EXPECT_EQ(file().levels[0].choices.at("skills"), (Picks{"survival", "history"}));
}

TEST_F(Guiding, GoesUpAndDownToALevel) {
    send(GoToLevel{9});
    EXPECT_EQ(file().levels, humanFighter(9).levels);
    send(GoToLevel{2});
    EXPECT_EQ(file().levels, humanFighter(2).levels);
    EXPECT_EQ(refused(GoToLevel{0}), Cause::NoLevel);
    EXPECT_EQ(refused(GoToLevel{21}), Cause::PastLevelCap);
}

TEST_F(Guiding, TheLevelsAheadNameFeaturesAndSpells) {
    const auto at = [&](const char* reference, int level) {
        const std::vector<LevelAhead> levels = levelsAhead(now, *rules().find(reference));
        const auto found = std::ranges::find(levels, level, &LevelAhead::level);
        return found != levels.end() ? *found : LevelAhead{};
    };
    EXPECT_THAT(idsOfAll(at("archetype:life-domain", 5).spells), testing::ElementsAre("beacon-of-hope", "revivify"));
    EXPECT_THAT(idsOfAll(at("archetype:the-fiend", 1).spells), testing::Contains("fireball"));
    EXPECT_THAT(idsOfAll(at("class:fighter", 2).features), testing::Contains("action-surge"));
    EXPECT_EQ(at("class:wizard", 5).newSpellLevel, 3);
    EXPECT_EQ(at("class:paladin", 5).newSpellLevel, 2);
    EXPECT_EQ(at("class:wizard", 4).newSpellLevel, 0);
    EXPECT_EQ(classLevelAt(file(), 6, *rules().find("class:fighter")), 6);
    EXPECT_EQ(classLevelAt(file(), 6, *rules().find("class:wizard")), 1);
}

TEST_F(Guiding, EveryRacesIncreasesAreThoseThatItGives) {
    for (const Entry* race : rules().list(Kind::Race)) {
        start(characterOf(race->id, {10, 10, 10, 10, 10, 10}, {}));
        const Increases increases = increasesOf(now, *race);
        for (const Ability ability : allAbilities)
            EXPECT_EQ(10 + increases.fixed[ability], now.sheet().abilities[ability].score.total()) << race->id;
        int toChoose = 0;
        for (const Increases::Chosen& chosen : increases.chosen) toChoose += chosen.count;
        for (const ChoiceLine& choice : now.sheet().choices) toChoose -= choice.kind == "ability" ? choice.count : 0;
        EXPECT_EQ(toChoose, 0) << race->id;
    }
}

TEST(Outlook, ACantripsLineGrowsWithItsCaster) {
    const Entry& flame = *rules().find(Kind::Spell, "sacred-flame");
    EXPECT_THAT(evaluated(humanFighter(4)).lineOf(flame), testing::StartsWith("1d8 radiant"));
    EXPECT_THAT(evaluated(humanFighter(5)).lineOf(flame), testing::StartsWith("2d8 radiant"));
}

TEST(Outlook, EveryClassNamesTheImprovementOfItsFourthLevel) {
    for (const Entry* ofClass : rules().list(Kind::Class)) {
        const std::vector<LevelAhead> levels = levelsAhead(evaluated({}), *ofClass);
        const auto fourth = std::ranges::find(levels, 4, &LevelAhead::level);
        ASSERT_NE(fourth, levels.end()) << ofClass->id;
        EXPECT_EQ(std::ranges::count(fourth->features, "Ability Score Improvement", &Entry::name), 1) << ofClass->id;
    }
}

}  // namespace
}  // namespace sheetwright::test
