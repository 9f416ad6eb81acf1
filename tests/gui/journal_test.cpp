#include <QApplication>
#include <QDate>

#include "gui/kit/tile.h"
#include "gui/window/editor.h"
#include "gui/window_driver.h"

namespace sheetwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Character journalKeeper() {
    Character hero = example("fighter");
    hero.details["bonds"] = "My sister keeps the ferry at Greywater.";
    hero.notes = {
        {.id = "1", .date = "2026-03-01", .title = "The drowned mill", .text = "We crossed at Greywater by night."},
        {.id = "2", .date = "2026-03-08", .day = 11, .title = "Back in town", .text = "Nobody believes us."},
        {.id = "3", .kind = NoteKind::Person, .title = "Odo Pell", .text = "Sells maps, and lies about them."},
        {.id = "4", .kind = NoteKind::Debt, .title = "The innkeeper", .text = "For the door.", .copper = -1200}};
    hero.changes.assign(2, LastingChange());
    hero.changes[0].label = "Gift of tongues";
    hero.changes[0].effects = R"([{"grant":"feat:linguist"}])";
    hero.changes[1].label = "Ward";
    hero.changes[1].effects = R"([{"stat":"armor_class","add":1}])";
    hero.changes[1].note = "From the shrine at Greywater";
    hero.journal = {{.type = "find", .level = 1, .copper = 3500, .note = "Under the Greywater bridge"},
                    {.type = "buy", .level = 1, .what = "Rope", .copper = -100},
                    {.type = "experience", .level = 1, .quantity = 300, .day = 1},
                    {.type = "downtime", .level = 2, .what = "Work", .quantity = 10, .copper = 2000, .day = 1}};
    hero.state.counters["debt"] = 40;
    return hero;
}

TEST_F(Window, ANoteIsWrittenByKeysAloneDatedAndKept) {
    Character hero = humanFighter();
    hero.state.day = 6;
    load(hero);
    window.currentEditor()->goTo(gui::Mode::Journal);
    tabTo("journal-notes");
    press(Qt::Key_Space);
    tabTo("new-note");
    press(Qt::Key_Space);
    type("<b>Ambush</b>");
    press(Qt::Key_Return);
    type("Six goblins");
    command("save");
    const std::vector<Note> saved = loadCharacter(document().path()).notes;
    ASSERT_EQ(saved.size(), 1U);
    EXPECT_EQ(saved[0].title, "<b>Ambush</b>");
    EXPECT_EQ(saved[0].text, "Six goblins");
    EXPECT_TRUE(QDate::fromString(QString::fromStdString(saved[0].date), Qt::ISODate).isValid());
    EXPECT_THAT(cardsOf("diary"), HasSubstr("Day 7"));

    tabTo("delete-note");
    press(Qt::Key_Space);
    EXPECT_EQ(cardsOf("diary"), "");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document().character().notes, saved);
}

TEST_F(Window, TypingChangesOnlyTheNoteThatIsOpen) {
    load(journalKeeper());
    click("mode-journal");
    click("journal-notes");
    clickCard("diary", "The drowned mill");
    clickCard("diary", "Back in town");
    EXPECT_FALSE(document().modified());
    fill("note-text", "They do now.");
    EXPECT_EQ(document().character().notes.at(0), journalKeeper().notes.at(0));
    EXPECT_EQ(document().character().notes.at(1).text, "They do now.");
}

TEST_F(Window, DebtsAddUpUntilSettledBesideTheCountersOfDowntime) {
    load(journalKeeper());
    click("mode-journal");
    click("journal-people");
    EXPECT_EQ(visible<gui::Tile>("counter.debt").face().figure, "40");
    click("new-debt");
    type("Odo");
    select("debt-direction", "I am owed");
    fill("debt-amount", "25");
    EXPECT_EQ(document().character().notes.back().copper, 2500);
    EXPECT_EQ(clickCard("people", "The innkeeper").group, "Debts · you owe 12 gp · you are owed 25 gp");
    click("debt-settled");
    EXPECT_EQ(clickCard("people", "Odo").group, "People");
    EXPECT_EQ(clickCard("people", "The innkeeper").group, "Settled");
    EXPECT_EQ(document().character().purse, journalKeeper().purse);
}

TEST_F(Window, AGiftIsPutInWordsCountsAndCanBeRemoved) {
    load(humanFighter());
    click("mode-journal");
    click("journal-gifts");
    select("gift-kind", "A modifier");
    fill("gift-label", "<i>Ward</i>");
    click("give");
    EXPECT_THAT(textOf("gift-text").toStdString(), HasSubstr("<i>Ward</i> +1 Armor Class"));
    select("gift-kind", "A language");
    select("gift-subject", "Giant");
    click("give");
    EXPECT_EQ(sheet().stat("armor_class"), 13);
    EXPECT_THAT(problemsOf(document().evaluation()), testing::IsEmpty());
    EXPECT_THAT(warningsOf(document().evaluation()), testing::SizeIs(2));
    EXPECT_EQ(readSheet(writeSheet(document().character())), document().character());
    clickCard("gifts", "<i>Ward");
    click("remove-gift");
    EXPECT_EQ(sheet().stat("armor_class"), 12);
    EXPECT_THAT(cardsOf("gifts"), AllOf(HasSubstr("Proficiency: Giant"), Not(HasSubstr("Ward"))));
}

TEST_F(Window, AGiftsChoiceIsMadeBesideIt) {
    load(journalKeeper());
    window.currentEditor()->goToStep(Step::Gifts, "/changes/1");
    EXPECT_THAT(textOf("gift-text").toStdString(), HasSubstr("shrine"));
    EXPECT_EQ(clickCard("gifts", "Gift of tongues").badge, "a choice is open");
    for (const char* language : {"Abyssal", "Celestial", "Sylvan"}) clickCard("gift-options", language, true);
    EXPECT_THAT(cardsOf("gifts"), AllOf(HasSubstr("Abyssal, Celestial, Sylvan"), Not(HasSubstr("is open"))));
    clickCard("gift-options", "Sylvan", true);
    EXPECT_THAT(cardsOf("gifts"), AllOf(Not(HasSubstr("Sylvan")), HasSubstr("is open")));
}

TEST_F(Window, TheRecordIsFilteredAndSummed) {
    load(journalKeeper());
    click("mode-journal");
    click("journal-record");
    EXPECT_EQ(visible<gui::Tile>("total-gained").face().figure, "55 gp");
    click("record-coins");
    EXPECT_THAT(cardsOf("record"), AllOf(HasSubstr("Found 35 gp"), HasSubstr("Rope"), Not(HasSubstr("XP"))));
    click("total-downtime");
    EXPECT_THAT(cardsOf("record"), AllOf(HasSubstr("Work"), Not(HasSubstr("Rope"))));
}

TEST_F(Window, OneSearchCoversTheWholeJournalAndLeadsToWhatItFound) {
    load(journalKeeper());
    click("mode-journal");
    type("greywater");
    EXPECT_THAT(cardsOf("journal-results"), AllOf(HasSubstr("Bonds"), HasSubstr("The drowned mill"), HasSubstr("Ward"),
                                                  HasSubstr("Found 35 gp"), Not(HasSubstr("Odo"))));
    clickCard("journal-results", "Bonds");
    EXPECT_EQ(QApplication::focusWidget()->objectName(), "bonds");
    fill("journal-search", "pell");
    press(Qt::Key_Return);
    EXPECT_EQ(visible<QLineEdit>("note-title").text(), "Odo Pell");
    fill("journal-search", "rope");
    press(Qt::Key_Return);
    EXPECT_THAT(textOf("record-entry").toStdString(), HasSubstr("Bought Rope for 1 gp"));
}

TEST_F(Window, EveryPageFitsTheJournal) {
    load(journalKeeper());
    click("mode-journal");
    for (const char* part : {"journal-story", "journal-notes", "journal-people", "journal-gifts", "journal-record"}) {
        click(part);
        expectToFit(part);
    }
    fill("journal-search", "greywater");
    expectToFit("journal-search");
}

}  // namespace
}  // namespace sheetwright::test
