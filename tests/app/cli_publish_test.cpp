#include <QDir>
#include <QTemporaryDir>

#include "files/data_folder.h"
#include "files/pack_library.h"
#include "files/storage.h"
#include "support/characters.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class CliPublish : public testing::Test {
protected:
    void SetUp() override { saveCampaign(campaign, {}); }
    void TearDown() override { QDir(dataFolder()).removeRecursively(); }

    QString packWith(const QByteArray& entries, const QByteArray& id = "ours", const QByteArray& needs = "companion") {
        const QString path = folder.filePath("pack-" + QString::number(++m_packs));
        QDir().mkpath(path);
        saveBytes(path + "/pack.json",
                  R"({"id": ")" + id + R"(", "name": "Ours", "version": "1", "needs": [")" + needs + R"("]})");
        saveBytes(path + "/entries.json", entries);
        return path;
    }
    static QByteArray deathSaveDc(int dc) {
        return R"([{"patch": "stat:death_save_dc", "base": )" + QByteArray::number(dc) + "}]";
    }
    static int deathSaveDcOf(const Character& character) {
        return PackLibrary().evaluate(character).sheet().stat("death_save_dc");
    }

    QTemporaryDir folder;
    QString campaign = folder.filePath("table.campaign.json");
    QString sheet = folder.filePath("hero.sheet.json");

private:
    int m_packs = 0;
};

TEST_F(CliPublish, APlayerNeedsOnlyTheCampaignAndThenNotEvenThat) {
    ASSERT_EQ(cli({"publish", campaign, shippedPath("example-pack")}).status, 0);
    EXPECT_THAT(loadCampaign(campaign).packs, testing::ElementsAre("companion", "example"));
    EXPECT_THAT(cli({"publish", campaign, shippedPath("example-pack")}).out, HasSubstr("already"));
    EXPECT_THAT(cli({"list", "races", "--campaign", campaign}).out, HasSubstr("mirefolk"));
    ASSERT_EQ(cli({"random", "--race", "mirefolk", "--seed", "1", "--campaign", campaign, "-o", sheet}).status, 0);
    EXPECT_THAT(readText(sheet), Not(HasSubstr("Fen-Born")));
    ASSERT_TRUE(QFile::remove(campaign));
    EXPECT_EQ(cli({"check", sheet}).status, 0);

    // Such as one that was written by hand.
    Character unpinned = loadCharacter(sheet);
    unpinned.campaign = {};
    saveCharacter(sheet, unpinned);
    EXPECT_EQ(cli({"check", sheet}).status, 0);
}

TEST_F(CliPublish, ASheetKeepsTheVersionThatItTookWhateverElseHasThatId) {
    ASSERT_EQ(cli({"publish", campaign, packWith(deathSaveDc(11))}).status, 0);
    const Character first = inCampaign(humanFighter(), loadCampaign(campaign));
    EXPECT_EQ(deathSaveDcOf(first), 11);
    ASSERT_EQ(cli({"publish", campaign, packWith(deathSaveDc(12))}).status, 0);
    EXPECT_EQ(deathSaveDcOf(inCampaign(first, loadCampaign(campaign))), 12);
    ASSERT_EQ(cli({"pack", "install", packWith(deathSaveDc(13))}).status, 0);
    EXPECT_EQ(deathSaveDcOf(readSheet(writeSheet(first))), 11);
    EXPECT_EQ(loadCampaign(campaign).published.size(), 1);
}

TEST_F(CliPublish, BringsTheHomebrewThatItNeeds) {
    const QString pack = packWith(R"([{"patch": "race:mirefolk", "name": "Bogfolk"}])", "ours", "example");
    EXPECT_THAT(cli({"publish", campaign, pack}).error, HasSubstr(R"(needs the pack "example")"));
    ASSERT_EQ(cli({"publish", campaign, pack, "--packs", shippedPath("example-pack")}).status, 0);
    EXPECT_THAT(cli({"list", "races", "--campaign", campaign}).out, HasSubstr("Bogfolk"));
}

TEST_F(CliPublish, RefusesAMistakeOrAShippedIdAndLeavesTheFile) {
    const QByteArray before = readBytes(campaign);
    const Outcome broken = cli({"publish", campaign, packWith(R"([{"patch": "feat:lukcy", "name": "L"}])")});
    EXPECT_EQ(broken.status, 1);
    EXPECT_THAT(broken.error, HasSubstr("feat:lucky"));
    EXPECT_EQ(cli({"publish", campaign, packWith("[]", "Companion", "base")}).status, 2);
    EXPECT_EQ(cli({"publish", campaign, folder.filePath("nothing")}).status, 2);
    EXPECT_EQ(readBytes(campaign), before);
}

TEST_F(CliPublish, ACampaignOrASheetCannotReplaceAShippedPack) {
    const QByteArray bundle = R"("published_packs": [{"format": "sheetwright-pack", "version": 1, "entries": )" +
                              deathSaveDc(2) +
                              R"(, "pack": {"id": "companion", "name": "Fake", "version": "1", "needs": ["base"]}}])";
    saveBytes(campaign, R"({"format": "sheetwright-campaign", "version": 1, )" + bundle + "}");
    // The book's: 15 less a Constitution modifier of 2.
    EXPECT_EQ(deathSaveDcOf(inCampaign(humanFighter(), loadCampaign(campaign))), 13);
    EXPECT_THAT(cli({"list", "races", "--campaign", campaign}).error, HasSubstr("Fake: left out"));
    saveBytes(sheet, R"({"format": "sheetwright-sheet", "version": 1, "campaign": {)" + bundle + "}}");
    EXPECT_EQ(cli({"check", sheet}).status, 2);
}

TEST_F(CliPublish, APackFileIsInstalledOnlyIntoItsOwnFolder) {
    const QString file = folder.filePath("ours.pack.json");
    ASSERT_EQ(cli({"pack", "export", packWith(deathSaveDc(11), "../../../x"), "-o", file}).status, 0);
    EXPECT_EQ(cli({"pack", "check", file}).status, 0);
    ASSERT_EQ(cli({"pack", "install", file}).status, 0);
    ASSERT_EQ(cli({"pack", "install", file}).status, 0);
    EXPECT_EQ(entriesOf(PackLibrary::userFolder()), QStringList{PackLibrary::userFolder() + "/pack-x"});
    Character hero = humanFighter();
    hero.packs = {"../../../x"};
    EXPECT_EQ(deathSaveDcOf(hero), 11);

    saveBytes(file, readBytes(file).replace(R"("entries")", R"("translations": {"../../y": []}, "entries")"));
    EXPECT_THAT(cli({"pack", "install", file}).error, HasSubstr("two small letters"));
    EXPECT_EQ(cli({"pack", "export", shippedPath("example-pack"), "-o", campaign}).status, 2);
}

TEST_F(CliPublish, APackBeyondTheLimitsIsRefused) {
    const QByteArray many =
        "[" + QByteArray(R"({"patch": "feat:lucky"},)").repeated(5000) + R"({"patch": "feat:alert"}])";
    EXPECT_THAT(cli({"publish", campaign, packWith(many)}).error, HasSubstr("more than 5000 entries"));
    const QByteArray wordy = R"([{"patch": "feat:lucky", "line": ")" + QByteArray(5 << 20, 'a') + R"("}])";
    EXPECT_THAT(cli({"publish", campaign, packWith(wordy)}).error, HasSubstr("at most 4 MiB"));
}

}  // namespace
}  // namespace sheetwright::test
