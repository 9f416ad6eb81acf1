#pragma once

#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>

#include "files/storage.h"
#include "gui/kit/card_view.h"
#include "gui/kit/row_list.h"
#include "gui/window/main_window.h"
#include "support/characters.h"

namespace sheetwright::test {

/// Works the real window as a user would: by mouse and keys, on what is visible.
class Window : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    [[nodiscard]] gui::Document& document() const { return window.currentEditor()->document(); }
    [[nodiscard]] const Sheet& sheet() const { return document().sheet(); }
    void load(const Character& character);

    /// Throws, which fails the test, if no such widget is visible.
    template <typename Widget = QWidget>
    Widget& visible(const QString& name, const QWidget* within = nullptr) {
        QCoreApplication::processEvents();
        for (Widget* widget : (within != nullptr ? within : &window)->findChildren<Widget*>(name)) {
            if (widget->isVisible()) return *widget;
        }
        throw std::runtime_error("no visible " + name.toStdString());
    }

    void click(const QString& name, const QWidget* within = nullptr);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    static void type(const QString& text);
    void fill(const QString& name, const QString& text, const QWidget* within = nullptr);
    void select(const QString& comboBox, const QString& text, const QWidget* within = nullptr);
    void clickTab(const QString& tabs, int index);
    /// The last row whose title starts so.
    gui::Row clickRow(const QString& list, const QString& title, bool onMark = false);
    [[nodiscard]] std::string rowsOf(const QString& list);
    /// The first card whose title starts so. A click on its box takes it.
    gui::Card clickCard(const QString& view, const QString& title, bool onBox = false);
    /// A line for each card that is shown: its title, badge, facts, line and trailing words.
    [[nodiscard]] std::string cardsOf(const QString& view);
    /// Tabs on until this widget has the focus.
    void tabTo(const QString& name);
    /// Checks the visible screen at 960 x 540 and 1920 x 1080: the window does not grow, no control is cut off, and
    /// each has an accessible name. It saves pictures of both, and of 1366 x 800 in both themes.
    void expectToFit(const QString& name);
    void drop(const QStringList& paths);
    void command(const char* name);
    static std::function<void(QWidget&)> pressing(QMessageBox::StandardButton button);
    /// Searches the options and ticks each.
    void take(const QStringList& names);
    /// All that the newest card of Play says.
    [[nodiscard]] std::string cardText() { return visible("card").accessibleName().toStdString(); }
    QString textOf(const QString& richText);
    /// Does something that opens a modal dialog, and answers that.
    void withDialog(const std::function<void()>& open, const std::function<void(QWidget&)>& answer);
    static void chooseFile(QWidget& dialog, const QString& path);
    void withFile(Qt::Key shortcut, const QString& path, Qt::KeyboardModifiers modifiers = Qt::ControlModifier);
    /// Saves a picture if SHEETWRIGHT_SCREENSHOTS names a folder.
    void screenshot(const QString& name);

    QTemporaryDir folder;
    PackLibrary library{{shippedPath("example-pack")}, qEnvironmentVariable("SHEETWRIGHT_LANGUAGE")};
    gui::MainWindow window{library};
};

}  // namespace sheetwright::test
