#include "files/saving.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QTemporaryDir>
#include <future>

#include "files/data_folder.h"
#include "files/draft.h"
#include "files/ledger.h"
#include "files/storage.h"
#include "support/characters.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

class Saving : public testing::Test {
protected:
    void SetUp() override { QDir(dataPath({})).removeRecursively(); }
    void TearDown() override { QDir(dataPath({})).removeRecursively(); }

    static Character heroAt(int level) {
        Character character = humanFighter(level);
        character.id = "hero";
        return character;
    }

    static std::vector<std::size_t> keptLevels(const BackupOwner& owner) {
        std::vector<std::size_t> levels;
        for (const Backup& backup : backupsOf(owner)) levels.push_back(loadCharacter(backup.file).levels.size());
        return levels;
    }

    QTemporaryDir folder;
    QString path = folder.filePath("hero.sheet.json");
};

TEST_F(Saving, EarlierSavesFollowTheIdAndIncludeTheNewest) {
    saveCharacter(path, heroAt(1));
    LockedFile(path).save(heroAt(2));
    const QString renamed = folder.filePath("renamed.json");
    QFile::rename(path, renamed);
    LockedFile(renamed).save(heroAt(3));
    EXPECT_THAT(keptLevels({FileKind::Sheet, {}, "hero"}), testing::ElementsAre(3, 2, 1));
    EXPECT_THAT(keptLevels({FileKind::Sheet, renamed}), testing::ElementsAre(3, 2, 1)) << "by the path alone";
    EXPECT_THAT(keptLevels({FileKind::Sheet, {}, "another"}), testing::IsEmpty());
}

TEST_F(Saving, TheFirstReleasesCopiesAreFoundByPathAndById) {
    const QByteArray hash = QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex();
    saveCharacter(dataPath("backups/" + hash + "/0001700000000000.sheet.json"), heroAt(4));
    EXPECT_THAT(keptLevels({FileKind::Sheet, path}), testing::ElementsAre(4));
    EXPECT_THAT(keptLevels({FileKind::Sheet, path, "hero"}), testing::ElementsAre(4));
    EXPECT_THAT(keptLevels({FileKind::Sheet, folder.filePath("renamed.json"), "hero"}), testing::ElementsAre(4));
}

TEST_F(Saving, ARunOfSavesPushesOutNeitherTheStartNorAnEditByHandNorComments) {
    const QByteArray commented = QByteArray::fromStdString("// mine\n" + writeSheet(heroAt(1)));
    saveBytes(path, commented);
    LockedFile(path).save(heroAt(2));
    saveCharacter(path, heroAt(3));
    for (int level = 4; level <= 20; ++level) LockedFile(path).save(heroAt(level));
    const std::vector<std::size_t> levels = keptLevels({FileKind::Sheet, path});
    EXPECT_THAT(levels, testing::IsSupersetOf({1, 2, 3, 11, 20}));
    EXPECT_LE(levels.size(), 14) << "one more than 13 if the hour turns";
    EXPECT_EQ(readBytes(backupsOf({FileKind::Sheet, path}).back().file), commented);
}

TEST_F(Saving, OlderSavesThinToOneAnHourADayAndAMonth) {
    const QDateTime now(QDate(2026, 6, 20), QTime(22, 0));
    QList<Backup> series;
    for (int minutes = 0; minutes < 10; ++minutes) series.append({"latest", now.addSecs(-60LL * minutes)});
    for (const char* time : {"06-20T21:30", "06-20T18:40", "06-20T18:10", "06-13T23:00", "06-13T19:00", "06-12T19:00",
                             "04-25T20:00", "04-04T20:00", "03-09T20:00", "03-02T20:00", "03-01T20:00"})
        series.append({time, QDateTime::fromString(QString("2026-") + time, Qt::ISODate)});
    std::vector<std::string> gone;
    for (const Backup& backup : outlived(series, now)) gone.push_back(backup.file.toStdString());
    EXPECT_THAT(gone, testing::ElementsAre("06-20T21:30", "06-20T18:10", "06-13T19:00", "04-04T20:00", "03-02T20:00"));
}

TEST_F(Saving, WithoutACopyNothingIsReplaced) {
    saveCharacter(path, heroAt(1));
    saveBytes(dataPath("backups"), "a plain file");
    for (const QStringList& command : {QStringList{"play", path, "damage", "1"},
                                       {"build", path, "level-up", "fighter"},
                                       {"random", "--seed", "1", "-o", path}}) {
        const Outcome outcome = cli(command);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.error, testing::HasSubstr("no copy of it could be kept"));
    }
    EXPECT_EQ(loadCharacter(path), heroAt(1));
}

TEST_F(Saving, RandomKeepsTheCharacterThatItReplaces) {
    saveCharacter(path, heroAt(5));
    ASSERT_EQ(cli({"random", "--seed", "9", "-o", path}).status, 0);
    EXPECT_THAT(keptLevels({FileKind::Sheet, path, loadCharacter(path).id}), testing::ElementsAre(1, 5));
}

TEST_F(Saving, TheCommandLineLeadsFromADamagedSheetToItsNewestSave) {
    LockedFile(path).save(heroAt(5));
    saveBytes(path, readBytes(path).left(50));
    EXPECT_THAT(cli({"show", path}).error,
                testing::HasSubstr(backupsOf({FileKind::Sheet, path}).front().file.toStdString()));
}

TEST_F(Saving, NoExportReplacesASheetOrACampaignWhateverItsName) {
    saveCharacter(path, heroAt(1));
    const QString disguised = folder.filePath("bo.pdf");
    const QString campaign = folder.filePath("table");
    const QString cut = folder.filePath("cut.sheet.json");
    saveCharacter(disguised, heroAt(2));
    saveCampaign(campaign, {});
    saveBytes(cut, "");
    for (const QString& target : {disguised, campaign, cut}) {
        const QByteArray before = readBytes(target);
        EXPECT_EQ(cli({"pdf", "--layout", "blank", "-o", target}).status, 2);
        EXPECT_EQ(cli({"party", path, "-o", target}).status, 2);
        EXPECT_EQ(readBytes(target), before);
    }
    EXPECT_THAT(cli({"random", "--seed", "1", "-o", campaign}).error, testing::HasSubstr("would replace the campaign"));
    EXPECT_THROW(LockedFile(path).save(Campaign{}), FileError);

    const QString earlier = folder.filePath("earlier.pdf");
    saveBytes(earlier, "%PDF-1.4 old");
    saveExport(earlier, "%PDF-1.4 new");
    EXPECT_EQ(readBytes(earlier), "%PDF-1.4 new");
}

TEST_F(Saving, WritersAtTheSameTimeLoseNoChangeAlsoThroughALink) {
    saveCharacter(path, heroAt(5));
    const QString link = folder.filePath("link.sheet.json");
    ASSERT_TRUE(QFile::link(path, link));
    std::vector<std::future<Outcome>> writers;
    for (const QString& file : {path, link, path, link})
        writers.push_back(std::async(std::launch::async, [file] { return cli({"play", file, "damage", "1"}); }));
    for (auto& writer : writers) EXPECT_EQ(writer.get().status, 0);
    EXPECT_EQ(loadCharacter(path).state.damage, 4);
    EXPECT_EQ(entriesOf(folder.path()).size(), 2) << "no lock is left";
}

TEST_F(Saving, AChangeWhileTheUserIsAskedIsNotReplaced) {
    saveCharacter(path, heroAt(1));
    const Origin seen{path, fingerprintOf(path)};
    saveCharacter(path, heroAt(2));
    EXPECT_THROW(LockedFile(seen).save(heroAt(3)), FileError);
    EXPECT_EQ(loadCharacter(path), heroAt(2));
}

TEST_F(Saving, TheDataFolderIsTheUsersAlone) {
    const QString data = QDir::cleanPath(dataPath({}));
    const QFile::Permissions others = QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
    QFile::setPermissions(data, QFile::permissions(data) | others);
    LockedFile(path).save(heroAt(1));
    Ledger(dataPath("ledger.json")).approve({evaluated(heroAt(1))});
    Draft draft(FileKind::Sheet);
    draft.write(heroAt(2), {path, {}});
    QStringList entries{data};
    for (QDirIterator all(data, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories); all.hasNext();)
        entries << all.next();
    EXPECT_GE(entries.size(), 10);
    for (const QString& entry : entries) EXPECT_FALSE(QFile::permissions(entry) & others) << entry.toStdString();
}

TEST_F(Saving, ADraftOutlivesAnExceptionAndAnEmptyLockFile) {
    QString file;
    const auto crash = [&] {
        Draft draft(FileKind::Sheet);
        draft.write(heroAt(2), {path, {}});
        file = draft.file();
        EXPECT_THAT(Draft::abandoned(FileKind::Sheet), testing::IsEmpty());
        throw std::logic_error("crash");
    };
    EXPECT_THROW(crash(), std::logic_error);
    saveBytes(QString(file).replace(".sheet.json", ".lock"), "");
    const auto drafts = Draft::abandoned(FileKind::Sheet);
    ASSERT_EQ(drafts.size(), 1);
    EXPECT_EQ(loadCharacter(drafts.front()->file()), heroAt(2));
    EXPECT_EQ(drafts.front()->origin().path, path);
}

}  // namespace
}  // namespace sheetwright::test
