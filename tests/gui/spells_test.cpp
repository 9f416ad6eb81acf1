#include <QtWidgets>

#include "gui/kit/pips.h"
#include "gui/kit/tile.h"
#include "gui/window_driver.h"
#include "sheetwright/building/spell_list.h"
#include "wording/wording.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class SpellsMode : public Window {
protected:
    void openSpells(const Character& character) {
        load(character);
        click("mode-spells");
    }

    std::string words(const QString& label) { return visible<QLabel>(label).text().toStdString(); }
    [[nodiscard]] Picks prepared(const std::string& list) const { return document().character().prepared.at(list); }
};

Character clericAndDruid() {
    return characterOf("high-elf", {8, 14, 13, 12, 15, 10},
                       {{.classId = "cleric", .count = 9}, {.classId = "druid", .count = 5}});
}

TEST_F(SpellsMode, AClickOrSpacePreparesASpell) {
    openSpells(example("cleric"));
    EXPECT_EQ(words("prepared-cleric"), "4 of 4 prepared");
    EXPECT_EQ(visible<gui::Pips>("slots-1").accessibleName(), "Level 1 slots: 3 of 3");
    EXPECT_EQ(clickCard("spell-list", "Bane").trailing, "Always prepared");
    clickCard("spell-list", "Command", true);
    EXPECT_THAT(textOf("spell-text").toStdString(), HasSubstr("The list is full"));
    const gui::Card bless = clickCard("spell-list", "Bless", true);
    EXPECT_EQ(bless.badge, "concentration");
    EXPECT_EQ(bless.facts, "1 action · 30 ft");
    EXPECT_EQ(words("prepared-cleric"), "3 of 4 prepared");
    type("cure wou");
    EXPECT_EQ(prepared("cleric").size(), 3);
    press(Qt::Key_Down);
    press(Qt::Key_Space);
    EXPECT_EQ(prepared("cleric").back(), "cure-wounds");
}

TEST_F(SpellsMode, TheSaveDcOpensItsTerms) {
    openSpells(example("cleric"));
    // Wisdom 14, and 1 each for the hill dwarf and the feat.
    EXPECT_EQ(visible<gui::Tile>("spell-dc-cleric").face().figure, "13");
    EXPECT_EQ(visible<gui::Tile>("spell-attack-cleric").face().figure, "+5");
    click("spell-dc-cleric");
    ASSERT_NE(QApplication::activePopupWidget(), nullptr);
    EXPECT_THAT(QApplication::activePopupWidget()->findChild<QTextBrowser*>()->toPlainText().toStdString(),
                HasSubstr("Wisdom"));
    press(Qt::Key_Escape);
}

TEST_F(SpellsMode, FiltersNarrowTheList) {
    openSpells(example("wizard"));
    click("only-ritual");
    EXPECT_THAT(cardsOf("spell-list"), AllOf(HasSubstr("Identify"), HasSubstr("In the book"), Not(HasSubstr("Web"))));
    click("only-prepared");
    EXPECT_EQ(cardsOf("spell-list"), "");
    click("only-ritual");
    click("only-concentration");
    select("spell-level", "Level 3");
    EXPECT_THAT(cardsOf("spell-list"), AllOf(HasSubstr("Fly"), Not(HasSubstr("Fireball")), Not(HasSubstr("Web"))));
    click("only-no-concentration");
    select("spell-school", "Abjuration");
    select("spell-time", "Reaction");
    const QList<gui::Card> shown = visible<gui::CardView>("spell-list").shownCards();
    ASSERT_EQ(shown.size(), 1);
    EXPECT_EQ(shown.front().key, "counterspell");
}

TEST_F(SpellsMode, EitherOfTwoClassesCanPrepareASpellOfBoth) {
    openSpells(clericAndDruid());
    fill("spell-search", "cure wounds");
    EXPECT_EQ(visible<QPushButton>("spell-deed-1").text(), "Prepare (Druid)");
    click("spell-deed-1");
    EXPECT_EQ(prepared("druid"), Picks{"cure-wounds"});
}

TEST_F(SpellsMode, CopyingShowsItsCostAndPaysIt) {
    openSpells(example("wizard"));
    window.currentEditor()->goTo(gui::Mode::Spells, "/copied/wizard");
    type("cone of cold");
    EXPECT_THAT(cardsOf("spell-list"), HasSubstr("250 gp, 10 hour"));
    press(Qt::Key_Return);
    EXPECT_EQ(copperIn(document().character().purse), 90 * 100);
    EXPECT_EQ(Wording::journalEntry(document().character().journal.back()), "Copied Cone of Cold for 250 gp");
    // A second Enter must not throw away what was paid for.
    press(Qt::Key_Return);
    EXPECT_EQ(document().character().copied.at("wizard"), Picks{"cone-of-cold"});
    fill("spell-search", "haste");
    EXPECT_FALSE(visible("spell-deed-0").isEnabled());
    EXPECT_THAT(textOf("spell-text").toStdString(), HasSubstr("the purse holds 90 gp"));
}

TEST_F(SpellsMode, ASwapIsOneStep) {
    openSpells(example("cleric"));
    click("/swap/cleric.cantrips");
    clickCard("spell-list", "Guidance");
    click("spell-deed-0");
    click("cancel-swap");
    EXPECT_TRUE(document().character().changes.empty());
    fill("spell-search", "guidance");
    press(Qt::Key_Return);
    type("mending");
    press(Qt::Key_Return);
    EXPECT_TRUE(knows(document().evaluation(), "mending"));
    EXPECT_FALSE(knows(document().evaluation(), "guidance"));
    EXPECT_EQ(visible<gui::CardView>("spell-list").currentKey(), "mending");
    EXPECT_EQ(document().undoStack().count(), 1);
}

TEST_F(SpellsMode, AFeaturesOwnListHasAChip) {
    Character wizard = example("wizard");
    wizard.levels.resize(18, wizard.levels.back());
    for (std::size_t index = 12; index < wizard.levels.size(); ++index) wizard.levels[index].choices.clear();
    openSpells(wizard);
    const std::vector<SpellList> lists = spellListsOf(document().evaluation());
    const auto mastery = std::ranges::find(lists, SpellList::Type::Special, &SpellList::type);
    ASSERT_NE(mastery, lists.end());
    click(qs(mastery->path));
    clickCard("spell-list", "Shield", true);
    clickCard("spell-list", "Magic Missile", true);
    EXPECT_EQ(prepared(mastery->path.substr(mastery->path.rfind('/') + 1)), Picks{"magic-missile"});
    expectToFit("spells-mastery");
}

TEST_F(SpellsMode, SetsAreKeptByKeysAlone) {
    Character cleric = example("cleric");
    cleric.spellSets = {{.name = "Old", .prepared = {{"cleric", {"command", "aid"}}}}};
    openSpells(cleric);
    tabTo("set-name");
    type("Road");
    press(Qt::Key_Return);
    EXPECT_THAT(cardsOf("spell-sets"), HasSubstr("Road | today"));
    tabTo("spell-sets");
    press(Qt::Key_Up);
    press(Qt::Key_Return);
    EXPECT_EQ(prepared("cleric"), Picks{"command"});
    EXPECT_THAT(words("skipped-spells"), HasSubstr("skipped: Aid"));
    tabTo("rename-set");
    press(Qt::Key_Space);
    type("Crypt");
    press(Qt::Key_Return);
    EXPECT_EQ(document().character().spellSets.at(0).name, "Crypt");
    tabTo("delete-set");
    press(Qt::Key_Space);
    ASSERT_EQ(document().character().spellSets.size(), 1);
    EXPECT_EQ(document().character().spellSets.at(0).name, "Road");
}

TEST_F(SpellsMode, APickThatIsWrongCanBeTakenOff) {
    Character cleric = example("cleric");
    cleric.prepared["cleric"] = {"bless", "no-such-spell"};
    openSpells(cleric);
    EXPECT_THAT(words("spell-notice"), HasSubstr("no-such-spell"));
    clickCard("spell-list", "no-such-spell", true);
    EXPECT_TRUE(sheet().legal());
}

TEST_F(SpellsMode, SpellsStillToLearnLeadToBuild) {
    Character wizard = example("wizard");
    wizard.levels[1].choices.erase("spells");
    openSpells(wizard);
    EXPECT_THAT(words("spell-notice"), HasSubstr("You have 2 spell"));
    click("learn-spells");
    EXPECT_EQ(window.currentEditor()->mode(), gui::Mode::Build);
}

TEST_F(SpellsMode, ALongRestLeadsHere) {
    load(example("cleric"));
    withDialog([&] { click("long-rest"); },
               [&](QWidget& dialog) {
                   visible<QCheckBox>("prepare", &dialog).setChecked(true);
                   click("rest", &dialog);
               });
    EXPECT_EQ(window.currentEditor()->mode(), gui::Mode::Spells);
}

TEST_F(Window, EveryPageFitsSpells) {
    Character wizard = example("wizard");
    for (const char* name : {"On the road", "Dungeon", "At court", "Siege"})
        wizard.spellSets.push_back({.name = name, .prepared = {{"wizard", {"shield", "web", "wish"}}}});
    load(wizard);
    click("mode-spells");
    expectToFit("spells");
    click("prepare-set");
    click("/copied/wizard");
    expectToFit("spells-copy");
}

TEST_F(Window, EveryPageFitsSpellsOfTwoClasses) {
    load(clericAndDruid());
    click("mode-spells");
    expectToFit("spells-two-classes");
}

TEST_F(Window, EveryPageFitsSpellsToSwap) {
    load(example("warlock"));
    click("mode-spells");
    click("/swap/warlock.spells");
    click("spell-deed-0");
    expectToFit("spells-swap");
}

TEST_F(Window, EveryPageFitsSpellsWhereThereAreNone) {
    load(humanFighter());
    click("mode-spells");
    EXPECT_TRUE(visible("no-spells").isVisible());
    expectToFit("spells-none");
}

}  // namespace
}  // namespace sheetwright::test
