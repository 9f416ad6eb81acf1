#include <gtest/gtest.h>

#include <QScrollBar>
#include <QTest>
#include <QTextBlock>

#include "gui/kit/icons.h"
#include "gui/kit/lettering.h"
#include "gui/kit/rich_text.h"
#include "gui/kit/widgets.h"

namespace sheetwright::test {
namespace {

class Styled : public testing::Test {
protected:
    void TearDown() override { gui::Theme::apply(false); }

    static int pixelsOf(const QImage& picture, const QColor& colour) {
        int count = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) count += picture.pixelColor(x, y) == colour ? 1 : 0;
        }
        return count;
    }
    static int pixelsOf(QWidget& widget, const QColor& colour) { return pixelsOf(widget.grab().toImage(), colour); }
};

TEST_F(Styled, AnIconIsPaintedInItsColour) {
    const QImage picture = gui::icon("close-circle", &gui::Theme::accent).pixmap(40).toImage();
    EXPECT_GT(pixelsOf(picture, gui::Theme::current().accent), 400);
}

TEST_F(Styled, AButtonTakesANewRoleWhileItIsShown) {
    const std::unique_ptr<QPushButton> next(gui::button("Next step", "next"));
    next->show();
    const int plainWidth = next->sizeHint().width();
    EXPECT_LT(pixelsOf(*next, gui::Theme::current().accent), 300);
    gui::setRole(*next, "primary");
    EXPECT_GT(pixelsOf(*next, gui::Theme::current().accent), 800);
    EXPECT_GE(next->sizeHint().width(), plainWidth);
}

TEST_F(Styled, WordsThatAreShownFollowTheTheme) {
    QLabel* label = gui::plainLabel("No", "bad");
    const std::unique_ptr<QFrame> panel(gui::panel(gui::sideBySide({label})));
    gui::RichText text;
    text.present("<p class=muted>Perhaps</p>", false);
    panel->show();
    text.show();
    gui::Theme::apply(true);
    QCoreApplication::processEvents();
    EXPECT_EQ(label->palette().windowText().color(), gui::Theme::current().bad);
    EXPECT_EQ(text.document()->firstBlock().begin().fragment().charFormat().foreground().color(),
              gui::Theme::current().muted);
}

TEST_F(Styled, AScrollBarIsPagedAndDraggedFromEndToEnd) {
    QScrollBar bar(Qt::Vertical);
    bar.setRange(0, 900);
    bar.setPageStep(100);
    bar.resize(10, 400);
    bar.show();
    EXPECT_GT(pixelsOf(bar, gui::Theme::current().line), 200);
    QTest::mouseClick(&bar, Qt::LeftButton, {}, {5, 300});
    EXPECT_EQ(bar.value(), 100);
    QTest::mousePress(&bar, Qt::LeftButton, {}, {5, 60});
    QTest::mouseMove(&bar, {5, 399});
    QTest::mouseRelease(&bar, Qt::LeftButton, {}, {5, 399});
    EXPECT_EQ(bar.value(), 900);
}

TEST_F(Styled, OnlyLettersThatStandAloneGoUnshaped) {
    const auto isShaped = [](const QString& text) {
        // Whatever the font was last used for.
        const QFont unshaped = gui::Lettering::fontFor({}, "a");
        return gui::Lettering::fontFor(unshaped, text).styleStrategy() != QFont::PreferNoShaping;
    };
    EXPECT_FALSE(isShaped("Zoë Жукова · 2d6 †"));
    for (const char* text : {"ليلى", "שָׁלוֹם", "น้ำ", "Zoe\u0308", "\U0001F9DD\u200D\u2640"})
        EXPECT_TRUE(isShaped(text)) << text;
}

}  // namespace
}  // namespace sheetwright::test
