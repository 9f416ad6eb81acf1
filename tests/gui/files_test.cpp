#include <gmock/gmock.h>

#include <QtWidgets>

#include "files/data_folder.h"
#include "gui/window_files.h"
#include "print/pdf.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;

TEST_F(WindowFiles, WithoutThePromisedCopyNothingIsReplaced) {
    load(humanFighter());
    command("level-up");
    saveCharacter(hero, humanFighter(7));
    saveBytes(dataPath("backups"), "a plain file");
    withDialogs([&] { command("save"); }, {pressing(QMessageBox::Yes), saying("no copy of it could be kept")});
    EXPECT_EQ(loadCharacter(hero), humanFighter(7));
    EXPECT_TRUE(window.isWindowModified());
}

TEST_F(WindowFiles, AFileCutShortCountsAsUnsavedAndOpensFromItsNewestSave) {
    load(example("fighter"));
    command("level-up");
    command("save");
    saveBytes(hero, readBytes(hero).left(100));
    withDialogs([&] { command("close"); }, {saying("Save the changes", QMessageBox::Discard)});
    withDialogs([&] { window.open(hero); }, {saying("earlier saves", QMessageBox::Yes), accepting});
    ASSERT_NE(window.currentEditor(), nullptr);
    EXPECT_EQ(sheet().level, 8);
    withDialogs([&] { command("save"); }, {pressing(QMessageBox::Yes)});
    EXPECT_EQ(loadCharacter(hero).levels.size(), 8);
}

TEST_F(WindowFiles, ADeletedFileCountsAsUnsavedAndIsStillFollowed) {
    load(humanFighter());
    QFile::remove(hero);
    EXPECT_TRUE(notices("file-notice", "moved or deleted"));
    EXPECT_TRUE(window.isWindowModified());
    withDialogs([&] { window.open(folder.filePath("another.sheet.json")); }, {saying("another.sheet.json")});
    saveCharacter(hero, humanFighter(3));
    EXPECT_TRUE(notices("file-notice", "has changed"));
}

TEST_F(WindowFiles, ANameWithADotGetsItsSuffix) {
    load(humanFighter());
    withDialogs([&] { command("save-as"); }, {naming("St. Ann")});
    EXPECT_EQ(document().path(), folder.filePath("St. Ann.sheet.json"));
    withDialogs([&] { command("save-as"); }, {naming("St. Ann"), saying("exists already", QMessageBox::Cancel)});
    withDialogs([&] { command("export"); }, {naming("Ann v1.2")});
    EXPECT_EQ(loadCharacter(folder.filePath("Ann v1.2.pdf")).levels.size(), 1);
}

TEST_F(WindowFiles, AFileDroppedOnATextFieldIsOpened) {
    const QString other = folder.filePath("other.json");
    saveCharacter(other, humanFighter(6));
    load(humanFighter());
    window.currentEditor()->goToStep(Step::Details);
    const gui::Document& first = document();
    QWidget* notes = window.findChildren<QPlainTextEdit*>().back()->viewport();
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(other)});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropped({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(notes, &enter);
    QCoreApplication::sendEvent(notes, &dropped);
    EXPECT_EQ(sheet().level, 6);
    EXPECT_EQ(first.character(), humanFighter());
}

TEST_F(WindowFiles, ADamagedDraftIsNamedOnceAndSetAside) {
    saveBytes(dataPath("drafts/cut.sheet.json"), "{");
    withDialogs([&] { window.recoverDrafts(); }, {saying("damaged/cut.sheet.json")});
    withDialogs([&] { window.recoverDrafts(); }, {});
    EXPECT_EQ(readBytes(dataPath("damaged/cut.sheet.json")), "{");
}

TEST_F(WindowFiles, AMissingPackCanBeUnticked) {
    Character character = humanFighter();
    character.packs.emplace_back("lost");
    load(character);
    withDialog([&] { command("packs"); },
               [&](QWidget& dialog) {
                   EXPECT_THAT(visible<QCheckBox>("lost", &dialog).text().toStdString(), HasSubstr("missing"));
                   click("lost", &dialog);
                   accepting(dialog);
               });
    EXPECT_THAT(document().character().packs, testing::ElementsAre("companion"));
}

}  // namespace
}  // namespace sheetwright::test
