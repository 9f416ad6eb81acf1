// What release 0.2.0 wrote for one table: its shared folder, and the data folder of its DM.

#include <QDirIterator>
#include <QJsonDocument>

#include "files/backups.h"
#include "files/data_folder.h"
#include "files/draft.h"
#include "files/ledger.h"
#include "files/opened.h"
#include "files/pack_library.h"
#include "files/pack_saving.h"
#include "files/storage.h"
#include "sheetwright/fight/fight.h"
#include "support/characters.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

using testing::IsEmpty;

class StoredFiles : public testing::Test {
protected:
    void SetUp() override {
        const QDir data(path("data"));
        for (QDirIterator files(data.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            saveBytes(dataPath(data.relativeFilePath(file)), readBytes(file));
        }
    }
    void TearDown() override { QDir(dataFolder()).removeRecursively(); }

    static QString path(const QString& name) { return SOURCE_DIR "/tests/fixtures/0.2.0/" + name; }
    static QJsonDocument jsonOf(const std::string& text) { return QJsonDocument::fromJson(text.c_str()); }
};

TEST_F(StoredFiles, EachSheetIsLegalAndIsSavedAsItWas) {
    // The pack that the wizard's race is from then comes from what was received.
    QDir(PackLibrary::userFolder()).removeRecursively();
    PackLibrary packs;
    for (const QString name : {"played", "imported", "converted"}) {
        const QString file = path(name + ".sheet.json");
        const Evaluation character = packs.evaluate(loadCharacter(file));
        EXPECT_THAT(problemsOf(character), IsEmpty()) << name.toStdString();
        EXPECT_EQ(jsonOf(writeSheet(character.character())), jsonOf(readText(file))) << name.toStdString();
    }
}

TEST_F(StoredFiles, TheCampaignHasItsAwardAndItsPack) {
    const Campaign campaign = loadCampaign(path("table.campaign.json"));
    EXPECT_EQ(jsonOf(writeCampaign(campaign)), jsonOf(readText(path("table.campaign.json"))));
    EXPECT_EQ(campaign.awards.size(), 1);
    EXPECT_EQ(campaign.published.at(0).digest, readPublishedPack(readText(path("example.pack.json"))).digest);
    EXPECT_THAT(PackLibrary().check(path("example.pack.json")).faults, IsEmpty());
}

TEST_F(StoredFiles, ThePdfOpensWithItsSealAndItsFields) {
    EXPECT_EQ(cli({"check", path("played.pdf"), "--campaign", path("table.campaign.json")}).status, 0);
    PackLibrary packs;
    const Opened opened = openCharacters(path("played.pdf"), std::bind_front(&PackLibrary::evaluate, &packs)).at(0);
    EXPECT_EQ(opened.pages, Pages::Agree);
    EXPECT_EQ(opened.evaluation.character().state.damage, 3);
}

TEST_F(StoredFiles, TheLedgerAndTheFightsOpenWhole) {
    const std::string sheet = loadCharacter(path("played.sheet.json")).id;
    const Ledger ledger(dataPath("ledger.json"));
    EXPECT_EQ(ledger.history(sheet).size(), 2);
    EXPECT_EQ(ledger.notes(sheet), "Owes the ferryman.");
    EXPECT_THAT(ledger.accepted(sheet), testing::ElementsAre("coins"));
    EXPECT_EQ(ledger.secret("table", "blade").value_or(Possession()).magic, "weapon-1");

    PackLibrary packs;
    const std::string text = readText(dataPath("fights/table.json"));
    const Fights fights = readFights(text, std::bind_front(&PackLibrary::evaluate, &packs));
    EXPECT_EQ(fights.current.combatants.size(), 3);
    EXPECT_EQ(jsonOf(writeFights(fights)), jsonOf(text));
}

TEST_F(StoredFiles, DraftsEarlierSavesAndPacksAreFound) {
    const Character played = loadCharacter(path("played.sheet.json"));
    EXPECT_EQ(loadCharacter(Draft::abandoned(FileKind::Sheet).at(0)->file()), played);
    EXPECT_EQ(loadCampaign(Draft::abandoned(FileKind::Campaign).at(0)->file()).id, "table");
    EXPECT_EQ(loadCharacter(backupsOf({FileKind::Sheet, "elsewhere.sheet.json", played.id}).at(0).file), played);
    const PackLibrary packs;
    ASSERT_NE(packs.installed("example"), nullptr);
    // An earlier version of a pack is filed under its folder's path, so the sample lies apart.
    EXPECT_EQ(readPackVersion(path("pack-version.json")), readPackFolder(packs.installed("example")->folder));
}

}  // namespace
}  // namespace sheetwright::test
