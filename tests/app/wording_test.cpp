// The English sentences for what core reports as structure.

#include "wording/wording.h"

#include "support/characters.h"

namespace sheetwright::test {
namespace {

std::string sentenceAbout(const std::string& subject, const Reason& reason) {
    Problem problem;
    problem.subject = subject;
    problem.reason = reason;
    return Wording::problem(problem).toStdString();
}

std::string explanationOf(const Character& character, const std::string& stat) {
    return Wording::terms(evaluated(character).sheet().stats.at(stat).value).toStdString();
}

TEST(Sentences, TermsListWhatCountsAndWhatIsOutranked) {
    Character barbarian = characterOf("human", {15, 14, 13, 12, 10, 8}, {{"barbarian"}});
    barbarian.inventory = {itemOf("shield", true)};
    EXPECT_EQ(explanationOf(barbarian, "armor_class"),
              "(No armor 12, outranked), Unarmored Defense 10, Dexterity +2, Constitution +2, Shield +2");
}

TEST(Sentences, AGiftIsATermUnderItsLabel) {
    Character fighter = humanFighter();
    LastingChange& gift = fighter.changes.emplace_back();
    gift.afterLevel = 1;
    gift.label = "Boon of the Hare";
    gift.effects = R"([{"stat": "initiative", "add": 2}])";
    EXPECT_EQ(explanationOf(fighter, "initiative"), "Dexterity 2, Boon of the Hare +2");
}

TEST(Sentences, SayWhatIsNeededAndWhatIsHad) {
    const Reason strength{.cause = Cause::NeedsScore, .subject = "Strength", .needed = 13, .actual = 12};
    EXPECT_EQ(sentenceAbout("Grappler", strength), "Grappler: needs Strength 13, you have 12");
    EXPECT_EQ(sentenceAbout("Grappler", {.cause = Cause::Lapsed, .parts = {strength}}),
              "Grappler: switched off, since it needs Strength 13, you have 12");
}

TEST(Sentences, SuggestWhatWasMeant) {
    EXPECT_EQ(sentenceAbout("wizzard", {.cause = Cause::UnknownId, .subject = "wizard"}),
              R"(wizzard: no rule pack has this id; did you mean "wizard"?)");
    EXPECT_EQ(sentenceAbout("Race", {.cause = Cause::MisspeltKey, .subject = "race"}),
              R"(Race: this key is kept but not read; did you mean "race"?)");
}

TEST(Sentences, BeginWithACapitalWhereThereIsNoSubject) {
    EXPECT_EQ(sentenceAbout("", {.cause = Cause::PastLevelCap, .needed = 20}), "The highest level is 20");
    EXPECT_THAT(sentenceAbout("", {.cause = Cause::TooLarge, .needed = 20'000}),
                testing::StartsWith("This character has more than 20000"));
}

TEST(Sentences, NameTheSubjectAndThenTheFault) {
    EXPECT_EQ(sentenceAbout("Fighter", {.cause = Cause::NoRolls}),
              "Fighter: this campaign uses fixed hit points, not rolls");
    EXPECT_EQ(sentenceAbout("our-table", {.cause = Cause::MissingPack}), "our-table: this rule pack is not installed");
    EXPECT_THAT(sentenceAbout("Light", {.cause = Cause::NoSuchChoice, .subject = "cantrips"}),
                testing::StartsWith(R"(Light: picked for "cantrips")"));
    EXPECT_EQ(sentenceAbout("Boon", {.cause = Cause::Gift}), "Boon: a gift from the DM, outside the rules");
    EXPECT_EQ(sentenceAbout("Boon", {.cause = Cause::BadGift, .subject = R"(no value or stat "luck")"}),
              R"(Boon: its effects cannot be read: no value or stat "luck")");
}

TEST(Sentences, EveryProblemHasARemedy) {
    // Caution, the last code, is for warnings, which need none. MisspeltKey is the last cause.
    for (int code = 0; code < static_cast<int>(ProblemCode::Caution); ++code) {
        for (int cause = 0; cause <= static_cast<int>(Cause::MisspeltKey); ++cause) {
            Problem problem;
            problem.code = static_cast<ProblemCode>(code);
            problem.reason.cause = static_cast<Cause>(cause);
            EXPECT_FALSE(Wording::remedy(problem).isEmpty()) << problem;
        }
    }
}

}  // namespace
}  // namespace sheetwright::test
