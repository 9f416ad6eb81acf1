#include <QtWidgets>

#include "gui/kit/theme.h"
#include "gui/window_driver.h"

namespace sheetwright::test {
namespace {

/// Not a part of one, such as the line of a spin box.
bool isAControl(const QWidget& widget) {
    const QWidget* owner = widget.parentWidget();
    const bool isAPart =
        qobject_cast<const QAbstractSpinBox*>(owner) != nullptr || qobject_cast<const QComboBox*>(owner) != nullptr ||
        qobject_cast<const QLineEdit*>(owner) != nullptr || qobject_cast<const QTabBar*>(owner) != nullptr;
    const bool takesInput = qobject_cast<const QAbstractButton*>(&widget) != nullptr ||
                            ((widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr);
    return takesInput && !isAPart && !widget.inherits("QTabBar");
}

void expectNamedAndWhole(QWidget& control, const QWidget& window) {
    SCOPED_TRACE(std::string(control.metaObject()->className()) + " " + control.objectName().toStdString());
    EXPECT_FALSE(QAccessible::queryAccessibleInterface(&control)->text(QAccessible::Name).isEmpty());
    const QRect place(control.mapTo(&window, QPoint()), control.size());
    EXPECT_GE(place.left(), 0);
    EXPECT_LE(place.right(), window.width());
    const bool hasFixedText =
        qobject_cast<QPushButton*>(&control) != nullptr || qobject_cast<QCheckBox*>(&control) != nullptr;
    if (hasFixedText && control.minimumWidth() != control.maximumWidth()) {
        EXPECT_GE(control.width(), control.minimumSizeHint().width());
    }
}

void expectNothingHiddenSideways(const QWidget& window) {
    for (const QScrollArea* area : window.findChildren<QScrollArea*>()) {
        if (!area->isVisible() || area->horizontalScrollBarPolicy() != Qt::ScrollBarAlwaysOff) continue;
        EXPECT_LE(area->widget()->width(), area->viewport()->width());
    }
}

void expectNoSharedMnemonic(const QMainWindow& window) {
    QList<QKeySequence> letters;
    for (const QAction* menu : window.menuBar()->actions()) letters << QKeySequence::mnemonic(menu->text());
    for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (!button->isVisible() || button->shortcut().isEmpty()) continue;
        EXPECT_FALSE(letters.contains(button->shortcut())) << button->text().toStdString();
        letters << button->shortcut();
    }
}

void settleLayouts() {
    // Each round of events lays out one more level of widgets.
    for (int round = 0; round < 5; ++round) QCoreApplication::processEvents();
}

}  // namespace

void Window::expectToFit(const QString& name) {
    const QSize usual = window.size();
    const QString picture = name + "-" + qEnvironmentVariable("SHEETWRIGHT_LANGUAGE", "en");
    for (const QSize size : {QSize(960, 540), QSize(1920, 1080)}) {
        SCOPED_TRACE(name.toStdString() + " at " + std::to_string(size.width()));
        // A screen may first fold a part away, and only then be able to shrink.
        for (int attempt = 0; attempt < 2; ++attempt) {
            window.resize(size);
            settleLayouts();
        }
        EXPECT_EQ(window.width(), size.width());
        EXPECT_EQ(window.height(), size.height());
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->window() == &window && isAControl(*widget))
                expectNamedAndWhole(*widget, window);
        }
        expectNothingHiddenSideways(window);
        screenshot(QString("%1-%2").arg(picture).arg(size.width()));
    }
    expectNoSharedMnemonic(window);
    if (qEnvironmentVariableIsSet("SHEETWRIGHT_SCREENSHOTS")) {
        window.resize(1366, 800);
        for (const bool dark : {true, false}) {
            gui::Theme::apply(dark);
            settleLayouts();
            screenshot(picture + (dark ? "-dark" : "-light"));
        }
    }
    window.resize(usual);
    settleLayouts();
}

}  // namespace sheetwright::test
