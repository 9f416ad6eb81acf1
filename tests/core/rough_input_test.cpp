// Files and packs that are odd, mistaken or very large.

#include "sheetwright/generator/generator.h"
#include "sheetwright/json/format_error.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string complaintAbout(const std::function<void()>& read) {
    try {
        read();
    } catch (const FormatError& error) {
        return error.what();
    }
    return "none";
}

/// A pack of links, in each of which "#" stands for its number and "@" for the next one's.
std::string chainOf(int length, const std::string& link, const std::string& others) {
    std::string text = "[";
    for (int index = 0; index < length; ++index) {
        for (const char letter : link) {
            const bool isANumber = letter == '#' || letter == '@';
            const int number = letter == '@' ? index + 1 : index;
            text += isANumber ? std::to_string(number) : std::string(1, letter);
        }
        text += ",";
    }
    return text + others + "]";
}

TEST(RoughInput, ASyntaxErrorIsNamedInPlainWords) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {" \n", "the file is empty"},
        {"{\"a\": 1,\n}", "line 1, column 8: a comma too many"},
        {"[1,]", "a comma too many"},
        {"{\"é\": “Orla”}", "line 1, column 7: curly quotes"},
        {"{'a': 1}", "single quotes"},
        {R"({"a": "b)", "ends too soon"},
        {R"({"a": 1 "b": 2})", "a comma or a closing bracket is missing"},
        {R"({"a" 1})", "a colon is missing"},
        {"{a: 1}", "expected a key in double quotes"},
        {R"({"a": "C:\Users"})", "a backslash"},
        {"{\"a\": \"b\nc\"}", "a line break"},
        {"{}}", "more after the last closing bracket"}};
    for (const auto& sample : cases)
        EXPECT_THAT(complaintAbout([&] { readSheet(sample.first); }), HasSubstr(sample.second));
}

TEST(RoughInput, AWholeFileHasNoEmptyPlace) {
    EXPECT_THAT(complaintAbout([] { rulesWith("{}"); }), testing::EndsWith("house.json: expected a list, found {...}"));
}

TEST(RoughInput, AMisspeltDetailIsNamed) {
    Character character = humanFighter();
    character.details = {{"Notes", "x"}, {"backstroy", "y"}, {"ideals", "z"}, {"phone", "1"}};
    EXPECT_THAT(warningsOf(evaluated(character)),
                ElementsAre(isAbout("Notes", {.cause = Cause::MisspeltKey, .subject = "notes"}),
                            isAbout("backstroy", {.cause = Cause::MisspeltKey, .subject = "backstory"})));
}

TEST(RoughInput, AGiftNeedsNoEffects) {
    Character character = humanFighter();
    character.changes.emplace_back().label = "Mark of the cult";
    EXPECT_THAT(warningsOf(evaluated(character)), ElementsAre(isAbout("Mark of the cult", {.cause = Cause::Gift})));
}

TEST(RoughInput, AnOutsizedWeaponBonusIsAProblem) {
    Character character = humanFighter();
    Possession& fang = character.inventory.emplace_back();
    fang.name = "Fang";
    fang.weapon.emplace().bonus = 5000;
    EXPECT_THAT(problemsOf(evaluated(character)),
                ElementsAre(isAbout("Fang", {.cause = Cause::OutOfRange, .needed = 100, .actual = 5000})));
}

TEST(RoughInput, APickFromAMissingPackKeepsItsPlace) {
    Character character = humanFighter(3);
    character.levels[2].choices["archetype"] = {"lantern-guard"};
    EXPECT_THAT(after(evaluated(character), Finish{}).character().levels[2].choices.at("archetype"),
                ElementsAre("lantern-guard"));
    character.packs.emplace_back("lanterns");
    const Evaluation now = evaluated(character);
    EXPECT_EQ(causeAgainst(now, Finish{}), Cause::MissingPack);
    EXPECT_FALSE(now.openOptions().contains("/levels/2/choices/archetype"));
}

TEST(RoughInput, ALongChainOfStatsIsWorkedOut) {
    const Rulebook chained = rulesWith(chainOf(10'000, R"({"kind": "stat", "id": "s#", "name": "S", "base": "s@ + 1"})",
                                               R"({"kind": "stat", "id": "s10000", "name": "S", "base": 5})"));
    const Evaluation now(chained, humanFighter());
    EXPECT_EQ(now.sheet().stat("s0"), 10'005);
    EXPECT_THAT(problemsOf(now), IsEmpty());
}

TEST(RoughInput, ALongCircleOfStatsIsRefused) {
    const std::string circle = chainOf(10'000, R"({"kind": "stat", "id": "s#", "name": "S", "base": "s@"})",
                                       R"({"kind": "stat", "id": "s10000", "name": "S", "base": "s0"})");
    EXPECT_THAT(complaintAbout([&] { rulesWith(circle); }), testing::EndsWith("s9 -> ... -> s0"));
}

TEST(RoughInput, ALongChainOfGrantsIsAProblem) {
    const Rulebook chained =
        rulesWith(chainOf(1000, R"({"kind": "option", "id": "o#", "name": "O", "effects": {"grant": "option:o@"}})",
                          R"({"kind": "option", "id": "o1000", "name": "O"},
                             {"kind": "rule", "id": "first", "name": "First", "effects": {"grant": "option:o0"}})"));
    EXPECT_THAT(problemsOf(Evaluation(chained, humanFighter())),
                ElementsAre(isAbout("O", {.cause = Cause::TooDeep, .needed = 50})));
}

TEST(RoughInput, AConferredConditionConfersTheNext) {
    const Rulebook chained =
        rulesWith(chainOf(3, R"({"kind": "condition", "id": "c#", "name": "C", "effects": {"confer": "c@"}})",
                          R"({"kind": "condition", "id": "c3", "name": "C"},
                             {"kind": "rule", "id": "first", "name": "First", "effects": {"confer": "c0"}})"));
    EXPECT_EQ(Evaluation(chained, humanFighter()).sheet().conditions.size(), 4U);
}

TEST(RoughInput, ANounAgreesWithItsNumber) {
    const Rulebook counted = rulesWith(R"([{"patch": "feat:alert", "summary": "For {level|day|days}."}])");
    const Entry& alert = *counted.find(Kind::Feat, "alert");
    EXPECT_EQ(Evaluation(counted, humanFighter(1)).describe(alert), "For 1 day.");
    EXPECT_EQ(Evaluation(counted, humanFighter(2)).describe(alert), "For 2 days.");
    EXPECT_EQ(alert.summary(), "For [level] days.");
}

TEST(RandomCharacters, HaveIdsOfTheirOwn) {
    EXPECT_NE(randomCharacter(rules(), {.seed = 1, .classId = "wizard"}).id,
              randomCharacter(rules(), {.seed = 1, .classId = "fighter"}).id);
    EXPECT_NE(randomCharacter(rules(), {.seed = 1, .level = 2}).id, randomCharacter(rules(), {.seed = 1}).id);
}

TEST(RandomCharacters, ADruidIsNotPutIntoAFirstClasssMetal) {
    const Character druid = characterOf("human", {14, 10, 13, 8, 15, 12}, {{"fighter", 1}, {"druid", 1}});
    for (std::uint64_t seed = 0; seed < 6; ++seed)
        EXPECT_THAT(warningsOf(after(evaluated(druid), Finish{.seed = seed})), IsEmpty()) << seed;
}

TEST(RandomCharacters, WasteNoDoubling) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Character scout = randomCharacter(rules(), {.seed = seed, .level = 4, .archetype = "scout"});
        EXPECT_THAT(warningsOf(evaluated(scout)), IsEmpty()) << seed;
    }
}

}  // namespace
}  // namespace sheetwright::test
