#include "files/storage.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

#include "character/edits.h"
#include "files/ledger.h"
#include "files/pack_library.h"
#include "sheetwright/evaluation/waivers.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

class Storage : public testing::Test {
protected:
    QTemporaryDir folder;
    QString path = folder.filePath("héro one.sheet.json");
};

TEST_F(Storage, ACharacterPastALimitDoesNotReplaceAFileThatOpens) {
    saveCharacter(path, humanFighter());
    Character hoarder = humanFighter();
    hoarder.inventory.resize(5001, itemOf("torch"));
    EXPECT_THAT([&] { saveCharacter(path, hoarder); },
                testing::ThrowsMessage<FileError>(testing::HasSubstr("/inventory: more than 5000")));
    Character novelist = humanFighter();
    novelist.details["backstory"].resize(std::size_t{17} << 20, 'x');
    EXPECT_THAT([&] { saveCharacter(path, novelist); },
                testing::ThrowsMessage<FileError>(testing::HasSubstr("larger than 16 MiB")));
    EXPECT_EQ(loadCharacter(path), humanFighter());
}

TEST_F(Storage, ACampaignPastALimitDoesNotReplaceAFileThatOpens) {
    Campaign campaign;
    campaign.banned = {"feat:lucky"};
    saveCampaign(path, campaign);
    campaign.banned.resize(1001, "feat:alert");
    EXPECT_THAT([&] { saveCampaign(path, campaign); },
                testing::ThrowsMessage<FileError>(testing::HasSubstr("/banned: more than 1000")));
    EXPECT_THAT(loadCampaign(path).banned, testing::ElementsAre("feat:lucky"));
}

TEST_F(Storage, AHugeSheetCannotMakeTheLedgerUnreadable) {
    const QString file = folder.filePath("ledger.json");
    Character novelist = humanFighter();
    novelist.details["backstory"].resize(std::size_t{9} << 20, 'x');
    novelist.id = "first";
    Ledger(file).approve({evaluated(novelist)});
    Character sequel = novelist;
    sequel.id = "second";
    EXPECT_THAT([&] { Ledger(file).approve({evaluated(sequel)}); },
                testing::ThrowsMessage<FileError>(testing::HasSubstr("larger than 16 MiB")));
    EXPECT_TRUE(Ledger(file).approval("first").has_value());
}

TEST_F(Storage, ReadsWhatNotepadWrites) {
    Character character = humanFighter();
    character.name = "Zoë";
    const QString text = QString::fromStdString(writeSheet(character)).replace("\n", "\r\n");
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        saveBytes(path, QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
        EXPECT_EQ(loadCharacter(path), character);
    }
    saveBytes(path, text.toLatin1());
    EXPECT_THAT([&] { loadCharacter(path); },
                testing::ThrowsMessage<FileError>(testing::HasSubstr("héro one.sheet.json: not UTF-8")));
}

TEST_F(Storage, AWaiverOutlastsAChangeOfLanguageAndOfTheInventory) {
    Character character = characterOf("human", {15, 14, 13, 12, 10, 8}, {{"fighter"}, {"wizard"}});
    addPossession(character, itemOf("torch"));
    addPossession(character, itemOf("dagger", false, -1));
    const Evaluation english = evaluated(character);
    for (const Problem& problem : english.sheet().problems)
        character.campaign.answers[sheetKeyOf(character)].waivers[waiverKeyOf(character, problem)] = "agreed";

    character.inventory.erase(character.inventory.begin());
    const Evaluation german = PackLibrary({}, "de").evaluate(character);
    EXPECT_EQ(german.sheet().waived.size(), 2);
    EXPECT_TRUE(german.sheet().legal());
}

TEST_F(Storage, ALedgerOfTheFirstReleaseOpensWholeAndGainsAHistory) {
    const QString file = folder.filePath("ledger.json");
    saveBytes(file, QByteArray::fromStdString(textOfFile("tests/fixtures/ledger-v1.json")));
    Ledger ledger(file);
    EXPECT_EQ(ledger.approval("7d1c").value_or(Approval{}).date, QDate(2026, 3, 1));
    Character later = ledger.approval("7d1c").value_or(Approval{}).character;
    later.campaign.answers["7d1c"] = ledger.answers("7d1c");
    EXPECT_EQ(evaluated(later).sheet().waived.size(), 1);
    EXPECT_TRUE(ledger.hasUnsentAnswers("7d1c"));

    later.name = "Later";
    ledger.approve({evaluated(later)});
    ledger.approveAgain("7d1c", 1);
    EXPECT_EQ(Ledger(file).approval("7d1c").value_or(Approval{}).character.name, "Orla");
    EXPECT_EQ(ledger.history("7d1c").size(), 3);
    EXPECT_EQ(ledger.answers("7d1c").waivers.size(), 1);
}

TEST_F(Storage, ASheetWhosePackIsMissingOpensAndSaysSo) {
    Character character = humanFighter();
    character.packs = {"our-table"};
    EXPECT_THAT(problemsOf(PackLibrary().evaluate(character)),
                testing::ElementsAre(isAbout("our-table", {.cause = Cause::MissingPack})));
}

}  // namespace
}  // namespace sheetwright::test
