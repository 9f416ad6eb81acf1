#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include "files/storage.h"
#include "support/characters.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using Json = nlohmann::json;

class CommandLine : public testing::Test {
protected:
    QString saved(const QString& name, const Character& character) {
        saveCharacter(folder.filePath(name), character);
        return folder.filePath(name);
    }

    QTemporaryDir folder;
};

TEST_F(CommandLine, CheckGoesThroughAFolderAndTheWorstStatusWins) {
    ASSERT_EQ(cli({"random", "--seed", "5", "--level", "7", "-o", folder.filePath("a.sheet.json")}).status, 0);
    EXPECT_EQ(cli({"check", folder.path()}).status, 0);

    saved("b.sheet.json", characterOf("human", {15, 14, 13, 10, 12, 8}, {{"fighter"}, {"druid"}}));
    const Outcome illegal = cli({"check", folder.path()});
    EXPECT_EQ(illegal.status, 1);
    EXPECT_THAT(illegal.out, AllOf(HasSubstr("Level 2, Druid: needs Wisdom 15, you have 13 [Multiclassing]"),
                                   HasSubstr("No background yet")));

    saveBytes(folder.filePath("c.sheet.json"), R"({"format": "sheetwright-sheet", "version": 1, "race": 7})");
    const Outcome unreadable = cli({"check", folder.path(), "--json"});
    const Json reports = Json::parse(unreadable.out);
    EXPECT_EQ(unreadable.status, 2);
    EXPECT_EQ(reports[0]["legal"], true);
    EXPECT_EQ(reports[1]["problems"][0]["code"], "multiclass");
    EXPECT_EQ(reports[2]["problems"][0]["code"], "unreadable");
    EXPECT_THAT(reports[2]["problems"][0]["message"].get<std::string>(),
                HasSubstr("c.sheet.json: /race: expected text, found 7"));
}

TEST_F(CommandLine, ShowExplainsAndKeepsControlCharactersOffTheTerminal) {
    Character fighter = humanFighter();
    fighter.name = "Red\x1b[31m";
    fighter.inventory = {itemOf("chain-mail", true), itemOf("shield", true)};
    const Outcome shown = cli({"show", saved("a.sheet.json", fighter), "--explain"});
    EXPECT_EQ(shown.status, 0);
    EXPECT_THAT(shown.out, AllOf(HasSubstr("18  = Chain mail 16, Shield +2"), testing::Not(HasSubstr("\x1b"))));
}

TEST_F(CommandLine, ShowSaysWhenItsNumbersRestOnAMisspeltId) {
    Character fighter = humanFighter();
    EXPECT_THAT(cli({"show", saved("a.sheet.json", fighter), "--json"}).out, HasSubstr(R"("legal": true)"));
    fighter.race = "humna";
    EXPECT_THAT(cli({"show", saved("b.sheet.json", fighter), "--json"}).out, HasSubstr(R"("legal": false)"));
}

TEST_F(CommandLine, BadUsageIsStatusTwoWithACause) {
    const QString file = saved("a.sheet.json", humanFighter());
    for (const auto& [arguments, cause] : std::vector<std::pair<QStringList, std::string>>{
             {{"dance"}, "no command \"dance\""},
             {{"check"}, "check needs PATH"},
             {{"list", "cats"}, "no list of \"cats\""},
             {{"pdf", file}, "--output is missing"},
             {{"pdf", file, "-o", file}, "would replace the sheet"},
             {{"pdf", file, "-o", "x.pdf", "--paper", "a5"}, "a4 or letter"},
             {{"random", "--seed", "x", "-o", file}, "whole number"},
             {{"random", "--seed", "1", "--class", "jester", "-o", file}, "no class \"jester\""},
             {{"show", "missing.json"}, "missing.json: "}}) {
        const Outcome outcome = cli(arguments);
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_THAT(outcome.error, HasSubstr(cause));
    }
    EXPECT_EQ(loadCharacter(file), humanFighter());
}

TEST_F(CommandLine, ABannedArchetypeIsRefusedByTheRules) {
    const Outcome outcome =
        cli({"random", "--seed", "1", "--archetype", "the-hexblade", "-o", folder.filePath("a.sheet.json")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.error, HasSubstr("Hexblade"));
}

TEST_F(CommandLine, PlayChangesTheFileOrRefusesAndLeavesIt) {
    const QString file = saved("a.sheet.json", humanFighter(5));
    EXPECT_EQ(cli({"play", file, "damage", "30"}).out, "30 damage taken.\n14 of 44 hit points\n");
    const std::string before = readText(file);
    const Outcome refused = cli({"play", file, "short-rest", "5", "5", "5", "5"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.error, HasSubstr("at most 3 Hit Dice"));
    EXPECT_EQ(cli({"play", file, "heal", "lots"}).status, 2);
    EXPECT_EQ(readText(file), before);
    saveBytes(file, QByteArray::fromStdString("// mine\n" + before));
    EXPECT_THAT(cli({"play", file, "short-rest", "5", "5"}).error, HasSubstr("drops the comments"));
    EXPECT_EQ(Json::parse(cli({"show", file, "--json"}).out)["state"]["hit_points"], 28);
}

TEST_F(CommandLine, ACampaignOverridesWhatTheSheetNames) {
    Character fighter = example("fighter");
    const QString file = saved("a.sheet.json", fighter);
    Campaign campaign;
    campaign.levelCap = 5;
    saveCampaign(folder.filePath("t.campaign.json"), campaign);
    EXPECT_EQ(cli({"check", file}).status, 0);
    const Outcome capped = cli({"check", file, "--campaign", folder.filePath("t.campaign.json")});
    EXPECT_EQ(capped.status, 1);
    EXPECT_THAT(capped.out, HasSubstr("Level 6, The highest level is 5"));
    fighter.levels[1].hitDie = 10;
    EXPECT_THAT(cli({"diff", file, saved("b.sheet.json", fighter)}).out,
                HasSubstr("Unexplained\n  Level 2: the Hit Die's fixed value became 10"));
}

TEST_F(CommandLine, PackCheckNamesEveryMistakeAndABrokenPackStopsNothing) {
    EXPECT_EQ(cli({"pack", "check", shippedPath("example-pack"), shippedPath("rules/variant-conditions")}).status, 0);
    saveBytes(folder.filePath("pack.json"),
              R"({"id": "Ours ", "name": "Ours", "version": "1", "needs": ["companion"]})");
    saveBytes(
        folder.filePath("a.json"),
        R"([{"kind": "feat", "id": "a", "name": "A", "effects": [{"spells": "firebal"}]}, {"kind": "feat", "id": "b"}, {"patch": "feat:c"}])");
    saveBytes(folder.filePath("b.json"), "[{},]");
    const Outcome checked = cli({"pack", "check", folder.path()});
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(
        checked.out,
        AllOf(HasSubstr(R"(a.json: feat:a /effects/0/spells: no spell "firebal"; did you mean "fireball"?)"),
              HasSubstr(R"(feat:b: "name" is missing)"), HasSubstr("a.json: /2/patch"), HasSubstr("b.json: line 1")));
    Character fighter = humanFighter();
    fighter.packs = {"ours"};
    const Outcome shown = cli({"show", saved("x.sheet", fighter), "--packs", folder.path()});
    EXPECT_EQ(shown.status, 0);
    EXPECT_THAT(shown.error, HasSubstr("a.json"));
}

TEST_F(CommandLine, CheckAndShowReadOurPdfsAndNameOthers) {
    const QString ours = folder.filePath("ours.pdf");
    const QString other = folder.filePath("other.pdf");
    ASSERT_EQ(cli({"pdf", saved("a.json", example("monk")), "-o", ours, "--fillable"}).status, 0);
    ASSERT_EQ(cli({"pdf", "--layout", "blank", "-o", other}).status, 0);
    EXPECT_EQ(Json::parse(cli({"show", ours, "--json"}).out)["classes"]["monk"], 11);
    EXPECT_EQ(Json::parse(cli({"check", folder.path(), "--json"}).out).size(), 2);
    EXPECT_THAT(cli({"check", other}).error, HasSubstr("carries no character"));
    saveBytes(other, readBytes(ours).left(300));
    EXPECT_THAT(cli({"show", other}).error, HasSubstr("not a readable PDF"));
}

TEST_F(CommandLine, HelpVersionAndListsAnswer) {
    EXPECT_THAT(cli({"--help"}).out, HasSubstr("random"));
    EXPECT_THAT(cli({"pdf", "--help"}).out, HasSubstr("--paper"));
    EXPECT_THAT(cli({"--version"}).out, HasSubstr(SHEETWRIGHT_VERSION));
    EXPECT_EQ(Json::parse(cli({"list", "weapons", "--json"}).out).size(), 44);
}

}  // namespace
}  // namespace sheetwright::test
