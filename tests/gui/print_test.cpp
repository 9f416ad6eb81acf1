#include <gmock/gmock.h>

#include <QScrollBar>

#include "gui/print/print_screen.h"
#include "gui/window_driver.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

TEST_F(Window, ThePreviewFollowsTheOptions) {
    load(example("wizard"));
    command("print");
    const auto& preview = visible<gui::PageView>("print-preview");
    saveBytes(folder.filePath("a.pdf"), renderPdf({document().evaluation()}, {}));
    EXPECT_EQ(runProgram("qpdf", {"--show-npages", folder.filePath("a.pdf")}).out,
              std::to_string(preview.pageCount()) + "\n");
    EXPECT_EQ(visible<QListView>("thumbnails").model()->rowCount(), preview.pageCount());
    select("layout", "Compact");
    EXPECT_EQ(visible<QLabel>("leaves").text().toStdString(), "2 pages · 1 leaf, on both sides");
    select("layout", "One-page");
    EXPECT_EQ(preview.pageCount(), 1);
}

TEST_F(Window, AThumbnailLeadsToItsPageAndTheZoomWorks) {
    load(example("wizard"));
    command("print");
    const auto& preview = visible<gui::PageView>("print-preview");
    auto& list = visible<QListView>("thumbnails");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(1, 0)).center());
    EXPECT_EQ(preview.currentPage(), 1);
    const QSizeF whole = preview.pageSize();
    EXPECT_LT(whole.height(), preview.viewport()->height());
    click("zoom-in");
    EXPECT_GT(preview.pageSize().width(), whole.width());
    click("page-width");
    EXPECT_NEAR(preview.pageSize().width(), preview.viewport()->width(), 30);
    EXPECT_EQ(preview.horizontalScrollBar()->maximum(), 0);
    EXPECT_EQ(preview.currentPage(), 1);
    preview.verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
    EXPECT_EQ(list.currentIndex().row(), preview.pageCount() - 1);
}

TEST_F(Window, CardsAreChosenByTicks) {
    load(example("paladin"));
    command("print");
    select("layout", "Cards");
    auto& cards = visible<gui::CardPicker>("cards");
    EXPECT_THAT(cards.chosen(), testing::Contains("spell:bless"));
    cards.topLevelItem(0)->setCheckState(0, Qt::Unchecked);
    cards.topLevelItem(1)->setCheckState(0, Qt::Checked);
    EXPECT_TRUE(QTest::qWaitFor([&] { return visible<QLabel>("leaves").text() == "1 page · 1 leaf"; }));
    EXPECT_THAT(cards.chosen(), testing::Each(testing::ResultOf([](const QString& card) { return card.toStdString(); },
                                                                testing::StartsWith("magic-item:"))));
}

TEST_F(Window, PagesAreLaidOutForThePaperThatThePrinterHas) {
    load(example("fighter"));
    command("print");
    select("paper", "A4");
    QPrinter printer(QPrinter::HighResolution);
    printer.setOutputFileName(folder.filePath("a.pdf"));
    printer.setPageSize(QPageSize(QPageSize::Letter));
    ASSERT_TRUE(window.findChild<gui::PrintScreen*>()->printOn(printer));
    saveBytes(folder.filePath("b.pdf"), renderPdf({document().evaluation()}, {.paper = QPageSize::Letter}));
    EXPECT_EQ(textOfPdf(folder.filePath("a.pdf")), textOfPdf(folder.filePath("b.pdf")));
}

}  // namespace
}  // namespace sheetwright::test
