// The story, and the ways from the window onto paper.

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLabel>
#include <QMimeData>

#include "files/portrait.h"
#include "gui/window/editor.h"
#include "gui/window_driver.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

TEST_F(Window, UndoInATextBoxBringsBackWhatWasTypedOver) {
    load(humanFighter());
    window.currentEditor()->goToStep(Step::Details);
    for (const char* field : {"notes", "deity"}) {
        const auto stored = [&] { return document().character().details.at(field); };
        visible(field).setFocus();
        type("A long tale");
        press(Qt::Key_A, Qt::ControlModifier);
        type("x");
        ASSERT_EQ(stored(), "x");
        press(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_EQ(stored(), "A long tale");
        type("!");
        EXPECT_EQ(stored(), "A long tale!");
        press(Qt::Key_Backspace);
        press(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_EQ(stored(), "A long tale!");
    }
}

TEST_F(Window, APictureDroppedOnTheStoryBecomesThePortrait) {
    load(humanFighter());
    window.currentEditor()->goToStep(Step::Details);
    QImage picture(30, 40, QImage::Format_RGB32);
    picture.fill(Qt::red);
    picture.save(folder.filePath("me.jpg"));
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(folder.filePath("me.jpg"))});
    const QPoint place = visible("portrait").mapTo(&window, QPoint(20, 20));
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &enter);
    QCoreApplication::sendEvent(window.windowHandle(), &release);
    EXPECT_EQ(portraitOf(document().character()).size(), QSize(30, 40));
}

TEST_F(Window, APortraitIsScaledDownAndCanBeRemoved) {
    QImage photo(3000, 2000, QImage::Format_RGB32);
    photo.fill(Qt::darkGreen);
    photo.save(folder.filePath("photo.jpg"));
    load(humanFighter());
    click("mode-journal");
    withDialog([&] { click("portrait"); }, [&](QWidget& dialog) { chooseFile(dialog, folder.filePath("photo.jpg")); });
    EXPECT_EQ(portraitOf(document().character()).size(), QSize(480, 320));
    EXPECT_NEAR(visible("portrait").grab().toImage().pixelColor(70, 70).green(), 128, 4);
    click("remove-portrait");
    EXPECT_EQ(document().character().portrait, "");
}

TEST_F(Window, AClickPastTheSuggestedAlignmentsReachesItsBox) {
    load(humanFighter());
    click("mode-journal");
    fill("alignment", "Chaotic good");
    QWidget* popup = QApplication::activePopupWidget();
    ASSERT_NE(popup, nullptr);
    // While a popup is open, it gets every click.
    QTest::mouseClick(popup, Qt::LeftButton, {},
                      popup->mapFromGlobal(visible("appearance").mapToGlobal(QPoint(20, 20))));
    type("Tall");
    EXPECT_EQ(document().character().details.at("alignment"), "Chaotic good");
    EXPECT_EQ(document().character().details.at("appearance"), "Tall");
}

TEST_F(Window, TheStoryStepStartsInTheNameAndAsksWhatSuitsTheBackground) {
    Character sailor = humanFighter();
    sailor.background = "sailor";
    load(sailor);
    window.currentEditor()->goToStep(Step::Details);
    type("Maren");
    EXPECT_EQ(document().character().name, "Maren");
    EXPECT_THAT(visible<QLabel>("prompt-backstory").text().toStdString(), testing::HasSubstr("voyage"));
}

TEST_F(Window, EveryPageFitsTheStoryStep) {
    load(humanFighter());
    window.currentEditor()->goToStep(Step::Details);
    expectToFit("story");
}

TEST_F(Window, ExportGivesTheWholeSheetWhateverThePreviewWasSetTo) {
    load(example("wizard"));
    click("mode-print");
    for (const char* box : {"part-1", "part-2", "pencil"}) click(box);
    click("mode-play");
    withFile(Qt::Key_E, folder.filePath("a.pdf"));
    EXPECT_THAT(textOfPdf(folder.filePath("a.pdf")),
                testing::AllOf(testing::HasSubstr("Cantrips"), testing::HasSubstr("gp 340")));
}

TEST_F(Window, AClickOutsideClosesAnExplanation) {
    load(humanFighter());
    press(Qt::Key_F6);
    press(Qt::Key_Tab);
    press(Qt::Key_Return);
    QWidget* popup = visible("explanation").window();
    // While a popup is open, it gets every click.
    QTest::mouseClick(popup, Qt::LeftButton, {}, QPoint(-40, -40));
    EXPECT_FALSE(popup->isVisible());
}

TEST(RowList, KeepsTheContractOfAModel) {
    gui::RowList list;
    const QAbstractItemModelTester tester(list.model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    list.setRows({{.title = "a", .heading = true}, {.title = "b"}, {.title = "c"}});
    list.setRows({{.title = "b"}, {.title = "a", .heading = true}});
    EXPECT_EQ(list.model()->rowCount(), 2);
    EXPECT_FALSE(list.model()->data({}).isValid());
}

}  // namespace
}  // namespace sheetwright::test
