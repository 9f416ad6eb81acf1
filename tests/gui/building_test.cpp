#include <QtWidgets>

#include "files/storage.h"
#include "gui/kit/changes_panel.h"
#include "gui/kit/chip.h"
#include "gui/kit/tile.h"
#include "gui/window_driver.h"
#include "sheetwright/building/decisions.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/building/scores.h"

namespace sheetwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Builder : public Window {
protected:
    void build(const Character& character, Step step, const std::string& path = {}) {
        load(character);
        window.currentEditor()->goToStep(step, path);
    }
    [[nodiscard]] std::string decision() { return visible<gui::ChipRow>("decisions").chosen().value(0).toStdString(); }
    [[nodiscard]] std::string read(const QString& text) { return textOf(text).toStdString(); }
    [[nodiscard]] std::string changesIn(const QString& panel) {
        return visible(panel).accessibleDescription().toStdString();
    }
    /// Clicks through the menu that is open.
    static void chooseFromMenu(const QStringList& texts) {
        for (const QString& text : texts) {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            ASSERT_NE(menu, nullptr);
            const QList<QAction*> actions = menu->actions();
            const auto action = std::ranges::find(actions, text, &QAction::text);
            ASSERT_NE(action, actions.end()) << text.toStdString();
            menu->setActiveAction(*action);
            if (QApplication::activePopupWidget() == menu) QTest::keyClick(menu, Qt::Key_Return);
        }
    }
};

TEST_F(Window, UndoAndRedoStepThroughLevels) {
    load(humanFighter(2));
    press(Qt::Key_L, Qt::ControlModifier);
    press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(document().character(), humanFighter(2));
    click("rail-race");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(sheet().level, 3);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(window.isWindowModified());
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(sheet().level, 3);
}

TEST_F(Window, AsksBeforeDiscardingChanges) {
    load(humanFighter());
    press(Qt::Key_L, Qt::ControlModifier);

    withDialog([&] { window.close(); }, pressing(QMessageBox::Cancel));
    EXPECT_TRUE(window.isVisible());
    withDialog([&] { window.close(); }, pressing(QMessageBox::Save));
    EXPECT_EQ(loadCharacter(folder.filePath("hero.sheet.json")), humanFighter(2));
}

TEST_F(Window, ABadFileGetsAMessageAndStaysUntouched) {
    const QString path = folder.filePath("new.sheet.json");
    const QByteArray bytes = R"({"format": "sheetwright-sheet", "version": 9})";
    saveBytes(path, bytes);
    withDialog([&] { window.open(path); },
               [](QWidget& box) {
                   EXPECT_THAT(qobject_cast<QMessageBox*>(&box)->text().toStdString(),
                               HasSubstr("new.sheet.json: /version: version 9 was written by a newer"));
                   box.close();
               });
    EXPECT_EQ(window.currentEditor(), nullptr);
    EXPECT_EQ(readText(path), bytes.toStdString());
}

TEST_F(Window, TheBooksSpellingsFindTheirArchetypes) {
    for (const auto& [classId, spelling, id] : {std::tuple{"sorcerer", "Greenblooded", "greenheart"},
                                                {"sorcerer", "elementalist", "elemental-bloodline"},
                                                {"monk", "KENSAÏ", "way-of-the-kensei"},
                                                {"fighter", "Purple Dragon Knight", "warlord"}}) {
        press(Qt::Key_N, Qt::ControlModifier);
        document().send({}, SetScores{{{15, 14, 13, 12, 10, 8}}});
        document().send({}, TakeOptions{"/race", {"human"}});
        for (int level = 1; level <= 3; ++level) document().send({}, LevelUp{classId});
        window.currentEditor()->goToStep(Step::Class,
                                         std::ranges::find(sheet().choices, "archetype", &ChoiceLine::kind)->path);
        take({spelling});
        EXPECT_EQ(sheet().classes.front().archetype, library.rulebook().find(Kind::Archetype, id));
    }
}

TEST_F(Window, AnEarlyChangeKeepsWhatHoldsAndFlagsTheRest) {
    Character gnome = characterOf("deep-gnome", {15, 14, 13, 12, 10, 8}, {{"fighter", 6}});
    gnome.levels[3].choices["feat"] = {"svirfneblin-magic"};
    gnome.levels[5].choices["feat"] = {"alert"};
    load(gnome);
    click("rail-race");
    take({"Half-Orc"});
    EXPECT_EQ(document().character().levels, gnome.levels);
    EXPECT_THAT(visible("rail-class").accessibleDescription().toStdString(), HasSubstr("1 problem"));
    click("rail-class");
    click("level-4");
    EXPECT_THAT(visible<QLabel>("decision-notice").text().toStdString(), HasSubstr("Level 4, Svirfneblin Magic"));
    take({"Tough"});
    EXPECT_THAT(problemsOf(document().evaluation()), IsEmpty());
}

TEST_F(Builder, AnOptionIsPreviewedAndComparedBeforeItIsTaken) {
    Character fighter = humanFighter();
    fighter.inventory = {itemOf("chain-mail", true)};
    build(fighter, Step::Class, "/levels/0/choices/fighting-style");
    clickCard("options", "Defense");
    EXPECT_THAT(changesIn("detail-changes"), HasSubstr("Armor Class 16 → 17"));
    click("compare");
    clickCard("options", "Archery");
    EXPECT_THAT(read("detail"), HasSubstr("† An opening shot replaces the +2 to hit."));
    EXPECT_THAT(read("compared"), testing::StartsWith("Defense"));
    EXPECT_THAT(changesIn("compared-changes"), HasSubstr("Armor Class 16 → 17"));
    EXPECT_FALSE(document().modified());
}

TEST_F(Builder, CardsSayEnoughToDecideFromAndCanBeFiltered) {
    build(humanFighter(), Step::Race, "/race");
    EXPECT_EQ(clickCard("options", "Hill Dwarf").facts, "+2 Con, +1 Wis");
    EXPECT_EQ(clickCard("options", "Half-Elf").facts, "+1 Dex, +2 Cha, +1 to any 1 score");
    click("filter-+Wis");
    EXPECT_THAT(cardsOf("options"), AllOf(HasSubstr("Hill Dwarf"), Not(HasSubstr("Half-Orc"))));

    click("rail-class");
    click("/levels/0/choices/skills");
    EXPECT_EQ(clickCard("options", "Athletics").facts, "Strength · your bonus +3");
    click("level-2");
    const QList<gui::Card> classes = visible<gui::CardView>("options").shownCards();
    const auto isOpen = [](const gui::Card& card) { return card.state != gui::Card::State::Locked; };
    EXPECT_TRUE(std::ranges::is_partitioned(classes, isOpen));
    EXPECT_THAT(clickCard("options", "Fighter 2").line.toStdString(), HasSubstr("Action Surge"));
    EXPECT_THAT(read("detail"), HasSubstr("Extra Attack"));
    clickCard("options", "Barbarian 1");
    EXPECT_THAT(read("detail"), HasSubstr("+2 damage"));
    EXPECT_EQ(clickCard("options", "Druid").line, "Needs Wisdom 15, you have 11");
    EXPECT_FALSE(visible("take").isEnabled());
}

TEST_F(Builder, SpellsAreFilteredAndTheDaysListIsElsewhere) {
    build(characterOf("human", {8, 14, 13, 15, 12, 10}, {{"wizard", 1}}), Step::Spells, "/levels/0/choices/spells");
    click("only-ritual");
    EXPECT_THAT(cardsOf("options"), AllOf(HasSubstr("Find Familiar"), Not(HasSubstr("Magic Missile"))));
    click("/prepared/wizard");
    EXPECT_EQ(window.currentEditor()->mode(), gui::Mode::Spells);
}

TEST_F(Builder, NoCardMovesWhileAChoiceIsBeingMade) {
    build(characterOf("human", {8, 14, 13, 15, 12, 10}, {{"wizard", 1}}), Step::Spells, "/levels/0/choices/cantrips");
    const auto order = [&] {
        QStringList keys;
        for (const gui::Card& card : visible<gui::CardView>("options").shownCards()) keys << card.key;
        return keys;
    };
    const QStringList before = order();
    clickCard("options", "Fire Bolt", true);
    EXPECT_EQ(order(), before);
    EXPECT_EQ(visible<QPushButton>("next").text(), "Skip");
}

TEST_F(Builder, NextLeadsThroughTheFirstPreparedSpellsAndTakesTheKit) {
    Character cleric = characterOf("human", {13, 10, 14, 8, 15, 12}, {{"cleric", 1}});
    cleric.background = "acolyte";
    build(cleric, Step::Spells);
    take({"Guidance", "Sacred Flame", "Light", "Bless", "Healing Word"});
    EXPECT_THAT(document().character().prepared.at("cleric"), testing::ElementsAre("bless", "healing-word"));
    click("next");
    click("next");
    EXPECT_EQ(std::ranges::count(document().character().inventory, "shield", &Possession::item), 1);
    click("rail-gear");
    EXPECT_FALSE(visible("take-kit").isEnabled());
}

TEST_F(Builder, ADomainNamesItsSpells) {
    build(characterOf("human", {14, 10, 13, 8, 15, 12}, {{"cleric", 1}}), Step::Class, "/levels/0/choices/archetype");
    clickCard("options", "Life Domain");
    EXPECT_THAT(read("detail"), AllOf(HasSubstr("Bless"), HasSubstr("Revivify"), HasSubstr("Raise Dead")));
    EXPECT_THAT(visible<QTextBrowser>("detail").toHtml().toStdString(), HasSubstr("rule:spell%3Arevivify"));
}

TEST_F(Builder, APickThatDisplacesAnotherOffersTheReplacementThere) {
    Character cleric = characterOf("human", {14, 10, 13, 8, 15, 12}, {{"cleric", 1}});
    cleric.background.clear();
    cleric.levels[0].choices["skills"] = {"insight", "medicine"};
    build(cleric, Step::Background);
    clickCard("options", "Acolyte");
    EXPECT_THAT(read("detail"), HasSubstr("asked for another in its place (Level 1, Insight"));
    click("take");
    EXPECT_TRUE(visible<QAbstractButton>("rail-background").isChecked());
    EXPECT_THAT(visible<QLabel>("decision-notice").text().toStdString(), HasSubstr("Choose another in its place."));
    screenshot("displaced");
    clickCard("options", "History", true);
    EXPECT_EQ(document().character().levels[0].choices.at("skills"), (Picks{"medicine", "history"}));
    EXPECT_THAT(problemsOf(document().evaluation()), IsEmpty());
    EXPECT_THAT(decision(), HasSubstr("languages"));
}

TEST_F(Builder, ALevelUpLeadsThroughItsNewChoicesAndLeavesTheOldOnes) {
    build(characterOf("human", {8, 14, 13, 10, 12, 15}, {{"warlock", 2}}), Step::Class);
    command("finish");
    const std::vector<Level> before = document().character().levels;
    press(Qt::Key_L, Qt::ControlModifier);
    EXPECT_EQ(visible<gui::Tile>("level-3").face().tone, gui::Tone::Open);
    EXPECT_EQ(decision(), "/levels/2/choices/pact-boon");
    take({"Pact of the Blade"});
    EXPECT_EQ(decision(), "/levels/2/choices/spells");
    click("back");
    EXPECT_EQ(decision(), "/levels/2/choices/pact-boon");
    click("rail-spells");
    EXPECT_EQ(decision(), "/levels/2/choices/spells");
    take({"Shatter"});
    EXPECT_EQ(document().character().levels[1], before[1]);
    EXPECT_TRUE(sheet().legal() && sheet().complete);
    clickCard("options", "Darkness");
    EXPECT_THAT(read("detail"), HasSubstr("It takes the place of Shatter."));
}

TEST_F(Builder, FinishForMeIsOneUndoStepEvenFromTheSearch) {
    build(characterOf("human", {8, 14, 13, 15, 12, 10}, {}), Step::Class);
    type("cleric");
    press(Qt::Key_Return);
    const Character before = document().character();
    press(Qt::Key_Return, Qt::ControlModifier);
    EXPECT_TRUE(sheet().complete);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document().character(), before);
    click("finish-for-me");
    EXPECT_TRUE(sheet().complete);
    EXPECT_TRUE(visible<QAbstractButton>("rail-review").isChecked());
}

TEST_F(Builder, APlanCountsOnlyOnceItIsTaken) {
    build(humanFighter(3), Step::Class);
    click("plan-4");
    take({"Fighter", "Alert"});
    EXPECT_EQ(sheet().level, 3);
    EXPECT_EQ(sheet().stat("initiative"), 2);
    click("more-levels");
    chooseFromMenu({"Plan up to", "Level 20"});
    EXPECT_EQ(document().character().planned.size(), 17);
    EXPECT_THAT(visible("plan-5").accessibleName().toStdString(), HasSubstr("Extra Attack"));
    click("plan-6");
    click("drop-plan");
    EXPECT_EQ(document().character().planned.size(), 2);
    click("plan-4");
    click("take-level");
    EXPECT_EQ(sheet().level, 4);
    EXPECT_GT(sheet().stat("initiative"), 2);
    click("drop-level");
    EXPECT_EQ(document().character().planned.front().choices.at("feat").front(), "alert");
}

TEST_F(Builder, TheTimelineGoesToALevelTakesRollsAndCountsExperience) {
    build(humanFighter(), Step::Class);
    click("go-to-level");
    chooseFromMenu({"Level 3"});
    EXPECT_EQ(document().undoStack().count(), 1);
    // 10 + 6 + 6, and 2 for each level from Constitution.
    EXPECT_EQ(visible<gui::Tile>("key-hp").face().figure, "28");
    click("level-3");
    click("hit-points");
    chooseFromMenu({"I rolled 9"});
    EXPECT_EQ(visible<gui::Tile>("key-hp").face().figure, "31");
    click("hit-points");
    chooseFromMenu({"The fixed value"});
    click("hit-points");
    chooseFromMenu({"Roll a d10"});
    EXPECT_TRUE(document().character().levels[2].hitDie.has_value());

    click("more-levels");
    chooseFromMenu({"Count experience"});
    EXPECT_EQ(visible<QSpinBox>("experience").value(), 900);
    EXPECT_THAT(visible<QLabel>("progress").text().toStdString(), HasSubstr("700 XP"));
    fill("experience", "2700");
    QTest::keyClick(&visible("experience"), Qt::Key_Return);
    EXPECT_THAT(visible<QLabel>("progress").text().toStdString(), HasSubstr("is earned"));
    click("key-hp");
    EXPECT_THAT(read("explanation"), HasSubstr("Constitution"));
}

TEST_F(Window, EveryPageFitsInTheBuilder) {
    load(example("paladin"));
    press(Qt::Key_3, Qt::ControlModifier);
    expectToFit("build-class");
    click("compare");
    press(Qt::Key_Down);
    press(Qt::Key_Down);
    expectToFit("build-compare");
    press(Qt::Key_2, Qt::ControlModifier);
    expectToFit("build-race");
    command("close");

    load(example("wizard"));
    document().send({}, PlanUpTo{20});
    document().send({}, CountExperience{});
    press(Qt::Key_L, Qt::ControlModifier);
    expectToFit("build-spells");
    window.currentEditor()->goToStep(Step::Class, "/levels/0/choices/archetype");
    expectToFit("build-archetype");
    press(Qt::Key_5, Qt::ControlModifier);
    expectToFit("build-training");
}

}  // namespace
}  // namespace sheetwright::test
