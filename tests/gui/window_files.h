#pragma once

#include <QtWidgets>

#include "gui/window_driver.h"

namespace sheetwright::test {

/// For what takes several dialogs, or waits for a file.
class WindowFiles : public Window {
protected:
    using Answer = std::function<void(QWidget&)>;

    /// Answers one dialog after another.
    static void withDialogs(const std::function<void()>& open, QList<Answer> answers) {
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog == nullptr) return;
            if (answers.isEmpty()) {
                ADD_FAILURE() << "one dialog too many: " << dialog->windowTitle().toStdString();
                dialog->reject();
            } else {
                answers.takeFirst()(*dialog);
            }
        });
        timer.start(5);
        open();
        EXPECT_TRUE(answers.isEmpty());
    }

    static Answer saying(const std::string& text, QMessageBox::StandardButton button = QMessageBox::Ok) {
        return [text, button](QWidget& dialog) {
            EXPECT_THAT(dynamic_cast<QMessageBox&>(dialog).text().toStdString(), testing::HasSubstr(text));
            pressing(button)(dialog);
        };
    }
    static void accepting(QWidget& dialog) { dynamic_cast<QDialog&>(dialog).accept(); }
    Answer naming(const QString& name) {
        return [path = folder.filePath(name)](QWidget& dialog) { chooseFile(dialog, path); };
    }

    bool notices(const char* label, const QString& text) {
        return QTest::qWaitFor([&] {
            const auto says = [&](const QLabel* notice) {
                return notice->isVisible() && notice->text().contains(text);
            };
            return std::ranges::any_of(window.findChildren<QLabel*>(label), says);
        });
    }

    QString hero = folder.filePath("hero.sheet.json");
};

}  // namespace sheetwright::test
