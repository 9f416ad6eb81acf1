#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "sheetwright/generator/generator.h"
#include "sheetwright/json/format_error.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;
using Json = nlohmann::json;

std::string sheetWith(const std::string& members) {
    return R"({"format": "sheetwright-sheet", "version": 1, )" + members + "}";
}

std::string errorOf(const std::string& text) {
    try {
        readSheet(text);
    } catch (const FormatError& error) {
        return error.what();
    }
    return "no error";
}

auto isMisspeltId(const std::string& typed, const std::string& meant) {
    return isAbout(typed, {.cause = Cause::UnknownId, .subject = meant});
}

auto isMisspeltKey(const std::string& typed, const std::string& meant) {
    return isAbout(typed, {.cause = Cause::MisspeltKey, .subject = meant});
}

bool fitsSchema(const std::string& text) {
    const Json schemaJson = Json::parse(textOfFile("rules/sheet.schema.json"));
    const Json json = Json::parse(text);
    valijson::Schema schema;
    valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(schemaJson), schema);
    return valijson::Validator().validate(schema, valijson::adapters::NlohmannJsonAdapter(json), nullptr);
}

TEST(SheetFile, KeepsEveryKeyOfVersionOneAndUnknownOnes) {
    for (const std::string name : {"every-key-v1", "charges-and-deals-v1"}) {
        const std::string text = textOfFile("tests/fixtures/" + name + ".sheet.json");
        EXPECT_EQ(Json::parse(writeSheet(readSheet(text))), Json::parse(text));
        EXPECT_THAT(problemsOf(evaluated(readSheet(text))), testing::IsEmpty());
        EXPECT_TRUE(fitsSchema(text));
    }
}

TEST(SheetFile, EveryFixtureOfVersionOneOpensWhole) {
    for (const std::string name : {"paladin-v1", "caster-v1"}) {
        const std::string text = textOfFile("tests/fixtures/" + name + ".sheet.json");
        const Evaluation character = evaluated(readSheet(text));
        EXPECT_TRUE(character.sheet().legal() && character.sheet().complete) << name;
        EXPECT_EQ(readSheet(writeSheet(character.character())), character.character());
    }
    const std::string campaign = textOfFile("tests/fixtures/every-key-v1.campaign.json");
    EXPECT_EQ(Json::parse(writeCampaign(readCampaign(campaign))), Json::parse(campaign));
}

TEST(SheetFile, ReadsWhatPeopleType) {
    const std::string typed = R"({ // my dwarf
"levels": [{"choices": {"Skills ": [" Perception"]}, "class": "FIGHTER "}], /* keys in any order */
"race": " Hill-Dwarf ", "version": 1, "inventory": [{"item": "Longsword", "hand": "Main"}], "format": "sheetwright-sheet"})";
    const std::string clean = sheetWith(
        R"("race": "hill-dwarf", "levels": [{"class": "fighter", "choices": {"skills": ["perception"]}}], "inventory": [{"item": "longsword", "hand": "main"}])");
    EXPECT_EQ(readSheet(typed), readSheet(clean));
    EXPECT_TRUE(hasComments(typed));
    EXPECT_FALSE(hasComments(sheetWith(R"("name": "http://not.a/comment")")));
}

TEST(SheetFile, AMisspeltIdGetsTheNearestOne) {
    const auto problems = problemsOf(evaluated(readSheet(sheetWith(
        R"("race": "hill-drawf", "levels": [{"class": "fighter", "choices": {"skills": ["percepton"]}}], "inventory": [{"item": "long-sword"}])"))));
    EXPECT_THAT(problems,
                testing::ElementsAre(isMisspeltId("hill-drawf", "hill-dwarf"), isMisspeltId("percepton", "perception"),
                                     isMisspeltId("long-sword", "longsword")));
}

TEST(SheetFile, AMisspeltKeyIsPointedOutAndAnUnrelatedOneIsNot) {
    const Evaluation character = evaluated(readSheet(sheetWith(R"("Race": "human", "homebrew": 1,
"levels": [{"class": "fighter"}, {"class": "fighter", "hit_dice": 9}],
"inventory": [{"item": "shield", "equiped": true, "colour": "red"}], "campaign": {"levelcap": 1})")));
    EXPECT_THAT(warningsOf(character),
                testing::ElementsAre(isMisspeltKey("Race", "race"), isMisspeltKey("hit_dice", "hit_die"),
                                     isMisspeltKey("equiped", "equipped"), isMisspeltKey("levelcap", "level_cap")));
    EXPECT_EQ(character.sheet().warnings.at(2).path, "/inventory/0/equiped");
    EXPECT_TRUE(character.sheet().legal());
}

TEST(CampaignFile, ReadsWhatPeopleTypeAndPointsOutMisspeltIds) {
    const auto campaignWith = [](const std::string& members) {
        return readCampaign(R"({"format": "sheetwright-campaign", "version": 1, )" + members + "}");
    };
    const Campaign clean = campaignWith(R"("banned": ["feat:lucky"], "settings": {"fixed-hit-points": 1})");
    EXPECT_EQ(campaignWith(R"("banned": ["Feat: Lucky "], "settings": {" Fixed-Hit-Points": true})"), clean);
    EXPECT_THAT(warningsOf(evaluated(inCampaign({}, clean))), testing::IsEmpty());
    const Campaign misspelt = campaignWith(R"("banned": ["feat:luky", "alert"], "settings": {"fixed-hitpoints": 1})");
    EXPECT_THAT(warningsOf(evaluated(inCampaign({}, misspelt))),
                testing::ElementsAre(isMisspeltId("luky", "lucky"), isMisspeltId("alert", "feat:alert"),
                                     isMisspeltId("fixed-hitpoints", "fixed-hit-points")));
}

TEST(SheetFile, KeysThatDifferOnlyInCaseAreAmbiguous) {
    EXPECT_EQ(errorOf(sheetWith(R"("choices": {"feat": ["alert"], "Feat": ["lucky"]})")),
              R"(/choices: the key "feat" appears twice)");
}

TEST(SheetFile, AGiftMayReadTheNumberThatItChanges) {
    Character fighter = humanFighter();
    LastingChange& gift = fighter.changes.emplace_back();
    gift.effects = R"([{"stat": "companion.dc", "add": "companion.dc"}])";
    // A wolf's bite knocks prone at DC 11.
    const CompanionLine wolf = evaluated(fighter).statBlock(*rules().find(Kind::Creature, "wolf"));
    EXPECT_THAT(wolf.attacks.at(0).notes.at(0).text, HasSubstr("DC 22"));
}

TEST(SheetFile, RefusesWhatIsPastItsLimits) {
    const auto listOf = [](const std::string& key, const std::string& item, int count) {
        std::string list = item;
        for (int index = 1; index < count; ++index) list += "," + item;
        return sheetWith("\"" + key + "\": [" + list + "]");
    };
    EXPECT_EQ(errorOf(listOf("inventory", R"({"item": "torch"})", 5000)), "no error");
    EXPECT_EQ(errorOf(listOf("inventory", R"({"item": "torch"})", 5001)), "/inventory: more than 5000 entries");
    EXPECT_EQ(errorOf(listOf("levels", R"({"class": "bard"})", 1001)), "/levels: more than 1000 entries");
    EXPECT_EQ(errorOf(sheetWith(R"("portrait": ")" + std::string(1'100'000, 'A') + "\"")),
              "/portrait: larger than 1 MiB");
    EXPECT_EQ(errorOf(sheetWith(R"("levels": [{"class": "bard"}, {"class": "bard", "class": "monk"}])")),
              R"(/levels/1: the key "class" appears twice)");
}

TEST(SheetFile, NeedsOnlyFormatAndVersion) {
    const Character character = readSheet(R"({"format": "sheetwright-sheet", "version": 1})");
    EXPECT_THAT(character.packs, testing::ElementsAre("companion"));
    EXPECT_TRUE(evaluated(character).sheet().legal());
    EXPECT_FALSE(evaluated(character).sheet().complete);
}

TEST(SheetFile, TheSchemaAgreesWithTheReader) {
    EXPECT_TRUE(fitsSchema(writeSheet(randomCharacter(rules(), {.seed = 4, .level = 12, .multiclass = true}))));
    for (const char* members :
         {R"("levels": [{}])", R"("race": 3)", R"("choices": {"feat": "alert"})", R"("inventory": [{"quantity": 1}])",
          R"("abilities": {"str": 15})", R"("changes": [{"swap": "maneuvers"}])", R"("purse": {"gold": 3})"}) {
        EXPECT_FALSE(fitsSchema(sheetWith(members))) << members;
        EXPECT_NE(errorOf(sheetWith(members)), "no error") << members;
    }
}

TEST(SheetFile, ErrorsNameThePlaceAndTheCause) {
    EXPECT_EQ(errorOf(sheetWith(R"("levels": [{"class": "bard", "hit_die": 4.5}])")),
              "/levels/0/hit_die: expected a whole number, found 4.5");
    EXPECT_EQ(errorOf(sheetWith(R"("levels": {})")), "/levels: expected a list, found {...}");
    EXPECT_THAT(errorOf(sheetWith(R"("starting_gold": 5000000000)")),
                HasSubstr("/starting_gold: expected a number of at most"));
    EXPECT_THAT(errorOf(sheetWith(R"("name": "A", "name": "B")")), HasSubstr(R"("name" appears twice)"));
    EXPECT_THAT(errorOf("{\n\"format\": ,}"), HasSubstr("line 2, column 11"));
    EXPECT_THAT(errorOf("[]"), HasSubstr("not a character sheet"));
    EXPECT_THAT(errorOf(R"({"format": "sheetwright-sheet", "version": 2})"),
                HasSubstr("/version: version 2 was written by a newer"));
    EXPECT_THAT(errorOf(sheetWith(R"("x": )" + std::string(200'000, '[') + std::string(200'000, ']'))),
                HasSubstr("nested more than"));
}

}  // namespace
}  // namespace sheetwright::test
