#include <gmock/gmock.h>

#include <QImage>
#include <QPrintPreviewWidget>
#include <QTest>

#include "files/portrait.h"
#include "gui/kit/theme.h"
#include "gui/window_driver.h"
#include "print/pdf.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(Window, EveryPageFitsAndNamesItsControls) {
    const auto inspect = [&](const QString& name) {
        QCoreApplication::processEvents();
        screenshot(name);
        EXPECT_LE(window.minimumSizeHint().width(), 1280) << name.toStdString();
        EXPECT_LE(window.minimumSizeHint().height(), 720) << name.toStdString();
        QList<QKeySequence> letters;
        for (const QAction* menu : window.menuBar()->actions()) letters << QKeySequence::mnemonic(menu->text());
        for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
            if (!button->isVisible() || button->shortcut().isEmpty()) continue;
            EXPECT_FALSE(letters.contains(button->shortcut())) << button->text().toStdString();
            letters << button->shortcut();
        }
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const bool isField = widget->inherits("QComboBox") || widget->inherits("QAbstractSpinBox") ||
                                 widget->inherits("QAbstractScrollArea") ||
                                 (widget->inherits("QLineEdit") && widget->focusProxy() == nullptr);
            if (isField && widget->isVisible()) {
                EXPECT_FALSE(widget->accessibleName().isEmpty())
                    << name.toStdString() << " " << widget->metaObject()->className();
            }
            if (widget->isVisible() && widget->inherits("QPushButton") && widget->objectName() != "portrait") {
                EXPECT_GE(widget->width(), widget->sizeHint().width()) << widget->objectName().toStdString();
            }
        }
    };
    const auto inspectTabs = [&](const QString& name, QWidget& page) {
        const auto tabs = page.findChildren<QTabWidget*>();
        const auto shown = std::ranges::find_if(tabs, &QWidget::isVisible);
        for (int tab = 0; tab < (shown != tabs.end() ? (*shown)->count() : 1); ++tab) {
            if (shown != tabs.end()) (*shown)->setCurrentIndex(tab);
            inspect(name + "-" + QString::number(tab));
        }
    };
    for (const QString theme : {"dark", "light"}) {
        gui::Theme::apply(theme == "dark");
        inspect(theme + "-start");
        load(example("wizard"));
        for (const Step step : allSteps) {
            window.currentEditor()->goToStep(step);
            inspectTabs(theme + "-step" + QString::number(static_cast<int>(step)), *window.currentEditor());
        }
        command("close");
        drop({shippedPath("examples")});
        QTest::qWait(300);
        inspectTabs(theme + "-desk", *visible<QTabWidget>("characters").currentWidget());
        command("close");
        command("reference");
        fill("reference-search", "grappl");
        inspect(theme + "-reference");
        command("close");
    }
}

TEST_F(Window, ThePreviewFollowsTheOptions) {
    load(example("wizard"));
    withDialog([&] { command("print"); },
               [&](QWidget& dialog) {
                   screenshot("print");
                   const int full = visible<QPrintPreviewWidget>("print-preview", &dialog).pageCount();
                   saveBytes(folder.filePath("a.pdf"), renderPdf({document().evaluation()}, {}));
                   EXPECT_EQ(runProgram("qpdf", {"--show-npages", folder.filePath("a.pdf")}).out,
                             std::to_string(full) + "\n");
                   select("layout", "One-page", &dialog);
                   EXPECT_EQ(visible<QPrintPreviewWidget>("print-preview", &dialog).pageCount(), 1);
                   dialog.close();
               });
}

}  // namespace
}  // namespace sheetwright::test
