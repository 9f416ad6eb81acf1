#pragma once

#include <QMessageBox>
#include <functional>

namespace sheetwright::gui {

/// A message whose text is never read as markup. Returns the button pressed.
int ask(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& text,
        QMessageBox::StandardButtons buttons = QMessageBox::Ok);
/// Runs a file operation, and shows its error under the title if it has one.
bool attempt(QWidget* parent, const QString& title, const std::function<void()>& operation);
/// Asks first if the file that a save would replace has comments.
bool mayDropComments(QWidget* parent, const QString& path);
QStringList askForFiles(QWidget* parent, const QString& title, const QString& filter);
/// Suggests a file of that name beside `sibling`, or in the folder last used. Empty if cancelled.
QString askForTarget(QWidget* parent, const QString& title, const QString& name, const QString& suffix,
                     const QString& filter, const QString& sibling = {});

}  // namespace sheetwright::gui
