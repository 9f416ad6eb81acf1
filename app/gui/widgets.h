#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>

namespace sheetwright::gui {

/// A label whose text is never read as markup. Roles: "title", "heading", "muted".
QLabel* plainLabel(const QString& text, const char* role = "");
QPushButton* button(const QString& text, const char* name, bool primary = false);
QLineEdit* searchField(const char* name, const QString& prompt);

template <typename Widget>
Widget* named(Widget* widget, const QString& objectName, const QString& accessibleName) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// Lower case, without accents or punctuation, for searching.
QString folded(const QString& text);

/// Read-only rich text that keeps its scroll position and never follows a link by itself.
class RichText : public QTextBrowser {
public:
    RichText();
    void present(const QString& html, bool keepPosition);

private:
    QString m_shown;
};

}  // namespace sheetwright::gui
