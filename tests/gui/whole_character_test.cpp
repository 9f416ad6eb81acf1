// One character from nothing to a file, as a player makes it: once by mouse, and once by keys alone.

#include <QtWidgets>

#include "gui/window_driver.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Swashbuckler : public Window {
protected:
    void pickByMouse(const QStringList& names) {
        for (const QString& name : names) clickCard("options", name, true);
    }

    void pickByKeys(const QStringList& names) {
        for (const QString& name : names) {
            type(name);
            press(Qt::Key_Return);
        }
    }

    void next() { press(Qt::Key_Right, Qt::AltModifier); }

    /// Those suggested for a swashbuckler, with Intelligence and Wisdom swapped.
    void expectTheScores() { EXPECT_EQ(document().character().abilities, (ByAbility<int>{{8, 15, 13, 10, 12, 14}})); }

    void expectWizardToBeRefused() {
        EXPECT_THAT(textOf("detail").toStdString(), HasSubstr("Cannot be taken: needs Intelligence 15, you have 10"));
        EXPECT_EQ(sheet().level, 4);
    }

    void expectItWhole(const Character& built) {
        ASSERT_EQ(document().character(), built);
        const Outcome check = cli({"check", file});
        EXPECT_EQ(check.status, 0) << check.out;
        EXPECT_TRUE(sheet().legal() && sheet().complete);
        withFile(Qt::Key_E, folder.filePath("isra.pdf"));
        // Leather 11 and Dexterity 4. Hit points: 8 + 5 x 5, and 2 for each level. The DC: 8, proficiency 3,
        // Charisma 3.
        EXPECT_THAT(textOfPdf(folder.filePath("isra.pdf")),
                    AllOf(HasSubstr("Isra Vane"), HasSubstr("Half-Elf"),
                          HasSubstr("Rogue 4 (Swashbuckler) / Warlock 2"), HasSubstr("Rapier")));
        EXPECT_EQ(sheet().stat("armor_class"), 15);
        EXPECT_EQ(sheet().stat("hit_points"), 45);
        EXPECT_EQ(sheet().casters.at(0).saveDc.total(), 14);
        EXPECT_EQ(attackOf(document().evaluation(), "rapier"), "+7 1d8+4");
    }

    const QString file = folder.filePath("isra.sheet.json");
    const QStringList race{"Half-Elf", "Constitution", "Dwarvish", "Skill Versatility", "Insight", "Survival"};
    const QStringList rogue{
        "Acrobatics", "Deception", "Persuasion", "Stealth", "Persuasion", "Stealth", "Ability Score Improvement",
        "Dexterity",  "Dexterity"};
    const QStringList warlock{"Warlock", "The Fiend", "Eldritch Blast", "Mage Hand", "Hex", "Charm Person"};
    const QStringList secondOfWarlock{"Agonizing Blast", "Devil's Sight", "Hellish Rebuke"};
};

TEST_F(Swashbuckler, IsBuiltByMouse) {
    clickCard("classes", "Rogue");
    click("swashbuckler");
    select("start-level", "4");
    click("guide-me");
    click("rail-abilities");
    click("score-int");
    click("score-wis");
    expectTheScores();
    click("next");
    pickByMouse(race);
    click("next");
    pickByMouse(rogue);
    click("next");
    pickByMouse({"Sailor"});
    click("next");
    click("take-kit");

    click("rail-class");
    click("level-5");
    pickByMouse({"Wizard"});
    expectWizardToBeRefused();
    pickByMouse(warlock);
    click("level-6");
    pickByMouse({"Warlock 2"});
    pickByMouse(secondOfWarlock);
    click("next");
    fill("name", "Isra Vane");

    const Character built = document().character();
    withDialog([&] { click("bar-save"); }, [&](QWidget& dialog) { chooseFile(dialog, file); });
    click("close-tab");
    ASSERT_TRUE(QTest::qWaitFor([&] { return window.currentEditor() == nullptr; }));
    clickCard("recent", "Isra Vane");
    ASSERT_NE(window.currentEditor(), nullptr);
    expectItWhole(built);
}

TEST_F(Swashbuckler, IsBuiltByKeysAlone) {
    type("swashbuckler");
    tabTo("start-level");
    for (int level = 1; level < 4; ++level) press(Qt::Key_Down);
    tabTo("guide-me");
    press(Qt::Key_Return);
    press(Qt::Key_1, Qt::ControlModifier);
    tabTo("score-int");
    press(Qt::Key_Down);
    expectTheScores();
    next();
    pickByKeys(race);
    next();
    pickByKeys(rogue);
    next();
    pickByKeys({"Sailor"});
    next();
    tabTo("take-kit");
    press(Qt::Key_Space);

    press(Qt::Key_3, Qt::ControlModifier);
    tabTo("level-5");
    press(Qt::Key_Return);
    pickByKeys({"Wizard"});
    expectWizardToBeRefused();
    press(Qt::Key_Escape);
    pickByKeys(warlock);
    press(Qt::Key_L, Qt::ControlModifier);
    pickByKeys(secondOfWarlock);
    next();
    type("Isra Vane");

    const Character built = document().character();
    withFile(Qt::Key_S, file);
    press(Qt::Key_W, Qt::ControlModifier);
    ASSERT_EQ(window.currentEditor(), nullptr);
    withFile(Qt::Key_O, file);
    expectItWhole(built);
}

}  // namespace
}  // namespace sheetwright::test
