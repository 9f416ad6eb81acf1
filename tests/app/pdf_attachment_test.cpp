// A PDF's attachment holds nothing private that its pages do not show, and still gives their numbers.

#include <QTemporaryDir>

#include "cli/json_sheet.h"
#include "files/checked.h"
#include "files/pdf_attachments.h"
#include "files/storage.h"
#include "print/attachment.h"
#include "print/pdf.h"
#include "sheetwright/campaign/audit.h"
#include "support/characters.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string attachmentText(const Character& character, const PrintOptions& options = {}) {
    return print::attachmentOf(evaluated(character), options).toStdString();
}

std::vector<PrintOptions> everyWayToPrint() {
    std::vector<PrintOptions> ways{
        {}, {.layout = PrintLayout::Compact}, {.layout = PrintLayout::Summary}, {.layout = PrintLayout::Cards}};
    for (const PrintPart part : {PrintPart::Features, PrintPart::Spells, PrintPart::Inventory, PrintPart::Companions})
        ways.push_back({.omitted = {part}});
    return ways;
}

Character withSecrets(Character character) {
    const OtherKeys unknown{{"aside", R"("SECRET")"}};
    character.journal.push_back({.type = "find", .copper = 4321, .note = "SECRET", .other = unknown});
    character.planned.emplace_back().classId = "warlock";
    character.details["phone"] = "SECRET";
    character.campaign = {
        .id = "SECRET", .name = "SECRET", .packs = {}, .banned = {}, .settings = {}, .other = unknown};
    character.other = character.state.other = character.levels.at(0).other = character.inventory.at(0).other = unknown;
    character.state.projects.push_back({.activity = "crafting", .item = "SECRET"});
    return character;
}

TEST(Attachment, IsTheWholeSheetWhereAllIsPrinted) {
    EXPECT_EQ(readSheet(attachmentText(example("bard"))), example("bard"));
}

TEST(Attachment, HasNoPlanNotesOrUnprintedKeysButTheJournalsAmounts) {
    for (const PrintOptions& options : everyWayToPrint()) {
        const std::string text = attachmentText(withSecrets(example("fighter")), options);
        EXPECT_THAT(text, Not(AnyOf(HasSubstr("SECRET"), HasSubstr("warlock"))));
        EXPECT_EQ(readSheet(text).journal.at(0).copper, 4321);
    }
}

TEST(Attachment, HasNothingOfASectionLeftOutThatNoNumberNeeds) {
    Character fighter = example("fighter");
    fighter.journal.push_back({.type = "find", .what = "Dice set", .amounts = {{"item:dice-set", 1}}});
    fighter.inventory.at(1).description = "Stolen";
    EXPECT_THAT(attachmentText(fighter, {.omitted = {PrintPart::Inventory, PrintPart::Story, PrintPart::Notes}}),
                Not(AnyOf(HasSubstr("Pay book"), HasSubstr("ice set"), HasSubstr("dice-set\": 1"), HasSubstr("potion"),
                          HasSubstr("Stolen"), HasSubstr("purse"))));
    const Character wizard = example("wizard");
    EXPECT_THAT(attachmentText(wizard, {.omitted = {PrintPart::Notes}}), Not(HasSubstr("\"notes\"")));
    EXPECT_THAT(attachmentText(wizard, {.omitted = {PrintPart::Story}}), Not(HasSubstr("backstory")));
    EXPECT_THAT(readSheet(attachmentText(wizard, {.omitted = {PrintPart::Spells}})).prepared.at("wizard"),
                Not(testing::Contains("counterspell")));
}

TEST(Attachment, GivesTheSameNumbersAndVerdictAndIsNoEditOfThePast) {
    for (const Entry* ofClass : rules().list(Kind::Class)) {
        const Evaluation whole = evaluated(withSecrets(example(ofClass->id)));
        for (const PrintOptions& options : everyWayToPrint()) {
            SCOPED_TRACE(ofClass->id);
            const Evaluation copy = evaluated(readSheet(attachmentText(whole.character(), options)));
            const auto numbersOf = [](const Evaluation& character) {
                QJsonObject json =
                    QJsonDocument::fromJson(sheetwright::cli::sheetAsJson(character, character).c_str()).object();
                for (const char* list : {"purse", "spells", "rituals", "companions"}) json.remove(list);
                QJsonObject state = json["state"].toObject();
                state.remove("allies");
                json["state"] = state;
                return QJsonDocument(json).toJson().toStdString();
            };
            EXPECT_EQ(numbersOf(copy), numbersOf(whole));
            EXPECT_FALSE(copiesDiffer({.file = "a.sheet.json", .evaluation = whole},
                                      {.file = "a.pdf", .evaluation = copy, .pages = Pages::Agree}));
            const Version printed{.judged = copy, .pages = Pages::Agree};
            for (const auto& findings : {audit({whole}, printed), audit(printed, {whole})}) {
                for (const Finding& finding : findings) EXPECT_FALSE(finding.isUnexplained()) << finding.key;
            }
        }
    }
}

TEST(Attachment, KeepsAFaultInEquipmentThatIsLeftOut) {
    Character fighter = example("fighter");
    fighter.inventory.push_back(itemOf("no-such-thing"));
    EXPECT_FALSE(evaluated(readSheet(attachmentText(fighter, {.omitted = {PrintPart::Inventory}}))).sheet().legal());
}

TEST(Attachment, CanBeLeftOut) {
    const QTemporaryDir folder;
    saveBytes(folder.filePath("a.pdf"), renderPdf({evaluated(example("bard"))}, {.attach = false}));
    EXPECT_THROW(loadCharacter(folder.filePath("a.pdf")), ForeignPdf);
}

TEST(Attachment, AnUnidentifiedItemGivesNothingAwayAnywhere) {
    Character fighter = example("fighter");
    const auto add = [&](const char* name, const char* item, const char* magic) {
        Possession& found = fighter.inventory.emplace_back(itemOf(item, true));
        found.name = name;
        found.magic = magic;
        found.unidentified = found.attuned = true;
    };
    add("Odd axe", "greataxe", "berserker-axe");
    add("", "longsword", "weapon-2");
    add("Odd stick", "wand-of-fireballs", "");
    fighter.journal.push_back(
        {.type = "find", .what = "Wand of Fireballs", .amounts = {{"item:wand-of-fireballs", 1}}});
    const QTemporaryDir folder;
    const QString sheet = folder.filePath("a.sheet.json");
    const QString pdf = folder.filePath("a.pdf");
    saveCharacter(sheet, fighter);
    ASSERT_EQ(cli({"pdf", sheet, "-o", pdf}).status, 0);
    const std::string shown = cli({"show", sheet, "--explain"}).out;
    EXPECT_THAT(shown, testing::AllOf(HasSubstr("Odd axe"), HasSubstr("Found Odd stick"), HasSubstr("60 of 60")));
    for (const std::string& text : {shown, cli({"show", sheet, "--json", "--explain"}).out, cli({"check", sheet}).out,
                                    textOfPdf(pdf), attachedSheets(pdf, 1 << 20).at(0)}) {
        for (const char* secret : {"berserker", "curse", "fireball", "weapon-2", "sword +2", "+2 to hit and damage"})
            EXPECT_FALSE(qs(text).contains(secret, Qt::CaseInsensitive)) << secret;
    }
    EXPECT_EQ(cli({"show", pdf, "--json"}).out, cli({"show", sheet, "--json"}).out);
    EXPECT_THAT(cli({"diff", sheet, pdf}).out, HasSubstr("Nothing has changed"));
}

}  // namespace
}  // namespace sheetwright::test
