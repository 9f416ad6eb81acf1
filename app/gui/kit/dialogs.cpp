#include "gui/kit/dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

#include "files/storage.h"
#include "wording/wording.h"

namespace sheetwright::gui {

int ask(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& text,
        QMessageBox::StandardButtons buttons) {
    QMessageBox box(icon, title, text, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    return box.exec();
}

bool attempt(QWidget* parent, const QString& title, const std::function<void()>& operation) {
    try {
        operation();
        return true;
    } catch (const std::runtime_error& error) {
        qWarning("%s", error.what());
        ask(parent, QMessageBox::Warning, title, title + "\n\n" + Wording::error(error));
        return false;
    }
}

bool mayDropComments(QWidget* parent, const QString& path) {
    try {
        if (!hasComments(readText(path))) return true;
    } catch (const FileError&) {
        return true;
    }
    return ask(parent, QMessageBox::Warning, QCoreApplication::translate("Dialogs", "Comments"),
               QCoreApplication::translate("Dialogs", "%1 has comments, which saving drops. Save all the same?")
                   .arg(path),
               QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save;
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
    dialog.selectFile(QString(name).replace(unsafe, " ").left(80) + "." + suffix);
    if (dialog.exec() != QDialog::Accepted) return {};
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue("folder", QFileInfo(path).path());
    return path;
}

}  // namespace sheetwright::gui
