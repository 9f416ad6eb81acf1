// Saves that fail. The means to make them fail are those of POSIX, so this file is left out on Windows.

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <QDir>
#include <QTemporaryDir>
#include <csignal>

#include "files/storage.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

class FailingStorage : public testing::Test {
protected:
    QTemporaryDir folder;
    QString path = folder.filePath("héro one.sheet.json");
};

TEST_F(FailingStorage, AFullDiskKeepsTheOldFile) {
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

TEST_F(FailingStorage, AKillDuringASaveLeavesAWholeFile) {
    Character character = humanFighter();
    character.details["notes"] = std::string(2'000'000, 'x');
    const QByteArray large = QByteArray::fromStdString(writeSheet(character));
    saveCharacter(path, humanFighter());
    for (useconds_t delay = 500; delay < 12'000; delay += 700) {
        const pid_t saver = fork();
        if (saver == 0) {
            while (true) saveBytes(path, large);
        }
        usleep(delay);
        kill(saver, SIGKILL);
        waitpid(saver, nullptr, 0);
        EXPECT_THAT(loadCharacter(path), testing::AnyOf(character, humanFighter()));
    }
}

TEST_F(FailingStorage, AReadOnlyPlaceRefusesTheSaveAndKeepsTheFile) {
    saveCharacter(path, humanFighter());
    ASSERT_TRUE(
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther));
    const pid_t saver = fork();
    if (saver == 0) {
        // Root may write anywhere.
        constexpr uid_t nobody = 65534;
        if (getuid() == 0 && setuid(nobody) != 0) _exit(2);
        try {
            saveCharacter(path, humanFighter(2));
        } catch (const FileError&) {
            _exit(0);
        }
        _exit(1);
    }
    int status = -1;
    waitpid(saver, &status, 0);
    QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    EXPECT_EQ(status, 0);
    EXPECT_EQ(loadCharacter(path), humanFighter());
}

}  // namespace
}  // namespace sheetwright::test
