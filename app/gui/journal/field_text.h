#pragma once

// Fields whose text lives in the character, so that the window's undo is theirs too.

#include <QLineEdit>
#include <QPlainTextEdit>

namespace sheetwright::gui {

QPlainTextEdit* textBox(const QString& name, const QString& caption);

// These signal nothing. After an undo, typing goes on from where the text changed.
void showText(QLineEdit& line, const QString& text);
void showText(QPlainTextEdit& box, const QString& text);

/// Offers these words while the user types, without costing the next click.
void suggestWords(QLineEdit& line, const QStringList& words);

}  // namespace sheetwright::gui
