#include "files/storage.h"

#include <sys/resource.h>

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <csignal>

#include "support/characters.h"

namespace sheetwright::test {
namespace {

class Storage : public testing::Test {
protected:
    QTemporaryDir folder;
    QString path = folder.filePath("héro one.sheet.json");
};

TEST_F(Storage, AFullDiskKeepsTheOldFile) {
    Character character = humanFighter();
    saveCharacter(path, character);
    character.details["notes"] = std::string(3000, 'x');

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{.rlim_cur = 1000, .rlim_max = usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    bool refused = false;
    try {
        saveCharacter(path, character);
    } catch (const FileError&) {
        refused = true;
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    EXPECT_TRUE(refused);
    EXPECT_EQ(loadCharacter(path), humanFighter());
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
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

TEST_F(Storage, ASheetWhosePackIsMissingOpensAndSaysSo) {
    Character character = humanFighter();
    character.packs = {"our-table"};
    EXPECT_THAT(problemsOf(packs().evaluate(character)),
                testing::ElementsAre("our-table: this rule pack is not installed"));
}

}  // namespace
}  // namespace sheetwright::test
