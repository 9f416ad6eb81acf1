#include <QDir>
#include <QFileInfo>

#include "files/opened.h"
#include "files/storage.h"
#include "gui/desk/desk.h"
#include "gui/document/file_dialogs.h"
#include "gui/homebrew/pack_commands.h"
#include "gui/kit/dialogs.h"
#include "gui/start/recent_files.h"
#include "gui/window/main_window.h"
#include "wording/wording.h"

namespace sheetwright::gui {

void MainWindow::openAsCopy(Character character) { adopt(asNewCharacter(std::move(character)), {}); }

void MainWindow::openMade(const Character& character) {
    Document& document = adopt(asNewCharacter(character), {});
    document.markUnsaved();
    if (document.sheet().legal()) return;
    // An archetype that asks for a race is a problem only until that is chosen, so it is no reason to begin at Review.
    const std::vector<Todo> todos = todosOf(document.evaluation());
    const auto first = std::ranges::find(todos, Standing::Open, &Todo::standing);
    if (first != todos.end()) currentEditor()->goToStep(first->step, first->path);
}

void MainWindow::newCharacter() {
    attempt(this, tr("The rules could not be loaded."), [&] { openAsCopy({}); });
}

void MainWindow::open(const QString& path) {
    if (QFileInfo(path).isDir()) {
        desk().add({path});
        return;
    }
    const FileKind kind = kindOf(path);
    if (kind == FileKind::Campaign) {
        openCampaign(path);
        return;
    }
    if (kind == FileKind::Foreign) {
        importCharacter(path);
        return;
    }
    if (kind == FileKind::Pack) {
        if (PackCommands::install(this, *m_packs, path).isEmpty()) return;
        if (Editor* editor = currentEditor()) editor->document().followPacks();
        say(tr("Installed. Tick it under Character ▸ Rule Packs, or publish it at the DM's desk."));
        return;
    }
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (editorAt(index) == nullptr || !isSameFile(editorAt(index)->document().path(), path)) continue;
        m_tabs->setCurrentIndex(index);
        return;
    }
    const QString failure = tr("The character could not be opened.");
    attempt(this, failure, [&] {
        try {
            openCharacters(path);
        } catch (const FileError& error) {
            const QString earlier =
                FileDialogs::offerEarlierSave(this, {FileKind::Sheet, path}, failure, Wording::error(error));
            if (!earlier.isEmpty())
                adopt(loadCharacter(earlier), {QFileInfo(path).absoluteFilePath(), {}}).markUnsaved();
        }
    });
}

void MainWindow::openCharacters(const QString& path) {
    if (isPdf(path)) {
        openPdf(path);
        return;
    }
    const Origin origin{QFileInfo(path).absoluteFilePath(), fingerprintOf(path)};
    adopt(loadCharacter(path), origin);
    RecentFiles::characters().remember(origin.path);
}

void MainWindow::openPdf(const QString& path) {
    QStringList unread;
    for (const Opened& opened : sheetwright::openCharacters(path, std::bind_front(&PackLibrary::evaluate, m_packs))) {
        adopt(opened.evaluation.character(), {});
        for (const Problem& warning : opened.warnings) unread << Wording::problem(warning);
    }
    say(
        tr("Opened from a PDF, with what was typed into its fields. It lacks the plan, the journal's notes and all "
           "that was not printed. Saving makes a .sheet.json file."));
    if (!unread.isEmpty()) ask(this, QMessageBox::Warning, tr("Not Read"), unread.join('\n'));
}

void MainWindow::begin(const QStringList& paths) {
    recoverDrafts();
    for (const QString& path : paths) open(path);
    if (m_tabs->currentIndex() == 0) startPage();
    reportPackFaults();
}

void MainWindow::recoverCampaign() {
    // The desk has room for one. Any others wait for a later start.
    bool recovered = false;
    for (const auto& draft : Draft::abandoned(FileKind::Campaign)) {
        if (!FileDialogs::isSound(this, *draft)) continue;
        if (!recovered && attempt(this, tr("Unsaved work could not be recovered."), [&] { desk().recover(*draft); })) {
            recovered = true;
            say(tr("Unsaved work from last time is back."));
        } else {
            draft->keep();
        }
    }
}

void MainWindow::recoverDrafts() {
    recoverCampaign();
    for (const auto& draft : Draft::abandoned(FileKind::Sheet)) {
        if (!FileDialogs::isSound(this, *draft)) continue;
        if (attempt(this, tr("Unsaved work could not be recovered."),
                    [&] { adopt(loadCharacter(draft->file()), draft->origin()).markUnsaved(); })) {
            say(tr("Unsaved work from last time is back."));
        } else {
            draft->keep();
        }
    }
}

bool MainWindow::save(Editor& editor, bool askForName) {
    Document& document = editor.document();
    QString path = document.path();
    if (askForName || path.isEmpty() || !QFileInfo(path).dir().exists())
        path = askForTarget(this, tr("Save the Character"), Wording::name(document.character()), "sheet.json",
                            tr("Character sheets (*.sheet.json)"), path);
    if (path.isEmpty()) return false;
    const std::optional<Origin> target = FileDialogs::confirmTarget(this, path, document.origin());
    if (!target || !attempt(this, tr("The character was not saved."), [&] { document.saveAs(*target); })) return false;
    RecentFiles::characters().remember(path);
    qInfo("saved %s", qUtf8Printable(path));
    say(tr("Saved %1").arg(path));
    return true;
}

void MainWindow::saveCurrent(bool askForName) {
    if (auto* atDesk = qobject_cast<Desk*>(m_tabs->currentWidget())) atDesk->save(askForName);
    if (Editor* editor = currentEditor()) save(*editor, askForName);
}

void MainWindow::restoreBackup(Editor& editor) {
    Document& document = editor.document();
    const QString earlier = FileDialogs::chooseEarlierSave(
        this, {FileKind::Sheet, document.path(), document.character().id}, writeSheet(document.character()));
    if (!earlier.isEmpty()) attempt(this, tr("The character could not be opened."), [&] { document.restore(earlier); });
}

}  // namespace sheetwright::gui
