// Characters from other programs, their conversion, and characters for other programs.

#include <QClipboard>
#include <QGuiApplication>

#include "files/exchanging.h"
#include "gui/kit/dialogs.h"
#include "gui/transfer/conversion_dialog.h"
#include "gui/transfer/import_report.h"
#include "gui/window/main_window.h"
#include "wording/plain_text.h"
#include "wording/wording.h"

namespace sheetwright::gui {

void MainWindow::importCharacter(const QString& path) {
    std::optional<exchange::Imported> imported;
    attempt(this, tr("The character could not be imported."), [&] { imported = importFile(path, *m_packs); });
    if (!imported) return;
    adopt(imported->character.character(), {}).markUnsaved();
    if (ImportReport(*imported, this).exec() == QDialog::Accepted) convertToCompanion(*currentEditor());
}

void MainWindow::convertToCompanion(Editor& editor) {
    const Evaluation old = editor.document().evaluation();
    const QString title = tr("Convert to the Companion");
    if (old.rulebook().game() == Game::Companion) {
        ask(this, QMessageBox::Information, title, tr("This is a character of the companion already."));
        return;
    }
    const std::variant<Conversion, Reason> proposal = Conversion::propose(old, m_packs->evaluate({}));
    if (const auto* refusal = std::get_if<Reason>(&proposal)) {
        ask(this, QMessageBox::Warning, title, Wording::refusal(*refusal));
        return;
    }
    ConversionDialog dialog(std::get<Conversion>(proposal), this);
    if (dialog.exec() == QDialog::Accepted) openMade(dialog.converted());
}

void MainWindow::exportToFoundry(Editor& editor) {
    const Document& document = editor.document();
    const QString path = askForTarget(this, tr("Export for Foundry"), Wording::name(document.character()),
                                      "foundry.json", tr("Foundry actors (*.json)"), document.path());
    if (path.isEmpty() || !attempt(this, tr("The file was not written."),
                                   [&] { exportFile(path, ExportFormat::Foundry, document.evaluation()); }))
        return;
    say(tr("Exported %1. In Foundry, make an actor, right-click it, and choose Import Data.").arg(path));
}

void MainWindow::copyAsText(Editor& editor) {
    QGuiApplication::clipboard()->setText(PlainText::of(editor.document().evaluation()));
    say(tr("Copied as text, to be pasted into a chat or a forum."));
}

}  // namespace sheetwright::gui
