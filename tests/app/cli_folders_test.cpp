#include <QDir>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include "files/storage.h"
#include "support/characters.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Folders : public testing::Test {
protected:
    QString put(const QString& name, const std::string& text) {
        QString path = folder.filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        saveBytes(path, QByteArray::fromStdString(text));
        return path;
    }

    QTemporaryDir folder;
};

TEST_F(Folders, SheetsAreKnownByTheirContentAndTheRestIsNamed) {
    for (const char* name : {"Bo.sheet (1).json", "Cy (conflicted copy).json", "Di.sheet.json.txt", "St. Ann"})
        put(name, writeSheet(example("fighter")));
    put("Sun.campaign (1).json", writeCampaign({}));
    put("package.json", R"({"name": "other"})");
    put("._Bo.sheet.json", "\x05\x16");
    put("older/Ed.sheet.json", writeSheet(example("fighter")));
    ASSERT_EQ(cli({"pdf", "--layout", "blank", "-o", folder.filePath("Ann v1.2")}).status, 0);
    const Outcome outcome = cli({"check", folder.path(), "--json"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(nlohmann::json::parse(outcome.out).size(), 4);
    EXPECT_THAT(outcome.error, AllOf(HasSubstr("(a campaign): Sun.campaign (1).json"), HasSubstr("package.json"),
                                     HasSubstr("carries no character): Ann v1.2"), HasSubstr("folder): older")));
}

TEST_F(Folders, ADamagedSheetIsAnErrorWhateverItsName) {
    put("good.json", writeSheet(example("fighter")));
    put("cut.json", writeSheet(example("fighter")).substr(0, 200));
    put("Empty.sheet (1).json", "");
    const Outcome outcome = cli({"check", folder.path(), "--json"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(nlohmann::json::parse(outcome.out).size(), 3);
}

TEST_F(Folders, CheckNamesEachHouseRuleThatItTakesFromASheet) {
    Character fighter = example("fighter");
    fighter.packs = {"companion", "variant-conditions"};
    fighter.campaign.settings["any-race-archetypes"] = 1;
    fighter.campaign.levelCap = 12;
    fighter.campaign.banned = {"feat:linguist"};
    const QString file = put("a.sheet.json", writeSheet(fighter));
    EXPECT_THAT(cli({"check", file}).out,
                AllOf(HasSubstr("House rule taken from the sheet"), HasSubstr("any-race-archetypes: 1"),
                      HasSubstr("level cap 12"), HasSubstr("feat:linguist"), HasSubstr("variant-conditions")));
    EXPECT_THAT(cli({"check", file, "--json"}).out, HasSubstr("/campaign/settings/any-race-archetypes"));
    EXPECT_THAT(cli({"check", file, "--campaign", put("table.json", writeCampaign({}))}).out,
                testing::Not(HasSubstr("House rule")));
}

TEST_F(Folders, NeitherANameNorAFileNameCanForgeAVerdict) {
    Character forger = humanFighter();
    forger.name = "Bo. Legal and complete\nother";
    put("Al. Legal and complete\n.json", writeSheet(forger));
    EXPECT_THAT(cli({"check", folder.path()}).out,
                AllOf(HasSubstr("Bo. Legal and complete other. "), testing::Not(HasSubstr("and complete\n"))));
}

TEST_F(Folders, AFailedWriteIsStatusTwoWithItsCause) {
    const QString file = put("a.sheet.json", writeSheet(example("fighter")));
    const auto inShell = [&](const QString& script) {
        return runProgram("sh", {"-c", script, QCoreApplication::applicationDirPath() + "/sheetwright-cli", file});
    };
    for (const char* script : {R"("$0" show "$1" --json >/dev/full)", R"("$0" --version >/dev/full)"}) {
        const Outcome full = inShell(script);
        EXPECT_EQ(full.status, 2);
        EXPECT_THAT(full.error, HasSubstr("No space left"));
    }
    const Outcome limited = inShell(R"(trap '' XFSZ; ulimit -f 1; "$0" play "$1" damage 1)");
    EXPECT_EQ(limited.status, 2);
    EXPECT_THAT(limited.error, HasSubstr("File too large"));
    EXPECT_THAT([&] { entriesOf(file); }, testing::ThrowsMessage<FileError>(HasSubstr("Not a directory")));
}

TEST_F(Folders, APackIsFoundOneFolderDeeperAndWhatItLeavesOutIsNamed) {
    put("packs/ex/ex/pack.json", R"({"id": "ours", "name": "Ours", "version": "1", "needs": ["companion"]})");
    put("packs/ex/ex/race.json.txt", R"([{"kind": "race", "id": "newt", "name": "Newt"}])");
    put("packs/ex/ex/README.md", "# Ours");
    put("packs/theirs.zip", "PK");
    put("elsewhere/feats.json", "[]");
    ASSERT_TRUE(QFile::link(folder.filePath("elsewhere"), folder.filePath("packs/ex/ex/linked")));
    const Outcome checked = cli({"pack", "check", folder.filePath("packs/ex")});
    EXPECT_EQ(checked.status, 0);
    EXPECT_THAT(checked.out, AllOf(HasSubstr("race.json.txt: left out"), HasSubstr("linked: left out"),
                                   testing::Not(HasSubstr("README"))));

    Character character = example("fighter");
    const auto check = [&] {
        return cli({"check", put("a.json", writeSheet(character)), "--packs", folder.filePath("packs")});
    };
    character.packs = {"ours"};
    EXPECT_EQ(check().status, 0);
    character.race = "newt";
    EXPECT_THAT(check().error, HasSubstr("race.json.txt: left out"));
    character.packs = {"theirs"};
    EXPECT_THAT(check().error, HasSubstr("theirs.zip: left out"));
}

}  // namespace
}  // namespace sheetwright::test
