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

TEST_F(CommandLine, HelpVersionAndListsAnswer) {
    EXPECT_THAT(cli({"--help"}).out, HasSubstr("random"));
    EXPECT_THAT(cli({"pdf", "--help"}).out, HasSubstr("--paper"));
    EXPECT_THAT(cli({"--version"}).out, HasSubstr(SHEETWRIGHT_VERSION));
    EXPECT_EQ(Json::parse(cli({"list", "weapons", "--json"}).out).size(), 44);
}

}  // namespace
}  // namespace sheetwright::test
