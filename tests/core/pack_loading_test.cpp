#include "sheetwright/json/format_error.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;

std::string packErrorOf(const std::string& entries) {
    try {
        rulesWith(entries);
    } catch (const FormatError& error) {
        return error.what();
    }
    return "no error";
}

std::string statWith(const std::string& base) {
    return R"([{"kind": "stat", "id": "x", "name": "X", "base": )" + base + "}]";
}

TEST(Formulas, FollowTheUsualPrecedenceAndRoundAsSaid) {
    const Rulebook rulebook =
        rulesWith(R"json([{"kind": "rule", "id": "x", "name": "X", "values": {"die": {"1": 6, "5": 8}},
        "labels": {"rank": {"1": "low", "5": "high"}},
        "summary": "{2 + 3 * 4 - 1} {(0 - 3) / 2} {up(7, 2)} {max(1, cha)} {+str} {+cha} {7 % 4} {1 / 0} d{die} {rank} {level.fighter}"}])json");
    EXPECT_EQ(Evaluation(rulebook, humanFighter(5)).describe(*rulebook.find(Kind::Rule, "x")),
              "13 -2 4 1 +3 -1 3 0 d8 high 5");
}

TEST(PackErrors, NameThePlaceAndTheCause) {
    EXPECT_THAT(packErrorOf(statWith(R"("1 + dexx")")), HasSubstr(R"(stat:x /base: no value or stat "dexx")"));
    EXPECT_THAT(packErrorOf(statWith(R"("min(1, 2")")), HasSubstr("lacks a \")\""));
    EXPECT_THAT(packErrorOf(statWith("1.5")), HasSubstr("expected a whole number, found 1.5"));
    EXPECT_THAT(packErrorOf(R"([{"patch": "feat:alert", "sumary": ""}])"),
                HasSubstr(R"(the key "sumary" has no meaning here; did you mean "summary"?)"));
    EXPECT_THAT(packErrorOf(R"([{"patch": "feat:alret"}])"),
                HasSubstr(R"(house.json: /0/patch: no entry "feat:alret"; did you mean "feat:alert"?)"));
    EXPECT_THAT(packErrorOf(R"([{"kind": "feat", "id": "alert", "name": "Alert"}])"), HasSubstr("exists already"));
    EXPECT_THAT(packErrorOf(R"([{"patch": "feat:alert", "prerequisite": {"wearing": "hevy-armor"}}])"),
                HasSubstr(R"(nothing defines the tag "hevy-armor")"));
    EXPECT_THAT(packErrorOf("[{"), HasSubstr("house.json: line 1"));
}

TEST(PackErrors, NameTheMembersOfACircle) {
    EXPECT_THAT(
        packErrorOf(
            R"([{"kind": "stat", "id": "a", "name": "A", "base": "b"}, {"kind": "stat", "id": "b", "name": "B", "base": "a"}])"),
        HasSubstr("a -> b -> a"));
}

TEST(PackLimits, ValuesCannotMultiplyWithoutEnd) {
    EXPECT_THAT(packErrorOf(R"([{"patch": "feat:alert", "values": {"a": "1+1+1+1+1+1+1+1",
        "b": "a+a+a+a+a+a+a+a", "c": "b+b+b+b+b+b+b+b"}}])"),
                HasSubstr("/values/c: more than 500 steps"));
}

TEST(PackLimits, FeaturesWithinFeaturesEndInAProblem) {
    std::string features = "[]";
    for (int depth = 0; depth < 10; ++depth)
        features.insert(0, R"([{"id": "x", "name": "X", "level": [1, 1, 1, 1, 1, 1], "features": )").append("}]");
    const Rulebook house = rulesWith(R"([{"patch": "class:fighter", "features": )" + features + "}]");
    EXPECT_THAT(problemsOf(Evaluation(house, humanFighter())),
                testing::Contains(isAbout("", {.cause = Cause::TooLarge, .needed = 20'000})));
}

TEST(Overlays, TakeIdsInAnyCaseAndWithSpaces) {
    const Rulebook house = rulesWith(R"([{"patch": " Class: Fighter", "add": {"effects": [
        {"stat": "Armor_Class ", "add": "STR + Prof", "when": {"not": {"wearing": "Heavy-Armor"}}}]}}])");
    EXPECT_EQ(Evaluation(house, humanFighter()).sheet().stat("armor_class"), 10 + 2 + 3 + 2);
}

TEST(Overlays, AddPatchAndRemoveAndAreRemembered) {
    const Rulebook house = rulesWith(R"([
        {"kind": "archetype", "id": "duelist", "name": "Duelist", "parent": "fighter", "features": [
            {"id": "poise", "name": "Poise", "level": 3, "effects": [{"stat": "armor_class", "add": "prof"}]}]},
        {"patch": "feature:fighter/second-wind", "uses": 3},
        {"remove": "feat:lucky"}])");
    Character fighter = humanFighter(3);
    fighter.levels[2].choices["archetype"] = {"duelist"};
    const Evaluation evaluation(house, fighter);
    EXPECT_THAT(problemsOf(evaluation), testing::IsEmpty());
    EXPECT_EQ(evaluation.sheet().stat("armor_class"), 10 + 2 + 2);
    EXPECT_EQ(evaluation.sheet().resources.front().maximum.total(), 3);
    EXPECT_EQ(house.find(Kind::Feat, "lucky"), nullptr);
    EXPECT_THAT(house.find(Kind::Feature, "fighter/second-wind")->packs, testing::ElementsAre("base", "house"));
}

}  // namespace
}  // namespace sheetwright::test
