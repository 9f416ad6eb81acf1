#pragma once

#include <QMessageBox>
#include <functional>
#include <optional>

namespace sheetwright::gui {

/// A message whose text is never read as markup. Returns the button pressed. Where a warning can be cancelled,
/// that is what Enter does.
int ask(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& text,
        QMessageBox::StandardButtons buttons = QMessageBox::Ok);
/// Runs a file operation, and shows its error under the title if it has one.
bool attempt(QWidget* parent, const QString& title, const std::function<void()>& operation);
/// One line of the user's own words, under a question that is never read as markup. Nothing if cancelled.
std::optional<QString> askForWords(QWidget* parent, const QString& title, const QString& question, const QString& verb,
                                   const QString& words = {});

QStringList askForFiles(QWidget* parent, const QString& title, const QString& filter);
/// Suggests a file of that name beside `sibling`, or in the folder last used; or `sibling` itself, if the name is
/// empty. A new file's name always gets the suffix. Empty if cancelled.
QString askForTarget(QWidget* parent, const QString& title, const QString& name, const QString& suffix,
                     const QString& filter, const QString& sibling = {});

}  // namespace sheetwright::gui
