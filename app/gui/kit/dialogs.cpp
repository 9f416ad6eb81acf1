#include "gui/kit/dialogs.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QRegularExpression>
#include <QSettings>

#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

/// Qt adds a suffix only to a name without a dot, which "St. Ann" is not.
QString withSuffix(QString path, const QString& suffix) {
    if (path.endsWith("." + suffix, Qt::CaseInsensitive)) return path;
    // "Ann.json" becomes "Ann.sheet.json".
    if (const QString typed = "." + QFileInfo(path).suffix(); suffix.endsWith(typed, Qt::CaseInsensitive))
        path.chop(typed.size());
    return path + "." + suffix;
}

}  // namespace

int ask(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& text,
        QMessageBox::StandardButtons buttons) {
    QMessageBox box(icon, title, text, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    if (icon == QMessageBox::Warning && buttons.testFlag(QMessageBox::Cancel))
        box.setDefaultButton(QMessageBox::Cancel);
    return box.exec();
}

bool attempt(QWidget* parent, const QString& title, const std::function<void()>& operation) {
    try {
        operation();
        return true;
    } catch (const std::exception& error) {
        qWarning("%s", error.what());
        ask(parent, QMessageBox::Warning, title, title + "\n\n" + Wording::error(error));
        return false;
    }
}

std::optional<QString> askForWords(QWidget* parent, const QString& title, const QString& question, const QString& verb,
                                   const QString& words) {
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(question);
    dialog.setOkButtonText(verb);
    dialog.setTextValue(words);
    for (QLabel* label : dialog.findChildren<QLabel*>()) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMinimumWidth(380);
    }
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.textValue().trimmed()) : std::nullopt;
}

QStringList askForFiles(QWidget* parent, const QString& title, const QString& filter) {
    QStringList paths =
        QFileDialog::getOpenFileNames(parent, title, QSettings().value("folder").toString(),
                                      filter + ";;" + QCoreApplication::translate("Dialogs", "All files (*)"));
    if (!paths.isEmpty()) QSettings().setValue("folder", QFileInfo(paths.front()).path());
    return paths;
}

QString askForTarget(QWidget* parent, const QString& title, const QString& name, const QString& suffix,
                     const QString& filter, const QString& sibling) {
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\x00-\x1f])");
    QFileDialog dialog(parent, title,
                       sibling.isEmpty() ? QSettings().value("folder").toString() : QFileInfo(sibling).path(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(name.isEmpty() ? QFileInfo(sibling).fileName()
                                     : QString(name).replace(unsafe, " ").left(80) + "." + suffix);
    if (dialog.exec() != QDialog::Accepted) return {};
    QString chosen = dialog.selectedFiles().value(0);
    QSettings().setValue("folder", QFileInfo(chosen).path());
    // The dialog has asked about replacing that very file.
    if (QFileInfo(chosen).isFile()) return chosen;
    QString path = withSuffix(chosen, suffix);
    if (!QFileInfo::exists(path)) return path;
    const QString question = QCoreApplication::translate("Dialogs", "%1 exists already. Replace it?").arg(path);
    const int answer = ask(parent, QMessageBox::Warning, title, question, QMessageBox::Yes | QMessageBox::Cancel);
    return answer == QMessageBox::Yes ? path : QString();
}

}  // namespace sheetwright::gui
