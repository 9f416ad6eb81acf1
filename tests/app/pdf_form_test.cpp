// What is typed into a fillable PDF comes back as play.

#define POINTERHOLDER_TRANSITION 4

#include <QTemporaryDir>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFAcroFormDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>

#include "files/opened.h"
#include "files/storage.h"
#include "print/pdf.h"
#include "sheetwright/building/spell_list.h"
#include "sheetwright/campaign/audit.h"
#include "support/characters.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class FilledPdf : public testing::Test {
protected:
    void exportOf(const std::vector<Character>& characters, bool pencil = false,
                  PrintLayout layout = PrintLayout::Full) {
        std::vector<Evaluation> evaluations;
        std::ranges::transform(characters, std::back_inserter(evaluations), evaluated);
        saveBytes(path, renderPdf(evaluations, {.layout = layout, .pencil = pencil, .fillable = true}));
    }

    /// Types into every text field with the caption. Of boxes with it, ticks as many as the text says.
    void fillIn(const std::map<std::string, std::string>& texts) {
        const QByteArray bytes = readBytes(path);
        QPDF pdf;
        pdf.processMemoryFile("PDF", bytes.constData(), static_cast<std::size_t>(bytes.size()));
        std::map<std::string, int> seen;
        for (QPDFFormFieldObjectHelper& field : QPDFAcroFormDocumentHelper(pdf).getFormFields()) {
            const auto text = texts.find(field.getAlternativeName());
            if (text == texts.end()) continue;
            const int position = seen[text->first]++;
            if (field.isCheckbox()) {
                field.setV(QPDFObjectHandle::newName(position < std::stoi(text->second) ? "/Yes" : "/Off"));
            } else {
                field.setV(text->second);
            }
        }
        EXPECT_EQ(seen.size(), texts.size());
        // The writer keeps the pointer.
        const QByteArray target = QFile::encodeName(path);
        QPDFWriter writer(pdf, target.constData());
        writer.setObjectStreamMode(qpdf_o_generate);
        writer.write();
    }

    [[nodiscard]] Opened opened() const { return openCharacter(path, evaluated); }
    [[nodiscard]] PlayState state() const { return opened().evaluation.character().state; }

    QTemporaryDir folder;
    QString path = folder.filePath("sheet.pdf");
};

TEST_F(FilledPdf, IsReadBackByEveryCommand) {
    saveCharacter(folder.filePath("before.sheet.json"), example("fighter"));
    exportOf({example("fighter")});
    fillIn({{"Current hit points", " 12"}, {"gp", "1,500"}, {"Temporary hit points", "some"}});
    const Outcome shown = cli({"show", path});
    EXPECT_THAT(shown.out, AllOf(HasSubstr("12 of 60 hit points"), HasSubstr("1500 gp")));
    EXPECT_THAT(shown.error, AllOf(HasSubstr("Temporary hit points"), HasSubstr("\"some\"")));
    EXPECT_THAT(cli({"check", path}).out, HasSubstr("Temporary hit points"));
    EXPECT_THAT(cli({"check", path, "--json"}).out, HasSubstr("Temporary hit points"));
    EXPECT_THAT(cli({"diff", folder.filePath("before.sheet.json"), path}).out,
                AllOf(HasSubstr("damage +48"), HasSubstr("Found 1,412 gp"), testing::Not(HasSubstr("the past"))));
}

TEST_F(FilledPdf, EveryKindOfFieldIsRead) {
    Character paladin = characterOf("human", {15, 12, 13, 8, 10, 14}, {{"paladin", 5}, {"warlock", 2}});
    paladin.experience = 23'000;
    paladin.inventory = {itemOf("arrow", false, 20)};
    paladin.purse["sp"] = 9;
    paladin.state.slotsSpent["2"] = 2;
    exportOf({paladin});
    fillIn({{"Experience", "24000"},
            {"Current hit points", "0"},
            {"Temporary hit points", "3"},
            {"Hit Dice", "6"},
            {"Successes", "1"},
            {"Failures", "2"},
            {"Short rests", "1"},
            {"Exhaustion", "1"},
            {"Level 1 slots", "3"},
            {"Level 2 slots", "1"},
            {"Pact slots, level 1", "2"},
            {"Divine Sense", "2"},
            {"Lay on Hands", "5"},
            {"sp", ""},
            {"Arrow", "14"}});
    const Opened result = opened();
    const Character& after = result.evaluation.character();
    EXPECT_THAT(result.warnings, testing::IsEmpty());
    EXPECT_EQ(after.experience, 24'000);
    EXPECT_EQ(vitalsOf(result.evaluation).status, Status::Dying);
    EXPECT_EQ(after.state.temporary, 3);
    EXPECT_EQ(after.state.hitDiceSpent, (Tally{{"d10", 5}, {"d8", 1}}));
    EXPECT_EQ(std::tuple(after.state.deathSuccesses, after.state.deathFailures), std::tuple(1, 2));
    EXPECT_EQ(std::tuple(after.state.shortRests, after.state.exhaustion), std::tuple(1, 1));
    EXPECT_EQ(after.state.slotsSpent, (Tally{{"1", 3}, {"2", 1}, {"pact", 2}}));
    EXPECT_EQ(after.state.used, (Tally{{"divine-sense", 2}, {"lay-on-hands", 20}}));
    EXPECT_EQ(copperIn(after.purse), 0);
    EXPECT_EQ(after.inventory.at(0).quantity, 14);
}

TEST_F(FilledPdf, SpellsArePreparedByTheirBoxes) {
    const Character wizard = example("wizard");
    const std::vector<ListedSpell> spells = allSpellsOf(evaluated(wizard));
    const auto inTheBook = std::ranges::find(spells, Readiness::InBook, &ListedSpell::readiness);
    ASSERT_NE(inTheBook, spells.end());
    exportOf({wizard});
    fillIn({{"Counterspell", "0"}, {inTheBook->entry->name, "1"}});
    EXPECT_THAT(opened().warnings, testing::IsEmpty());
    EXPECT_THAT(opened().evaluation.character().prepared.at("wizard"),
                AllOf(testing::Contains(inTheBook->key), testing::Not(testing::Contains("counterspell"))));
}

TEST_F(FilledPdf, ATickedPotionIsGoneEvenFromTheSummary) {
    Character fighter = humanFighter();
    fighter.inventory = {itemOf("crowbar"), itemOf("potion-of-healing", false, 3)};
    exportOf({fighter}, false, PrintLayout::Summary);
    fillIn({{"Potion of Healing", "2"}});
    const Possession potions = opened().evaluation.character().inventory.front();
    EXPECT_EQ(std::pair(potions.item, potions.quantity), std::pair(std::string("potion-of-healing"), 1));
}

TEST_F(FilledPdf, FieldsThatWereNotTouchedChangeNothing) {
    Character fighter = example("fighter");
    fighter.state.damage = 9;
    fighter.state.hitDiceSpent["d10"] = 2;
    for (const bool pencil : {false, true}) {
        exportOf({fighter}, pencil);
        EXPECT_EQ(opened().evaluation.character(), fighter);
    }
}

TEST_F(FilledPdf, ANumberThatCannotBeIsNamedAndTheRestIsRead) {
    exportOf({example("fighter")});
    fillIn({{"Current hit points", "600"}, {"gp", "-4"}, {"Experience", "500"}, {"sp", "7"}});
    EXPECT_THAT(opened().warnings, testing::SizeIs(3));
    EXPECT_EQ(state().damage, 0);
    EXPECT_EQ(opened().evaluation.character().purse, (Purse{{"gp", 88}, {"sp", 7}}));
}

TEST_F(FilledPdf, ThreeFailuresKill) {
    exportOf({example("fighter")});
    fillIn({{"Current hit points", "0"}, {"Failures", "3"}});
    EXPECT_EQ(state().fate, Fate::Dead);
}

TEST_F(FilledPdf, EachCharacterHasItsOwnFields) {
    exportOf({example("fighter"), example("wizard")});
    fillIn({{"Hit Dice", "8"}});
    const std::vector<Opened> both = openCharacters(path, evaluated);
    EXPECT_EQ(both.at(0).evaluation.character().state.hitDiceSpent, (Tally{{"d10", 7}}));
    EXPECT_EQ(both.at(1).evaluation.character().state.hitDiceSpent, (Tally{{"d6", 1}}));
}

TEST_F(FilledPdf, OneOfTheFirstReleaseIsReadToo) {
    saveBytes(path, readBytes(SOURCE_DIR "/tests/fixtures/fillable-v1.pdf"));
    const std::vector<Character> attached = loadCharacters(path);
    for (std::size_t index = 0; index < attached.size(); ++index)
        EXPECT_EQ(openCharacters(path, evaluated).at(index).evaluation.character(), attached[index]);

    fillIn({{"Current hit points", "12"}, {"gp", "500"}, {"Javelin", "1"}, {"Second Wind", "1"}, {"Exhaustion", "1"}});
    const std::vector<Opened> both = openCharacters(path, evaluated);
    const Character& fighter = both.at(0).evaluation.character();
    EXPECT_EQ(fighter.state.damage, 48);
    EXPECT_EQ(fighter.state.exhaustion, 1);
    EXPECT_EQ(fighter.state.used, (Tally{{"second-wind", 1}}));
    EXPECT_EQ(fighter.inventory.at(2).quantity, 1);
    EXPECT_EQ(fighter.purse.at("gp"), 500);
    EXPECT_EQ(vitalsOf(both.at(1).evaluation).hitPoints, 12);
    EXPECT_EQ(both.at(1).evaluation.character().state.exhaustion, 0);
}

TEST_F(FilledPdf, OneOfTheFirstReleaseForPencilAndInGermanIsReadToo) {
    saveBytes(path, readBytes(SOURCE_DIR "/tests/fixtures/fillable-pencil-de-v1.pdf"));
    fillIn({{"Aktuelle Trefferpunkte", "12"}, {"GM", "500"}});
    EXPECT_EQ(state().damage, 48);
    EXPECT_EQ(state().hitDiceSpent, (Tally{{"d10", 2}}));
    EXPECT_EQ(opened().evaluation.character().purse, (Purse{{"gp", 500}}));
}

TEST_F(FilledPdf, ObjectsThatUnpackToTooMuchAreRefused) {
    exportOf({example("fighter")});
    fillIn({{"gp", std::string(17 << 20, '1')}});
    ASSERT_LT(readBytes(path).size(), 1 << 20);
    EXPECT_THAT([&] { loadCharacter(path); }, testing::ThrowsMessage<FileError>(HasSubstr("too large")));
}

}  // namespace
}  // namespace sheetwright::test
