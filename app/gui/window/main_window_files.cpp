#include <QFileInfo>
#include <QInputDialog>

#include "files/backups.h"
#include "files/storage.h"
#include "gui/desk/desk.h"
#include "gui/kit/dialogs.h"
#include "gui/window/main_window.h"
#include "gui/window/start_page.h"
#include "wording/wording.h"

namespace sheetwright::gui {

void MainWindow::openAsCopy(Character character) { adopt(asNewCharacter(std::move(character)), {}); }

void MainWindow::newCharacter() {
    attempt(this, tr("The rules could not be loaded."), [&] { openAsCopy({}); });
}

void MainWindow::open(const QString& path) {
    const QFileInfo file(path);
    if (file.isDir() || path.endsWith(".campaign.json", Qt::CaseInsensitive)) {
        desk().add({path});
        return;
    }
    for (int index = 0; index < m_tabs->count(); ++index) {
        const QString other = editorAt(index) != nullptr ? editorAt(index)->document().path() : QString();
        if (other.isEmpty() || QFileInfo(other) != file) continue;
        m_tabs->setCurrentIndex(index);
        return;
    }
    attempt(this, tr("The character could not be opened."), [&] {
        const Origin origin = isPdf(path) ? Origin() : Origin{file.absoluteFilePath(), fingerprintOf(path)};
        for (const Character& character : loadCharacters(path)) adopt(character, origin);
        if (isPdf(path)) {
            say(tr("Opened from a PDF, without what was typed into its fields. Saving makes a .sheet.json file."));
        } else {
            StartPage::remember(origin.path);
        }
    });
}

void MainWindow::begin(const QStringList& paths) {
    recoverDrafts();
    for (const QString& path : paths) open(path);
    delete std::exchange(m_waiting, nullptr);
    findChild<StartPage*>()->begin();
    reportPackFaults();
}

void MainWindow::recoverDrafts() {
    for (const auto& draft : Draft::abandoned()) {
        if (attempt(this, tr("Unsaved work could not be recovered."),
                    [&] { adopt(draft->character(), draft->origin()).markUnsaved(); })) {
            say(tr("Unsaved work from last time is back."));
        } else {
            draft->keep();
        }
    }
}

bool MainWindow::save(Editor& editor, bool askForName) {
    Document& document = editor.document();
    QString path = document.path();
    if (!askForName && document.changedOnDisk()) {
        const QString question = tr("%1 has been changed by another program. Replace that version with this one? It "
                                    "stays under File ▸ Restore an Earlier Save.")
                                     .arg(path);
        if (ask(this, QMessageBox::Warning, tr("Changed on Disk"), question, QMessageBox::Yes | QMessageBox::Cancel) !=
            QMessageBox::Yes)
            return false;
    }
    if (askForName || path.isEmpty())
        path = askForTarget(this, tr("Save the Character"), Wording::name(document.character()), "sheet.json",
                            tr("Character sheets (*.sheet.json)"), path);
    if (path.isEmpty() || !mayDropComments(this, path) ||
        !attempt(this, tr("The character was not saved."), [&] { document.saveAs(path); }))
        return false;
    StartPage::remember(path);
    qInfo("saved %s", qUtf8Printable(path));
    say(tr("Saved %1").arg(path));
    return true;
}

void MainWindow::restoreBackup(Editor& editor) {
    const QList<Backup> backups =
        editor.document().path().isEmpty() ? QList<Backup>() : backupsOf(editor.document().path());
    if (backups.isEmpty()) {
        ask(this, QMessageBox::Information, tr("Earlier Saves"),
            tr("There are none yet. Each save keeps the version before it."));
        return;
    }
    QStringList labels;
    for (const Backup& backup : backups)
        labels << QString("%1. %2 %3")
                      .arg(labels.size() + 1)
                      .arg(QLocale().toString(backup.saved.date(), QLocale::LongFormat),
                           backup.saved.time().toString());
    bool answered = false;
    const QString label = QInputDialog::getItem(this, tr("Earlier Saves"), tr("Restore the version saved on:"), labels,
                                                0, false, &answered);
    if (answered)
        attempt(this, tr("The character could not be opened."),
                [&] { editor.document().restore(backups.at(labels.indexOf(label)).file); });
}

}  // namespace sheetwright::gui
