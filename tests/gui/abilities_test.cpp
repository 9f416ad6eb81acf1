#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QLabel>

#include "gui/window_driver.h"

namespace sheetwright::test {
namespace {

TEST_F(Window, DraggingAScoreSwapsIt) {
    load(humanFighter());
    press(Qt::Key_1, Qt::ControlModifier);
    QWidget& score = visible("score-str");
    const QPoint target = score.mapFromGlobal(visible("score-wis").mapToGlobal(QPoint(5, 5)));
    QTest::mousePress(&score, Qt::LeftButton);
    QTest::mouseRelease(&score, Qt::LeftButton, {}, target);
    EXPECT_EQ(document().character().abilities, (ByAbility<int>{{10, 14, 13, 12, 15, 8}}));
    EXPECT_EQ(visible<QLabel>("increase-wis").text(), "+1");
    EXPECT_EQ(visible<QAbstractButton>("final-wis").text(), "16");
    EXPECT_EQ(visible<QLabel>("modifier-wis").text(), "+3");
}

TEST_F(Window, ScoresSwapByTwoClicksOrByKeys) {
    press(Qt::Key_N, Qt::ControlModifier);
    press(Qt::Key_Space);
    EXPECT_TRUE(visible<QAbstractButton>("option-1").isChecked());
    click("option-2");
    click("score-str");
    click("score-cha");
    EXPECT_EQ(document().character().abilities, (ByAbility<int>{{8, 14, 13, 12, 10, 15}}));
    press(Qt::Key_Up);
    EXPECT_EQ(document().character().abilities, (ByAbility<int>{{8, 14, 13, 12, 15, 10}}));
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Up, Qt::Key_Up, Qt::Key_Space}) press(key);
    EXPECT_EQ(document().character().abilities, (ByAbility<int>{{8, 14, 15, 12, 13, 10}}));
}

TEST_F(Window, TheClassInMindOrdersTheScores) {
    press(Qt::Key_N, Qt::ControlModifier);
    select("class-in-mind", "Cleric");
    click("option-2");
    EXPECT_EQ(sheet().abilities[Ability::Wis].score.total(), 15);
    select("class-in-mind", "Wizard");
    EXPECT_EQ(sheet().abilities[Ability::Int].score.total(), 15);
    EXPECT_TRUE(document().character().levels.empty());
}

TEST_F(Window, AClericIsOfferedABetterOrder) {
    load(characterOf("human", {15, 14, 13, 12, 10, 8}, {{"cleric", 1}}));
    press(Qt::Key_1, Qt::ControlModifier);
    EXPECT_THAT(visible<QLabel>("suggested-order").text().toStdString(), testing::HasSubstr("Cleric: Wis"));
    EXPECT_NO_THROW(visible("key-wis"));
    click("arrange");
    EXPECT_EQ(sheet().abilities[Ability::Wis].score.total(), 16);
    EXPECT_FALSE(visible("arrange").isEnabled());
}

TEST_F(Window, EveryPageFitsAbilities) {
    press(Qt::Key_N, Qt::ControlModifier);
    expectToFit("abilities-blank");
    load(example("cleric"));
    press(Qt::Key_1, Qt::ControlModifier);
    expectToFit("abilities");
    window.resize(960, 540);
    for (const Ability ability : allAbilities) {
        const QWidget& words = visible("does-" + QString::fromStdString(std::string(idOf(ability))));
        EXPECT_GE(words.height(), words.heightForWidth(words.width()));
    }
}

}  // namespace
}  // namespace sheetwright::test
