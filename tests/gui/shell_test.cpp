#include <QtWidgets>

#include "gui/kit/chip.h"
#include "gui/kit/icons.h"
#include "gui/kit/popover.h"
#include "gui/window_driver.h"
#include "sheetwright/building/levels.h"

namespace sheetwright::test {
namespace {

using gui::Mode;

class Shell : public Window {
protected:
    /// The titles of the first three results.
    std::vector<std::string> found(const QString& typed) {
        fill("finder-search", typed);
        std::vector<std::string> titles;
        for (const gui::Card& card : visible<gui::CardView>("finder-results").shownCards().mid(0, 3))
            titles.push_back(QString(card.title).remove(" †").toStdString());
        return titles;
    }
};

TEST_F(Shell, TheBarLeadsToEachModeAndSaysTheVerdict) {
    load(example("fighter"));
    EXPECT_EQ(window.currentEditor()->mode(), Mode::Play);
    EXPECT_EQ(visible<gui::Chip>("verdict").face().text, "Legal");
    click("mode-gear");
    EXPECT_EQ(window.currentEditor()->mode(), Mode::Gear);
    press(Qt::Key_7, Qt::AltModifier);
    EXPECT_EQ(window.currentEditor()->mode(), Mode::Print);
    document().send({}, LevelUp{});
    EXPECT_EQ(visible<gui::Chip>("verdict").face().tone, gui::Tone::Open);
    click("bar-undo");
    EXPECT_EQ(sheet().level, 7);
    click("verdict");
    EXPECT_EQ(window.currentEditor()->mode(), Mode::Build);
}

TEST_F(Shell, TheSearchForgivesPluralsWordOrderAndSlips) {
    press(Qt::Key_K, Qt::ControlModifier);
    for (const auto& [typed, wanted] : {std::pair{"fireballs", "Fireball"},
                                        {"fire ball", "Fireball"},
                                        {"firebal", "Fireball"},
                                        {"grapples", "Grappling"},
                                        {"falling damage", "Falling"},
                                        {"rest long", "Long rest"},
                                        {"healing potion", "Potion of Healing"},
                                        {"eldrich blast", "Eldritch Blast"},
                                        {"magic missle", "Magic Missile"},
                                        {"hunters mark", "Hunter's Mark"},
                                        {"arrows", "Arrow"},
                                        {"sheild of faith", "Shield of Faith"}})
        EXPECT_THAT(found(typed), testing::Contains(wanted)) << typed;
    EXPECT_THAT(found("qqqqq"), testing::IsEmpty());
    found("fireball");
    EXPECT_THAT(textOf("finder-text").toStdString(), testing::HasSubstr("8d6"));
    screenshot("search");
    QTest::keyClick(&visible("finder-search"), Qt::Key_Return);
    EXPECT_THAT(textOf("reference-text").toStdString(), testing::StartsWith("Fireball"));
}

TEST_F(Shell, TheSearchRunsACommand) {
    load(example("fighter"));
    press(Qt::Key_K, Qt::ControlModifier);
    EXPECT_EQ(found("down level").at(0), "Level Down");
    QTest::keyClick(&visible("finder-search"), Qt::Key_Return);
    EXPECT_EQ(sheet().level, 6);
}

TEST_F(Shell, ANumberOpensItsTermsAndAClickElsewhereClosesThem) {
    load(example("fighter"));
    gui::showTerms(visible("verdict"), document().evaluation(), "Armor Class", sheet().stats.at("armor_class").value);
    EXPECT_THAT(textOf("explanation").toStdString(), testing::HasSubstr("Splint"));
    QTest::mouseClick(QApplication::activePopupWidget(), Qt::LeftButton, {}, QPoint(-20, -20));
    EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
}

TEST_F(Shell, EveryPageFitsInPlayAndPrint) {
    window.resize(960, 540);
    load(example("wizard"));
    expectToFit("play");
    click("mode-print");
    expectToFit("print");
    press(Qt::Key_F1);
    expectToFit("rules");
}

TEST(Icons, EveryIconThatThePacksNameIsInTheFont) {
    EXPECT_TRUE(gui::hasIcon("dice-d20"));
    for (int kind = 0; kind <= static_cast<int>(Kind::Activity); ++kind) {
        for (const Entry* entry : rules().list(static_cast<Kind>(kind)))
            EXPECT_TRUE(entry->icon.empty() || gui::hasIcon(entry->icon)) << entry->id << ": " << entry->icon;
    }
}

}  // namespace
}  // namespace sheetwright::test
