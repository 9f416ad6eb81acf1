// What the journal's screen rests on: notes, prompts, gifts in words and the record.

#include "sheetwright/building/gift_rows.h"
#include "sheetwright/building/notes.h"
#include "sheetwright/building/prompts.h"
#include "sheetwright/building/record.h"
#include "sheetwright/campaign/audit.h"
#include "sheetwright/campaign/excerpt.h"
#include "sheetwright/change/revision.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Notebook : public Table {
protected:
    void owe(int copper, bool settled = false) {
        Note note = newNote(file(), NoteKind::Debt, "2026-03-01");
        note.title = "Odo";
        note.text = "For the maps";
        note.copper = -copper;
        note.settled = settled;
        send(WriteNote{note});
    }
};

TEST_F(Notebook, NotesKeepTheirOwnIdsAndSurviveTheFileAndUndo) {
    owe(100);
    owe(200);
    const Character before = file();
    send(RemoveNote{before.notes[0].id});
    owe(-50);
    owe(900, true);
    ASSERT_EQ(file().notes.size(), 3U);
    EXPECT_EQ(openDebtsOf(file()).owing, 200);
    EXPECT_EQ(openDebtsOf(file()).owed, 50);
    EXPECT_EQ(readSheet(writeSheet(file())), file());
    EXPECT_EQ(Revision(file(), before).appliedTo(file()), before);
    EXPECT_EQ(refused(RemoveNote{"none"}), Cause::NotThere);
    EXPECT_EQ(refused(WriteNote{{.id = "1", .copper = 2'000'000'000}}), Cause::BadQuantity);
}

TEST_F(Notebook, NotesArePrivateAndNoAlarmForTheDM) {
    const Evaluation before = now;
    owe(100);
    EXPECT_THAT(excerptOf(now, {.details = {"notes"}}, "Rest").notes, IsEmpty());
    EXPECT_THAT(audit({before}, {now}), IsEmpty());
    EXPECT_THAT(audit({now}, {before}), IsEmpty());
}

TEST_F(Notebook, NotesWrittenByHandGetIdsAndKeepUnknownKeys) {
    const Character read = readSheet(R"({"format": "sheetwright-sheet", "version": 1, "notes": "mine",
        "notebook": [{"title": "a", "mood": 3}, {"id": "1"}, {"id": "1"}]})");
    ASSERT_EQ(read.notes.size(), 3U);
    EXPECT_THAT((std::vector{read.notes[0].id, read.notes[1].id, read.notes[2].id}), ElementsAre("2", "1", "3"));
    EXPECT_THAT(writeSheet(read), testing::AllOf(testing::HasSubstr("mood"), testing::HasSubstr("mine")));
}

TEST_F(Notebook, EveryBackgroundAsksItsOwnQuestionFirstAndGetsNoDagger) {
    const std::vector<std::string> general = promptsFor(now, "bonds");
    ASSERT_THAT(general, testing::SizeIs(1));
    for (const Entry* background : rules().list(Kind::Background)) {
        edit([&](Character& character) { character.background = background->id; });
        EXPECT_THAT(promptsFor(now, "bonds"), ElementsAre(testing::Ne(general[0]), general[0])) << background->id;
        EXPECT_EQ(background->change(), "");
    }
}

TEST_F(Notebook, EveryKindOfGiftIsReadBackAsItWasGiven) {
    using enum GiftKind;
    for (const GiftKind kind : {Modifier, Score, Feat, Proficiency, Spell, Resistance}) {
        const std::string subject = giftSubjectsOf(now, kind).back().id;
        send(GiveGift{.kind = kind, .subject = subject, .amount = -2, .label = "Boon"});
        const GiftEffect effect = giftRowsOf(now).back().effects.at(0);
        EXPECT_EQ(effect.kind, kind);
        EXPECT_EQ(effect.subject.id, subject);
        EXPECT_EQ(effect.amount, hasAmount(kind) ? -2 : 0);
    }
}

TEST_F(Notebook, AGiftWithAConditionIsNotTakenForAPlainOne) {
    edit([](Character& character) {
        character.changes.emplace_back().effects = R"([{"stat":"armor_class","add":1,"when":{"wearing":"shield"}}])";
    });
    EXPECT_EQ(giftRowsOf(now).at(0).effects.at(0).kind, GiftKind::TextOnly);
}

TEST_F(Notebook, AnEntryOfTheRecordHasEveryTopicThatItTouches) {
    using enum RecordTopic;
    EXPECT_THAT(topicsOf({.type = "find", .copper = 5}), ElementsAre(Coins));
    EXPECT_THAT(topicsOf({.type = "buy", .what = "Rope", .copper = -100}), ElementsAre(Items, Coins));
    EXPECT_THAT(topicsOf({.type = "level"}), ElementsAre(Experience));
    EXPECT_THAT(topicsOf({.type = "downtime", .copper = 5}), ElementsAre(Downtime, Coins));
    EXPECT_THAT(topicsOf({.type = "fight", .amounts = {{"item:arrow", -2}}}), ElementsAre(Play, Items));
}

}  // namespace
}  // namespace sheetwright::test
