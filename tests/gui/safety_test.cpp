#include <gmock/gmock.h>

#include <QDialog>
#include <QDir>
#include <QProcess>
#include <QTest>

#include "files/data_folder.h"
#include "gui/window_driver.h"

namespace sheetwright::test {
namespace {

constexpr const char* victimVariable = "SHEETWRIGHT_FILE_TO_EDIT";

TEST_F(Window, EditsComeBackAfterASigkill) {
    // This test starts itself again, to edit and be killed.
    if (qEnvironmentVariableIsSet(victimVariable)) {
        qputenv(homeVariable, qgetenv("SHEETWRIGHT_DATA_OF_PARENT"));
        window.open(qEnvironmentVariable(victimVariable));
        press(Qt::Key_L, Qt::ControlModifier);
        take({"Champion"});
        QTest::qWait(60'000);
        return;
    }
    const QString file = folder.filePath("hero.sheet.json");
    saveCharacter(file, humanFighter(2));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(victimVariable, file);
    environment.insert("SHEETWRIGHT_DATA_OF_PARENT", qEnvironmentVariable(homeVariable));
    environment.insert("TMPDIR", folder.path());
    QProcess victim;
    victim.setProcessEnvironment(environment);
    victim.start(QCoreApplication::applicationFilePath(), {"--gtest_filter=Window.EditsComeBackAfterASigkill"});
    const QDir drafts(dataPath("drafts/"));
    ASSERT_TRUE(QTest::qWaitFor(
        [&] {
            const QFileInfoList files = QDir(drafts.path()).entryInfoList({"*.sheet.json"});
            return !files.isEmpty() && readBytes(files.front().filePath()).contains("champion");
        },
        50'000));
    window.recoverDrafts();
    EXPECT_EQ(window.currentEditor(), nullptr) << "a running program's work is not taken from it";
    victim.kill();
    victim.waitForFinished();

    window.recoverDrafts();
    ASSERT_NE(window.currentEditor(), nullptr);
    EXPECT_EQ(sheet().classes.front().archetype, library.rulebook().find(Kind::Archetype, "champion"));
    EXPECT_TRUE(window.isWindowModified());
    command("save");
    EXPECT_EQ(loadCharacter(file).levels.size(), 3);
    EXPECT_THAT(QDir(drafts.path()).entryList(QDir::Files), testing::IsEmpty());
}

TEST_F(Window, AFileChangedOnDiskIsNoticedAndNeverSilentlyReplaced) {
    const QString file = folder.filePath("hero.sheet.json");
    load(humanFighter());
    command("level-up");
    saveCharacter(file, humanFighter(7));
    EXPECT_TRUE(QTest::qWaitFor([&] { return window.findChild<QWidget*>("file-notice")->isVisible(); }));
    withDialog([&] { command("save"); }, pressing(QMessageBox::Cancel));
    EXPECT_EQ(loadCharacter(file), humanFighter(7));
    withDialog([&] { command("save"); }, pressing(QMessageBox::Yes));
    EXPECT_EQ(loadCharacter(file), humanFighter(2));
    withDialog([&] { command("restore"); }, [](QWidget& dialog) { qobject_cast<QDialog*>(&dialog)->accept(); });
    EXPECT_EQ(sheet().level, 7);

    saveCharacter(file, humanFighter(9));
    EXPECT_TRUE(QTest::qWaitFor([&] { return window.findChild<QWidget*>("file-notice")->isVisible(); }));
    click("file-notice-0");
    EXPECT_EQ(sheet().level, 9);
    EXPECT_FALSE(window.isWindowModified());
}

TEST_F(Window, WarnsBeforeASaveDropsComments) {
    const QString file = folder.filePath("hero.sheet.json");
    const std::string text = "// for Sunday\n" + writeSheet(humanFighter());
    saveBytes(file, QByteArray::fromStdString(text));
    window.open(file);
    withDialog([&] { command("save"); }, pressing(QMessageBox::Cancel));
    EXPECT_EQ(readText(file), text);
}

}  // namespace
}  // namespace sheetwright::test
