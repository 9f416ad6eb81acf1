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

TEST_F(Window, ALegalCharacterByKeyboardAlone) {
    const auto takeByKeys = [&](const QString& name) {
        type(name);
        press(Qt::Key_Return);
    };
    press(Qt::Key_N, Qt::ControlModifier);
    press(Qt::Key_Space);
    press(Qt::Key_2, Qt::ControlModifier);
    takeByKeys("star elf");
    press(Qt::Key_3, Qt::ControlModifier);
    takeByKeys("paladin");
    press(Qt::Key_Return, Qt::ControlModifier);
    press(Qt::Key_8, Qt::ControlModifier);
    type("Ève");
    EXPECT_TRUE(sheet().legal() && sheet().complete);
    EXPECT_EQ(document().character().race, "star-elf");
    EXPECT_EQ(document().character().name, "Ève");

    press(Qt::Key_F6);
    press(Qt::Key_Tab);
    press(Qt::Key_Return);
    EXPECT_THAT(textOf("explanation").toStdString(), testing::AllOf(HasSubstr("Armor Class"), HasSubstr("Total")));
    screenshot("why");
    press(Qt::Key_Escape);
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    withFile(Qt::Key_S, folder.filePath("eve.sheet.json"));
    EXPECT_EQ(loadCharacter(folder.filePath("eve.sheet.json")), document().character());
}

TEST_F(Window, FinishForMeIsOneUndoStep) {
    load(characterOf("human", {8, 14, 13, 15, 12, 10}, {{"wizard", 4}}));
    const Character before = document().character();
    command("finish");
    EXPECT_TRUE(sheet().complete);
    EXPECT_EQ(sheet().abilities[Ability::Int].score.total(), 18);
    document().undoStack().undo();
    EXPECT_EQ(document().character(), before);
}

TEST_F(Window, DraggingAScoreSwapsIt) {
    load(humanFighter());
    clickRow("rail", "Abilities");
    QWidget& grip = visible("grip-str");
    const QPoint target = grip.mapFromGlobal(visible("grip-wis").mapToGlobal(QPoint(5, 5)));
    QTest::mousePress(&grip, Qt::LeftButton);
    QTest::mouseRelease(&grip, Qt::LeftButton, {}, target);
    EXPECT_EQ(document().character().abilities, (ByAbility<int>{{10, 14, 13, 12, 15, 8}}));
}

TEST_F(Window, APlanCountsOnlyOnceItIsTaken) {
    load(humanFighter(3));
    clickRow("decisions", "Plan level 4");
    take({"Fighter", "Alert"});
    EXPECT_EQ(sheet().level, 3);
    EXPECT_EQ(sheet().stat("initiative"), 2);
    clickRow("rail", "Levels");
    clickRow("timeline", "Plan level 5");
    click("timeline-2");
    EXPECT_EQ(document().character().planned.size(), 17);
    EXPECT_THAT(clickRow("timeline", "Level 5:").subtitle.toStdString(), HasSubstr("Extra Attack"));
    clickRow("timeline", "Level 4:");
    click("timeline-0");
    EXPECT_EQ(sheet().level, 4);
    EXPECT_GT(sheet().stat("initiative"), 2);
    command("level-down");
    EXPECT_EQ(document().character().planned.front().choices.at("feat").front(), "alert");
}

TEST_F(Window, ExamplesOpenAsCopiesAndFilesOpenByDropping) {
    EXPECT_EQ(visible<gui::RowList>("examples").rows().size(), 13);
    clickRow("examples", "Kethra");
    EXPECT_EQ(document().path(), "");
    EXPECT_NE(document().character().id, example("fighter").id);
    withFile(Qt::Key_E, folder.filePath("kethra.pdf"));
    const Character exported = document().character();
    saveCharacter(folder.filePath("b.sheet.json"), humanFighter());
    drop({folder.filePath("b.sheet.json"), folder.filePath("kethra.pdf")});
    EXPECT_EQ(visible<QTabWidget>("characters").count(), 4);
    EXPECT_EQ(document().character(), exported);
    EXPECT_EQ(document().path(), "");
}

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
