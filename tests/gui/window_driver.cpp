#include "gui/window_driver.h"

#include <QAction>
#include <QMimeData>
#include <QSettings>
#include <QtWidgets>

#include "files/data_folder.h"
#include "files/storage.h"
#include "gui/kit/rich_text.h"

namespace sheetwright::test {

void Window::SetUp() {
    window.resize(1280, 720);
    window.show();
    window.begin();
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
}

void Window::TearDown() {
    QSettings().clear();
    QDir(dataPath({})).removeRecursively();
}

std::string Window::rowsOf(const QString& list) {
    QString text;
    for (const gui::Row& row : visible<gui::RowList>(list).rows())
        text += row.title + " | " + row.subtitle + " | " + row.trailing + "\n";
    return text.toStdString();
}

void Window::drop(const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths) urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent event({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QCoreApplication::sendEvent(&window, &event);
}

void Window::command(const char* name) { window.findChild<QAction*>(name)->trigger(); }

std::function<void(QWidget&)> Window::pressing(QMessageBox::StandardButton button) {
    return
        [button](QWidget& box) { QTest::mouseClick(qobject_cast<QMessageBox*>(&box)->button(button), Qt::LeftButton); };
}

void Window::load(const Character& character) {
    saveCharacter(folder.filePath("hero.sheet.json"), character);
    window.open(folder.filePath("hero.sheet.json"));
}

void Window::click(const QString& name, const QWidget* within) {
    QWidget& widget = visible(name, within);
    EXPECT_TRUE(widget.isEnabled()) << name.toStdString();
    QTest::mouseClick(&widget, Qt::LeftButton, {}, QPoint(10, std::min(10, widget.height() / 2)));
}

void Window::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QCoreApplication::processEvents();
    QWidget* target =
        QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget() : QApplication::focusWidget();
    QTest::keyClick(target != nullptr ? target : &window, key, modifiers);
    QCoreApplication::processEvents();
}

void Window::type(const QString& text) {
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(), Qt::Key_A, QString(letter), {});
}

void Window::fill(const QString& name, const QString& text, const QWidget* within) {
    QWidget& field = visible(name, within);
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Backspace);
    for (const QChar letter : text) QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_A, QString(letter), {});
}

void Window::select(const QString& comboBox, const QString& text, const QWidget* within) {
    auto& box = visible<QComboBox>(comboBox, within);
    const int index = box.findText(text, Qt::MatchStartsWith);
    ASSERT_GE(index, 0) << text.toStdString();
    box.showPopup();
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int step = 0; step < index; ++step) QTest::keyClick(box.view(), Qt::Key_Down);
    QTest::keyClick(box.view(), Qt::Key_Enter);
    box.window()->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(box.window()));
}

void Window::clickTab(const QString& tabs, int index) {
    QWidget& owner = visible(tabs);
    auto* bar = qobject_cast<QTabBar*>(&owner) != nullptr ? qobject_cast<QTabBar*>(&owner)
                                                          : qobject_cast<QTabWidget*>(&owner)->tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
}

gui::Row Window::clickRow(const QString& list, const QString& title, bool onMark) {
    auto& view = visible<gui::RowList>(list);
    for (qsizetype row = view.rows().size() - 1; row >= 0; --row) {
        const gui::Row found = view.rows().at(row);
        if (found.heading || !found.title.startsWith(title)) continue;
        const QModelIndex index = view.model()->index(static_cast<int>(row), 0);
        view.scrollTo(index);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          QPoint(onMark ? 15 : 80, view.visualRect(index).center().y()));
        return found;
    }
    throw std::runtime_error("no row " + title.toStdString() + " in " + list.toStdString());
}

gui::Card Window::clickCard(const QString& view, const QString& title, bool onBox) {
    auto& cards = visible<gui::CardView>(view);
    for (const gui::Card& card : cards.shownCards()) {
        if (!card.title.startsWith(title)) continue;
        const QModelIndex index = cards.indexOfKey(card.key);
        cards.scrollTo(index);
        const QRect target = onBox ? cards.boxOf(index) : cards.visualRect(index);
        QTest::mouseClick(cards.viewport(), Qt::LeftButton, {}, target.center());
        return card;
    }
    throw std::runtime_error("no card " + title.toStdString() + " in " + view.toStdString());
}

std::string Window::cardsOf(const QString& view) {
    QString text;
    for (const gui::Card& card : visible<gui::CardView>(view).shownCards())
        text += QStringList{card.title, card.badge, card.facts, card.line, card.trailing}.join(" | ") + "\n";
    return text.toStdString();
}

void Window::tabTo(const QString& name) {
    constexpr int mostControls = 200;
    for (int step = 0; step < mostControls; ++step) {
        const QWidget* focused = QApplication::focusWidget();
        if (focused != nullptr && focused->objectName() == name) return;
        press(Qt::Key_Tab);
    }
    throw std::runtime_error("Tab never reaches " + name.toStdString());
}

void Window::take(const QStringList& names) {
    for (const QString& name : names) {
        fill("search", name);
        click("take");
    }
}

QString Window::textOf(const QString& richText) { return visible<QTextBrowser>(richText).toPlainText().simplified(); }

void Window::withDialog(const std::function<void()>& open, const std::function<void(QWidget&)>& answer) {
    bool answered = false;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr) return;
        timer.stop();
        answered = true;
        EXPECT_NO_THROW(answer(*dialog));
        if (dialog != nullptr && dialog->isVisible()) {
            ADD_FAILURE() << "the dialog stayed open";
            dialog->reject();
        }
    });
    timer.start(5);
    open();
    EXPECT_TRUE(QTest::qWaitFor([&] { return answered; }, 3000));
    if (!window.isVisible()) return;
    window.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
}

void Window::withFile(Qt::Key shortcut, const QString& path, Qt::KeyboardModifiers modifiers) {
    withDialog([&] { press(shortcut, modifiers); }, [&](QWidget& dialog) { chooseFile(dialog, path); });
}

void Window::chooseFile(QWidget& dialog, const QString& path) {
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Enter);
}

void Window::screenshot(const QString& name) {
    if (!qEnvironmentVariableIsSet("SHEETWRIGHT_SCREENSHOTS")) return;
    QTest::qWait(20);
    QWidget* subject = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window;
    subject->grab().save(qEnvironmentVariable("SHEETWRIGHT_SCREENSHOTS") + "/" + name + ".png");
}

}  // namespace sheetwright::test
