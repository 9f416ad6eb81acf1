#include <gmock/gmock.h>

#include "gui/kit/chip.h"
#include "gui/window_driver.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;

/// Wisdom 11, and a feat that only a gnome may have.
Character muddledCleric() {
    Character cleric = characterOf("human", {15, 14, 13, 12, 10, 8}, {{"cleric", 4}});
    cleric.levels[3].choices["feat"] = {"svirfneblin-magic"};
    return cleric;
}

TEST_F(Window, ReviewLeadsToWhatIsOpen) {
    press(Qt::Key_N, Qt::ControlModifier);
    press(Qt::Key_9, Qt::ControlModifier);
    EXPECT_EQ(visible<gui::Chip>("review-verdict").face().text, "Unfinished");
    EXPECT_EQ(clickCard("todos", "Choose ability scores").group, "Still to choose");
    press(Qt::Key_Return);
    EXPECT_NO_THROW(visible("option-1"));
}

TEST_F(Window, ReviewPutsProblemsFirstAndRemovesLeftovers) {
    Character fighter = humanFighter();
    fighter.levels[0].choices["cantrips"] = {"light"};
    load(fighter);
    EXPECT_EQ(visible<gui::CardView>("todos").shownCards().front().group, "Against the rules");
    click("resolve");
    EXPECT_THAT(problemsOf(document().evaluation()), testing::IsEmpty());
}

TEST_F(Window, ReviewAdvisesAClericOfLowWisdom) {
    load(characterOf("human", {15, 14, 13, 12, 10, 8}, {{"cleric", 1}}));
    command("finish");
    press(Qt::Key_9, Qt::ControlModifier);
    EXPECT_EQ(visible<gui::Chip>("review-verdict").face().text, "Legal and complete");
    EXPECT_THAT(clickCard("todos", "Abilities").line.toStdString(), HasSubstr("Wisdom"));
    screenshot("review-advice");
    click("resolve");
    EXPECT_TRUE(visible("arrange").isEnabled());
}

TEST_F(Window, ReviewSumsUpAndLeadsOn) {
    load(example("fighter"));
    press(Qt::Key_9, Qt::ControlModifier);
    EXPECT_THAT(textOf("review-summary").toStdString(), testing::AllOf(HasSubstr("Kethra"), HasSubstr("Second Wind")));
    click("review-print");
    EXPECT_EQ(window.currentEditor()->mode(), gui::Mode::Print);
    press(Qt::Key_9, Qt::ControlModifier);
    click("review-play");
    EXPECT_EQ(window.currentEditor()->mode(), gui::Mode::Play);
}

TEST_F(Window, EveryPageFitsReview) {
    load(muddledCleric());
    expectToFit("review");
    command("close");
    load(example("wizard"));
    press(Qt::Key_9, Qt::ControlModifier);
    expectToFit("review-done");
}

}  // namespace
}  // namespace sheetwright::test
