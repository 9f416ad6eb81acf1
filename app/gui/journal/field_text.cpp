#include "gui/journal/field_text.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMouseEvent>

#include "gui/kit/typing_steps.h"
#include "gui/kit/widgets.h"

namespace sheetwright::gui {
namespace {

/// Qt spends a click outside the list on closing it. Here that click also moves the focus to where it landed.
class WordCompleter : public QCompleter {
public:
    using QCompleter::QCompleter;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* press = event->type() == QEvent::MouseButtonPress ? dynamic_cast<QMouseEvent*>(event) : nullptr;
        if (press == nullptr || watched != popup() || popup()->rect().contains(press->position().toPoint()))
            return QCompleter::eventFilter(watched, event);
        popup()->hide();
        const QWidget* window = widget()->window();
        QWidget* target = window->childAt(window->mapFromGlobal(press->globalPosition().toPoint()));
        while (target != nullptr && (target->focusPolicy() & Qt::ClickFocus) == 0) target = target->parentWidget();
        if (target != nullptr) target->setFocus(Qt::MouseFocusReason);
        return true;
    }
};

}  // namespace

QPlainTextEdit* textBox(const QString& name, const QString& caption) {
    auto* box = named(new QPlainTextEdit, name, caption);
    box->setTabChangesFocus(true);
    box->setUndoRedoEnabled(false);
    box->setMinimumHeight(56);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return box;
}

void showText(QLineEdit& line, const QString& text) {
    const QString before = line.text();
    if (before == text) return;
    const QSignalBlocker quiet(line);
    line.setText(text);
    line.setCursorPosition(line.hasFocus() ? static_cast<int>(endOfChange(before, text)) : 0);
}

void showText(QPlainTextEdit& box, const QString& text) {
    const QString before = box.toPlainText();
    if (before == text) return;
    const QSignalBlocker quiet(box);
    box.setPlainText(text);
    if (!box.hasFocus()) return;
    QTextCursor cursor = box.textCursor();
    cursor.setPosition(static_cast<int>(endOfChange(before, box.toPlainText())));
    box.setTextCursor(cursor);
}

void suggestWords(QLineEdit& line, const QStringList& words) {
    auto* completer = new WordCompleter(words, &line);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    line.setCompleter(completer);
}

}  // namespace sheetwright::gui
