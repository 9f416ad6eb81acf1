#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace sheetwright::gui {

/// The space between panels, and around a screen.
inline constexpr int gap = 10;

/// For a button, tab or menu, where a lone "&" would mark a shortcut and vanish.
QString asCaption(QString text);
/// Picks one of the looks in looks.cpp, also for a widget that is already shown.
void setRole(QWidget& widget, const char* role);
/// A label whose text is never read as markup. Roles: "title", "heading", "strong", "small", and "muted" and "notice",
/// which wrap.
QLabel* plainLabel(const QString& text, const char* role = "");
/// Sets the text, which is shaped only if it needs to be.
void setLabelText(QLabel& label, const QString& text);
QPushButton* button(const QString& text, const char* name, bool primary = false);
QPushButton* iconButton(std::string_view iconName, const QString& text, const char* name, bool primary = false);
/// A rounded box around a layout.
QFrame* panel(QLayout* content);
/// Unlike Qt, it gives the contents no ground of their own.
void setContents(QScrollArea& area, QWidget* contents);
/// A layout that scrolls up and down, with no frame or ground of its own.
QScrollArea* scrolling(QLayout* content);
/// Takes away a view's own frame and ground, for use in a panel or on the window.
void makeBare(QAbstractScrollArea& view);
/// A field for something to do. Undo and Redo in it go on to the character.
QLineEdit* typingField(const char* name, const QString& caption, const QString& example);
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
