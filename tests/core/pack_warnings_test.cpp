#include <filesystem>
#include <fstream>
#include <sstream>

#include "support/characters.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Pack packInSource(const std::string& folder) {
    std::vector<std::filesystem::path> paths;
    for (const auto& file : std::filesystem::recursive_directory_iterator(SOURCE_DIR "/" + folder)) {
        const std::filesystem::path& path = file.path();
        const bool isTranslation = path.parent_path().filename() == "translations";
        if (path.extension() == ".json" && path.filename() != "pack.json" && !isTranslation) paths.push_back(path);
    }
    std::ranges::sort(paths, {}, [](const std::filesystem::path& path) { return path.generic_string(); });
    Pack pack;
    pack.manifest.id = folder;
    for (const std::filesystem::path& path : paths) {
        std::ostringstream text;
        text << std::ifstream(path).rdbuf();
        pack.files.push_back({.name = path.filename().string(), .text = text.str()});
    }
    return pack;
}

std::vector<std::string> messagesOf(const std::vector<FormatError>& findings) {
    std::vector<std::string> messages;
    messages.reserve(findings.size());
    for (const FormatError& finding : findings) messages.emplace_back(finding.what());
    return messages;
}

PackReport reportOnHouse(const std::string& entries) {
    Pack house;
    house.manifest.id = "house";
    house.files.push_back({.name = "house.json", .text = entries});
    return checkPacks({packInSource("rules/base"), house});
}

/// The warnings about a pack over `base`, which must load.
std::vector<std::string> houseWarnings(const std::string& entries) {
    const PackReport report = reportOnHouse(entries);
    EXPECT_THAT(messagesOf(report.faults), IsEmpty());
    return messagesOf(report.warnings);
}

TEST(PackWarnings, TheShippedPacksHaveNone) {
    std::vector<Pack> stack;
    for (const char* folder :
         {"rules/base", "rules/companion", "rules/variant-conditions", "rules/monsters", "resources/example-pack"}) {
        stack.push_back(packInSource(folder));
        const PackReport report = checkPacks(stack);
        EXPECT_THAT(messagesOf(report.faults), IsEmpty()) << folder;
        EXPECT_THAT(messagesOf(report.warnings), IsEmpty()) << folder;
    }
}

TEST(PackWarnings, NameAKeyOfAnotherKindWhereItIsWritten) {
    EXPECT_THAT(
        houseWarnings(R"([{"kind": "feat", "id": "x", "name": "X", "hit_die": "banana",
                           "features": [{"id": "y", "name": "Y", "pounds": 1}]},
                          {"patch": ["feat:alert", "spell:aid", "feat:actor"], "add": {"lists": ["bard"]}},
                          {"kind": "option", "id": "z", "like": "feature:fighter/action-surge"}])"),
        ElementsAre(R"(house.json: /0/hit_die: the key "hit_die" is not one of the kind feat; it belongs to: class)",
                    HasSubstr("/0/features/0/pounds"), HasSubstr("/1/add/lists")));
}

TEST(PackWarnings, NameValuesThatAreClampedOrNeverRead) {
    const std::string entries =
        R"([{"patch": "item:torch", "bundle": 0}, {"patch": "feat:alert", "recharge": "noon"}])";
    EXPECT_THAT(houseWarnings(entries), ElementsAre("house.json: /0/bundle: expected a number from 1 to 10000, found 0",
                                                    HasSubstr("/1/recharge: expected one of long, short")));
    EXPECT_EQ(
        rulesWith(entries).find(Kind::Item, "torch")->item().value_or(ItemFacts{.bundle = 0, .weapon = {}}).bundle, 1);
}

TEST(PackWarnings, NameAMisspeltTagOfTheProgram) {
    EXPECT_THAT(houseWarnings(R"([{"kind": "condition", "id": "x", "name": "X", "tags": ["breaks-concentraton"]},
                                  {"patch": "item:torch", "add": {"tags": ["worm-head"]}},
                                  {"patch": "feat:alert", "effects": {"weapon_tag": "finese"}}])"),
                ElementsAre(R"(house.json: /0/tags/0: nothing reads the tag "breaks-concentraton"; )"
                            R"(did you mean "breaks-concentration"?)",
                            HasSubstr(R"(did you mean "worn-head"?)"), HasSubstr(R"(did you mean "finesse"?)")));
}

TEST(PackWarnings, NameAWordThatIsOneSlipFromAKnownOne) {
    const std::vector<std::pair<std::string, std::string>> slips{
        {R"({"patch": "feat:alert", "tags": ["one-a-rset"]})", "one-a-rest"},
        {R"({"patch": "item:club", "add": {"tags": ["metl"]}})", "metal"},
        {R"({"patch": "feat:alert", "effects": {"resistance": "fier"}})", "fire"},
        {R"({"patch": "feat:alert", "effects": {"immunity": "frigthened"}})", "frightened"},
        {R"({"patch": "feat:alert", "effects": {"size": "smal"}})", "small"},
        {R"({"patch": "spell:aid", "spell": {"school": "evokation"}})", "evocation"},
        {R"({"patch": "spell:aid", "lists": ["wizzard"]})", "wizard"},
        {R"({"patch": "item:club", "weapon": {"type": "slasing"}})", "slashing"},
        {R"({"patch": "feat:alert", "choices": {"id": "x", "kind": "proficency"}})", "proficiency"}};
    for (const auto& [entry, meant] : slips) {
        EXPECT_THAT(houseWarnings("[" + entry + "]"),
                    ElementsAre(testing::AllOf(HasSubstr("house.json: /0/"), HasSubstr("mean \"" + meant + "\"?"))));
    }
    EXPECT_THAT(houseWarnings(R"([{"patch": "spell:aid", "spell": {"school": "chronomancy"}}])"), IsEmpty());
}

TEST(PackWarnings, NameSenselessNumbers) {
    EXPECT_THAT(houseWarnings(R"([
        {"patch": "feat:alert", "uses": -3, "summary": "{level % (2 - 2)}"},
        {"patch": "feat:actor", "choices": {"id": "x", "kind": "feat", "count": {"1": -1, "21": 1}}},
        {"patch": "feat:tough", "effects": {"stat": "initiative", "add": "1 / 0", "level": 99}},
        {"patch": "class:monk", "equipment": {"any": "weapon", "quantity": 12}}])"),
                ElementsAre("house.json: /0/uses: expected a number of at least 0, found -3",
                            HasSubstr("/0/summary: the formula"), HasSubstr("/1/choices/count/21"),
                            HasSubstr("/1/choices/count/1"),
                            R"(house.json: /2/effects/add: the formula "1 / 0" divides by zero)",
                            "house.json: /2/effects/level: expected a number from 0 to 20, found 99",
                            "house.json: /3/equipment/quantity: expected a number from 1 to 10, found 12"));
}

TEST(PackWarnings, LeaveAPacksOwnTagsAlone) {
    EXPECT_THAT(houseWarnings(R"([{"patch": "item:torch", "add": {"tags": ["night", "keepsake", "worn-nose"]}},
                                  {"patch": "feat:alert", "prerequisite": {"holding": "night"}}])"),
                IsEmpty());
}

TEST(PackWarnings, AnEssentialStatOutlastsItsRemoval) {
    const std::string entries = R"([{"remove": "stat:death_save_dc"}])";
    EXPECT_THAT(houseWarnings(entries),
                ElementsAre(HasSubstr(R"(house.json: /0/remove: the program needs the stat "death_save_dc")")));
    EXPECT_EQ(Evaluation(rulesWith(entries), humanFighter()).sheet().stat(stats::deathSaveDc),
              evaluated(humanFighter()).sheet().stat(stats::deathSaveDc));
}

TEST(PackWarnings, AnOptionalStatIsZeroAfterItsRemoval) {
    const std::string entries = R"([{"remove": "stat:fatal_exhaustion"}])";
    EXPECT_THAT(houseWarnings(entries), ElementsAre(HasSubstr("takes it as 0")));
    EXPECT_EQ(Evaluation(rulesWith(entries), humanFighter()).sheet().stat(stats::fatalExhaustion), 0);
}

TEST(PackWarnings, AStatMayBeRemovedAndDefinedAgain) {
    const std::string entries =
        R"([{"remove": "stat:death_save_dc"}, {"kind": "stat", "id": "death_save_dc", "name": "DC", "base": 4}])";
    EXPECT_THAT(houseWarnings(entries), IsEmpty());
    EXPECT_EQ(Evaluation(rulesWith(entries), humanFighter()).sheet().stat(stats::deathSaveDc), 4);
}

TEST(PackWarnings, NamingARemovedStatIsAFault) {
    const PackReport report = reportOnHouse(
        R"([{"remove": "stat:death_save_dc"}, {"kind": "stat", "id": "x", "name": "X", "base": "death_save_dc"}])");
    EXPECT_THAT(messagesOf(report.faults), ElementsAre(HasSubstr(R"(no value or stat "death_save_dc")")));
}

TEST(PackWarnings, AFaultIsNotAlsoAWarning) {
    const PackReport report = reportOnHouse(R"([{"patch": "feat:alert", "hidden": 3, "hit_die": 8}])");
    EXPECT_THAT(messagesOf(report.faults), ElementsAre(HasSubstr("feat:alert /hidden: expected true or false")));
    EXPECT_THAT(messagesOf(report.warnings), ElementsAre(HasSubstr("/0/hit_die")));
}

}  // namespace
}  // namespace sheetwright::test
