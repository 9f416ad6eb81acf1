#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace sheetwright::gui {

/// A label whose text is never read as markup. Roles: "title", "heading", "muted".
QLabel* plainLabel(const QString& text, const char* role = "");
QPushButton* button(const QString& text, const char* name, bool primary = false);
QLineEdit* searchField(const char* name, const QString& prompt);

QSpinBox* numberField(const char* name, const QString& caption, int least, int most);
/// One that never widens its page to fit its longest line.
QComboBox* choiceField(const char* name, const QString& caption);
QCheckBox* tickField(const char* name, const QString& caption, bool ticked = false);
/// Widgets side by side; a null stands for the space that is left.
QHBoxLayout* sideBySide(std::initializer_list<QWidget*> widgets);
/// Fills a box with names and ids, and keeps its selection if that is still there.
void offer(QComboBox& box, const QList<std::pair<QString, QString>>& namesAndIds);
std::string chosenId(const QComboBox& box);

template <typename Widget>
Widget* named(Widget* widget, const QString& objectName, const QString& accessibleName) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

QPixmap programIcon();

/// Lower case, without accents or punctuation, for searching.
QString folded(const QString& text);

}  // namespace sheetwright::gui
