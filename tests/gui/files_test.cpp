#include <gmock/gmock.h>

#include <QtWidgets>

#include "files/data_folder.h"
#include "gui/window_driver.h"
#include "print/pdf.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;

class WindowFiles : public Window {
protected:
    using Answer = std::function<void(QWidget&)>;

    /// Answers one dialog after another.
    static void withDialogs(const std::function<void()>& open, QList<Answer> answers) {
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog == nullptr) return;
            if (answers.isEmpty()) {
                ADD_FAILURE() << "one dialog too many: " << dialog->windowTitle().toStdString();
                dialog->reject();
            } else {
                answers.takeFirst()(*dialog);
            }
        });
        timer.start(5);
        open();
        EXPECT_TRUE(answers.isEmpty());
    }

    static Answer saying(const std::string& text, QMessageBox::StandardButton button = QMessageBox::Ok) {
        return [text, button](QWidget& dialog) {
            EXPECT_THAT(dynamic_cast<QMessageBox&>(dialog).text().toStdString(), HasSubstr(text));
            pressing(button)(dialog);
        };
    }
    static void accepting(QWidget& dialog) { dynamic_cast<QDialog&>(dialog).accept(); }
    Answer naming(const QString& name) {
        return [path = folder.filePath(name)](QWidget& dialog) { chooseFile(dialog, path); };
    }

    bool notices(const char* label, const QString& text) {
        return QTest::qWaitFor([&] {
            const auto* notice = window.findChild<QLabel*>(label);
            return notice->isVisible() && notice->text().contains(text);
        });
    }
    bool lists(const std::string& text) {
        return QTest::qWaitFor([&] { return rowsOf("members").find(text) != std::string::npos; });
    }

    QString hero = folder.filePath("hero.sheet.json");
};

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

TEST_F(WindowFiles, TheDeskGoesByTheBookAndNotByASheetsOwnRules) {
    Character capped = example("fighter");
    capped.campaign.levelCap = 3;
    saveCharacter(hero, capped);
    drop({folder.path()});
    EXPECT_TRUE(lists("legal, not yet approved"));
    EXPECT_THAT(rowsOf("findings"), HasSubstr("Not used: level cap 3"));
}

TEST_F(WindowFiles, TheDeskHasOneMemberForEachIdAndNamesAllElse) {
    Character kethra = example("fighter");
    saveCharacter(hero, kethra);
    saveBytes(folder.filePath("a.pdf"), renderPdf({evaluated(kethra)}, {}));
    saveBytes(folder.filePath("notes.txt"), "Sunday");
    drop({folder.path()});
    ASSERT_TRUE(lists("Copy: a.pdf | The same character as hero.sheet.json | \n"));
    EXPECT_THAT(rowsOf("members"), HasSubstr("notes.txt | Not checked"));
    kethra.levels[1].hitDie = 1;
    saveCharacter(hero, kethra);
    EXPECT_TRUE(lists("hero.sheet.json | differs"));
    screenshot("desk-copies");
    clickTab("desk-tabs", 1);
    EXPECT_EQ(textOf("overview").count("Kethra"), 1);
}

TEST_F(WindowFiles, TheDeskFollowsItsCampaignAndKeepsItsRulesWhenTheFileGoes) {
    const QString file = folder.filePath("Sun.campaign (1).json");
    Campaign campaign;
    saveCampaign(file, campaign);
    saveCharacter(hero, example("fighter"));
    window.open(file);
    drop({hero});
    ASSERT_TRUE(lists("legal"));
    campaign.levelCap = 6;
    saveCampaign(file, campaign);
    EXPECT_TRUE(lists("1 problem"));

    command("close");
    QFile::remove(file);
    command("desk");
    EXPECT_TRUE(notices("campaign-notice", "missing"));
    EXPECT_TRUE(lists("1 problem"));
    screenshot("desk-missing-campaign");
}

TEST_F(WindowFiles, ACampaignComesBackFromItsDraftAndHasEarlierSaves) {
    const QString file = folder.filePath("St. Cuthbert.campaign.json");
    const QByteArray commented = QByteArray::fromStdString("// ours\n" + writeCampaign({}));
    saveBytes(file, commented);
    window.open(file);
    clickTab("desk-tabs", 2);
    fill("level-cap", "5");
    // As a crash would leave them.
    for (const QFileInfo& part : QDir(dataPath("drafts/")).entryInfoList({"*.json", "*.ini"}))
        QFile::copy(part.filePath(), dataPath("drafts/crashed." + part.completeSuffix()));
    withDialogs([&] { command("close"); }, {pressing(QMessageBox::Discard)});
    window.recoverDrafts();
    clickTab("desk-tabs", 2);
    EXPECT_EQ(visible<QSpinBox>("level-cap").value(), 5);
    screenshot("campaign");

    const auto replacing = [](QWidget& dialog) {
        EXPECT_EQ(dialog.findChild<QLineEdit*>("fileNameEdit")->text(), "St. Cuthbert.campaign.json");
        dynamic_cast<QFileDialog&>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
        accepting(dialog);
    };
    withDialogs([&] { click("save-campaign"); }, {replacing, saying("kept for good", QMessageBox::Save)});
    EXPECT_EQ(loadCampaign(file).levelCap, 5);
    EXPECT_EQ(readBytes(backupsOf({FileKind::Campaign, file}).back().file), commented);
    withDialogs([&] { click("restore-campaign"); }, {accepting});
    EXPECT_EQ(visible<QSpinBox>("level-cap").value(), maxLevel);
}

TEST_F(WindowFiles, ADamagedLedgerGivesWayToItsLastGoodCopy) {
    saveCharacter(hero, example("fighter"));
    drop({folder.path()});
    ASSERT_TRUE(lists("not yet approved"));
    click("approve");
    command("close");
    saveBytes(dataPath("ledger.json"), "{");
    withDialogs([&] { command("desk"); }, {saying("last good copy", QMessageBox::Yes)});
    EXPECT_TRUE(lists("| approved"));
    EXPECT_EQ(entriesOf(dataPath("damaged/")).size(), 1);
}

}  // namespace
}  // namespace sheetwright::test
