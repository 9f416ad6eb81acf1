#include "sheetwright/generator/begin.h"

#include "sheetwright/generator/generator.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

TEST(BeginAs, GivesScoresLevelsAndTheArchetypeAndNothingElse) {
    const Evaluation cleric =
        after(evaluated({}), BeginAs{.classId = "cleric", .archetype = "life-domain", .level = 3});
    EXPECT_EQ(cleric.sheet().abilities[Ability::Wis].score.total(), 15);
    EXPECT_EQ(cleric.sheet().level, 3);
    EXPECT_EQ(cleric.sheet().classes.front().archetype, rules().find(Kind::Archetype, "life-domain"));
    EXPECT_THAT(problemsOf(cleric), testing::IsEmpty());
    EXPECT_EQ(cleric.character().race, "");
    EXPECT_TRUE(cleric.character().planned.empty());
    EXPECT_TRUE(cleric.character().inventory.empty());
}

TEST(BeginAs, PlansAnArchetypeThatFinishingFindsARaceFor) {
    const Evaluation begun =
        after(evaluated({}), BeginAs{.classId = "barbarian", .archetype = "path-of-the-battlerager"});
    EXPECT_EQ(begun.sheet().level, 1);
    EXPECT_EQ(begun.character().planned.size(), 2);
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Evaluation finished = after(begun, Finish{seed});
        EXPECT_TRUE(finished.sheet().complete);
        EXPECT_THAT(finished.character().race, testing::AnyOf(testing::HasSubstr("dwarf"), "duergar"));
        EXPECT_THAT(problemsOf(finished.plan()), testing::IsEmpty());
    }
}

TEST(BeginAs, RefusesWhatCannotBe) {
    Character blank;
    blank.campaign.levelCap = 2;
    blank.campaign.banned = {"class:monk"};
    const auto causeOf = [&](const char* classId, const char* archetype, int level) {
        return causeAgainst(evaluated(blank), BeginAs{.classId = classId, .archetype = archetype, .level = level});
    };
    EXPECT_EQ(causeOf("monk", "", 1), Cause::BannedByCampaign);
    EXPECT_EQ(causeOf("rogue", "", 3), Cause::PastLevelCap);
    EXPECT_EQ(causeOf("rogue", "", 0), Cause::NoLevel);
    EXPECT_EQ(causeOf("rogue", "thief", 1), Cause::PastLevelCap);
    EXPECT_EQ(causeOf("rogue", "champion", 1), Cause::NotOnOffer);
    EXPECT_EQ(causeOf("warlock", "the-hexblade", 1), Cause::Banned);
    EXPECT_EQ(causeAgainst(evaluated(humanFighter()), BeginAs{.classId = "rogue", .archetype = ""}), Cause::NotOnOffer);
}

}  // namespace
}  // namespace sheetwright::test
