#include "print/pdf.h"

#include <QPrinter>
#include <QRegularExpression>
#include <QTemporaryDir>

#include "files/pack_library.h"
#include "files/storage.h"
#include "sheetwright/generator/generator.h"
#include "support/characters.h"
#include "support/programs.h"
#include "wording/wording.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;

std::string withoutSpaces(std::string text) {
    std::erase(text, ' ');
    return text;
}

/// Headings and footers may interrupt a text, so its words must appear in order rather than in one run.
bool appearsIn(const std::string& all, const std::string& title, const std::string& text) {
    std::size_t at = 0;
    // A page may also end after a slash.
    const QStringList words = qs(title + " " + text).replace('/', "/ ").simplified().split(' ');
    for (const QString& word : words) at = at == std::string::npos ? at : all.find(word.toStdString(), at);
    return at != std::string::npos;
}

class Pdf : public testing::Test {
protected:
    std::string printed(const Evaluation& evaluation, const PrintOptions& options = {.paper = QPageSize::A4}) {
        saveBytes(path, renderPdf({evaluation}, options));
        return textOfPdf(path);
    }

    /// Every word's box, page by page, in points.
    [[nodiscard]] QList<QList<QRectF>> wordBoxes() const {
        static const QRegularExpression word(
            R"re(xMin="([-\d.]+)" yMin="([-\d.]+)" xMax="([-\d.]+)" yMax="([-\d.]+)")re");
        QList<QList<QRectF>> pages;
        for (const QString& page :
             QString::fromStdString(runProgram("pdftotext", {"-bbox", path, "-"}).out).split("<page ").mid(1)) {
            QList<QRectF>& boxes = pages.emplace_back();
            for (const auto& match : word.globalMatch(page)) {
                boxes << QRectF(QPointF(match.captured(1).toDouble(), match.captured(2).toDouble()),
                                QPointF(match.captured(3).toDouble(), match.captured(4).toDouble()));
            }
        }
        return pages;
    }

    void expectWordsApartAndOnThePaper(QPageSize::PageSizeId paper) const {
        const QRectF printable = QPageSize(paper).rect(QPageSize::Point).adjusted(18, 18, -18, -18);
        for (QList<QRectF> boxes : wordBoxes()) {
            for (QRectF& box : boxes) {
                EXPECT_TRUE(printable.contains(box)) << box.x() << ", " << box.y();
                // A box includes the font's generous line spacing; the letters are in its middle.
                box.adjust(0.3, box.height() * 0.3, -0.3, -box.height() * 0.3);
            }
            std::ranges::sort(boxes, {}, &QRectF::top);
            for (qsizetype one = 0; one < boxes.size(); ++one) {
                for (qsizetype other = one + 1; other < boxes.size() && boxes[other].top() < boxes[one].bottom();
                     ++other) {
                    if (boxes[one].intersects(boxes[other]))
                        ADD_FAILURE() << "words overlap at " << boxes[one].x() << ", " << boxes[one].y();
                }
            }
        }
    }

    void expectWhole(const Evaluation& evaluation, QPageSize::PageSizeId paper) {
        const std::string text = withoutSpaces(printed(evaluation, {.paper = paper}));
        const Sheet& sheet = evaluation.sheet();
        for (const FeatureLine& feature : sheet.features)
            EXPECT_TRUE(appearsIn(text, feature.entry->name, feature.text)) << feature.entry->id;
        for (const SpellLine& spell : sheet.spells)
            EXPECT_TRUE(appearsIn(text, spell.entry->name, spell.text)) << spell.entry->id;
        for (const ItemLine& item : sheet.items)
            EXPECT_TRUE(appearsIn(text, "", item.name + " " + item.text)) << item.name;
        for (const AttackLine& attack : sheet.attacks)
            EXPECT_TRUE(appearsIn(text, attack.name.substr(attack.name.rfind(':') + 1), "")) << attack.name;
        expectWordsApartAndOnThePaper(paper);
        EXPECT_EQ(runProgram("qpdf", {"--check", path}).status, 0);
    }

    QTemporaryDir folder;
    QString path = folder.filePath("sheet.pdf");
};

TEST_F(Pdf, LosesNoWordOfSixtyCharacters) {
    for (std::uint64_t seed = 0; seed < 60 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const int level = static_cast<int>(seed % maxLevel) + 1;
        expectWhole(evaluated(randomCharacter(
                        rules(), {.seed = seed, .level = level, .multiclass = level > 1 && seed % 3 == 0})),
                    seed / maxLevel % 2 == 0 ? QPageSize::A4 : QPageSize::Letter);
    }
}

TEST_F(Pdf, LosesNoWordOfAnExtremeCharacter) {
    Character character = randomCharacter(rules(), {.seed = 3, .level = 20, .classId = "wizard"});
    character.name = QString("Abcdefghi ").repeated(20).toStdString();
    for (int word = 0; word < 5000; ++word) character.details["backstory"] += "saga" + std::to_string(word) + " ";
    for (const Entry* item : rules().list(Kind::MagicItem)) {
        if (character.inventory.size() < 300) character.inventory.push_back(itemOf(item->id));
    }
    for (const std::string& spell : offered(evaluated(character), "/copied/wizard"))
        character.copied["wizard"].push_back(spell);
    const Evaluation evaluation = evaluated(character);
    ASSERT_GT(evaluation.sheet().spells.size(), 260);
    expectWhole(evaluation, QPageSize::Letter);
    EXPECT_EQ(qs(textOfPdf(path)).count("saga"), 5000);
}

TEST_F(Pdf, APackIsPrintedWithItsContents) {
    Character character = humanFighter();
    character.inventory = {itemOf("burglars-pack")};
    EXPECT_THAT(printed(evaluated(character)), HasSubstr("Crowbar"));
}

TEST_F(Pdf, WhatIsUsedUpHasNoLine) {
    Character character = humanFighter();
    character.inventory = {itemOf("potion-of-healing"), itemOf("crowbar")};
    character.inventory.front().quantity = 0;
    EXPECT_THAT(printed(evaluated(character)), testing::AllOf(HasSubstr("Crowbar"), testing::Not(HasSubstr("Potion"))));
}

TEST_F(Pdf, TheOtherLayoutsKeepToThePage) {
    const Evaluation caster = evaluated(loadCharacter(SOURCE_DIR "/tests/fixtures/caster-v1.sheet.json"));
    for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
        printed(caster, {.paper = paper, .layout = PrintLayout::Summary});
        EXPECT_EQ(wordBoxes().size(), 1);
        expectWordsApartAndOnThePaper(paper);
        const std::string cards = withoutSpaces(printed(caster, {.paper = paper, .layout = PrintLayout::Cards}));
        for (const SpellLine& spell : caster.sheet().spells)
            EXPECT_TRUE(appearsIn(cards, spell.entry->name, spell.text)) << spell.entry->id;
        expectWordsApartAndOnThePaper(paper);
        printed(evaluated({}), {.paper = paper, .layout = PrintLayout::Blank});
        EXPECT_EQ(wordBoxes().size(), 2);
    }
}

TEST_F(Pdf, NumbersThatChangeAreLeftEmptyOrMadeFields) {
    Character character = humanFighter(5);
    character.state.damage = 7;
    character.purse["gp"] = 4321;
    EXPECT_THAT(printed(evaluated(character)), testing::AllOf(HasSubstr("of 44 37"), HasSubstr("4321")));
    EXPECT_THAT(printed(evaluated(character), {.pencil = true}),
                testing::Not(testing::AnyOf(HasSubstr("of 44 37"), HasSubstr("4321"))));
    printed(evaluated(character), {.fillable = true});
    EXPECT_EQ(runProgram("qpdf", {"--check", path}).status, 0);
    EXPECT_THAT(runProgram("qpdf", {"--json", "--json-key=acroform", path}).out,
                testing::AllOf(HasSubstr("Current hit points"), HasSubstr("u:37"), HasSubstr("/Btn")));
}

TEST_F(Pdf, ALongNumberStaysWhole) {
    Character character = humanFighter();
    character.inventory = {itemOf("arrow", false, 12'000), itemOf("candle", false, 123'456'789)};
    character.purse["gp"] = 999'999'999;
    for (const bool fillable : {false, true}) {
        EXPECT_THAT(printed(evaluated(character), {.fillable = fillable}),
                    testing::AllOf(HasSubstr("12000"), HasSubstr("123456789"), HasSubstr("999999999")));
    }
}

TEST_F(Pdf, AFieldsValueStandsWhereThePlainOneDoes) {
    Character character = humanFighter(5);
    character.state.damage = 7;
    const auto middleOfHitPoints = [&](bool fillable) {
        printed(evaluated(character), {.fillable = fillable});
        static const QRegularExpression word(R"re(xMin="([\d.]+)"[^>]*xMax="([\d.]+)"[^>]*>37<)re");
        const auto match = word.match(qs(runProgram("pdftotext", {"-bbox", path, "-"}).out));
        EXPECT_TRUE(match.hasMatch());
        return (match.captured(1).toDouble() + match.captured(2).toDouble()) / 2;
    };
    EXPECT_NEAR(middleOfHitPoints(true), middleOfHitPoints(false), 1);
}

TEST_F(Pdf, ArabicLettersAreJoined) {
    // Joined, these letters take about half the room that they do alone.
    const auto widthOf = [&](const QString& name) {
        Character character = humanFighter();
        character.name = name.toStdString();
        printed(evaluated(character));
        return std::ranges::max(wordBoxes().front(), {}, &QRectF::height).width();
    };
    EXPECT_LT(widthOf(QString("ب").repeated(10)), widthOf("ب") * 6);
}

TEST_F(Pdf, AnEndlessWordLosesNoLetter) {
    Character character = humanFighter();
    character.details["notes"] = std::string(20'000, 'Z');
    EXPECT_EQ(qs(printed(evaluated(character))).count('Z'), 20'000);
    expectWordsApartAndOnThePaper(QPageSize::A4);
}

TEST_F(Pdf, PagesFitThePrintersPaperAndAFailureIsReported) {
    QPrinter printer(QPrinter::HighResolution);
    printer.setOutputFileName(path);
    printer.setFullPage(true);
    printer.setPageSize(QPageSize(QPageSize::A5));
    const Printout fighter({evaluated(example("fighter"))}, {.paper = QPageSize::A4});
    fighter.printOn(printer);
    EXPECT_THAT(textOfPdf(path), testing::AllOf(HasSubstr("Initiative"), HasSubstr("page 1 of")));
    printer.setOutputFileName(folder.filePath("missing/a.pdf"));
    EXPECT_THROW(fighter.printOn(printer), PrintError);
}

TEST_F(Pdf, ConditionsExhaustionAndDeathAreNamedWithTheSameNumbersEverywhere) {
    const QString sheet = folder.filePath("a.sheet.json");
    const auto expectEverywhere = [&](const Character& character, const char* words, const char* inShow,
                                      const char* onPaper) {
        saveCharacter(sheet, character);
        EXPECT_THAT(qs(cli({"show", sheet}).out).simplified().toStdString(),
                    testing::AllOf(HasSubstr(words), HasSubstr(inShow)));
        for (const char* command : {"pdf", "party"}) {
            cli({command, sheet, "-o", path});
            EXPECT_THAT(textOfPdf(path), testing::AllOf(HasSubstr(words), testing::ContainsRegex(onPaper))) << command;
        }
    };
    Character character = example("fighter");
    character.state.conditions = {"petrified"};
    expectEverywhere(character, "Petrified", "peed 30", "Speed 30");
    character.state = {};
    character.state.exhaustion = 4;
    expectEverywhere(character, "Exhaustion 4", "peed 10", "Speed 10");
    character.state = {};
    character.state.fate = Fate::Dead;
    expectEverywhere(character, "Dead", "Now Dead", "of 60 0| 0/60");
}

TEST_F(Pdf, WarnsOfACharacterThatNoFontHas) {
    Character character = humanFighter();
    character.name = "Жанна 火";
    EXPECT_EQ(fontWarning({evaluated(character)}), "");
    character.name = "\U00012000";
    EXPECT_THAT(fontWarning({evaluated(character)}).toStdString(), HasSubstr("U+12000"));
}

TEST_F(Pdf, ThePartyOverviewIsOnePage) {
    std::vector<Evaluation> party;
    for (const char* classId : {"fighter", "wizard", "cleric", "rogue", "bard", "druid", "monk", "paladin"})
        party.push_back(evaluated(example(classId)));
    saveBytes(path, renderPdf(Handouts::party(party), QPageSize::Letter));
    EXPECT_EQ(wordBoxes().size(), 1);
    EXPECT_THAT(textOfPdf(path), testing::AllOf(HasSubstr("Kethra Dunmarrow"), HasSubstr("Exhaustion"),
                                                testing::Not(HasSubstr("Languages that nobody has"))));
    expectWordsApartAndOnThePaper(QPageSize::Letter);
}

/// Run once in each language.
class Translated : public Pdf {};

TEST_F(Translated, TheSheetFitsAndTheFileIsTheSame) {
    const QString language = qEnvironmentVariable("SHEETWRIGHT_LANGUAGE", "en");
    PackLibrary library({}, language);
    const std::map<QString, std::string> strength{{"en", "Strength"}, {"de", "Stärke"}, {"fr", "Force"}};
    const std::map<QString, std::string> skills{{"en", "Skills"}, {"de", "Fertigkeiten"}, {"fr", "Compétences"}};
    const Evaluation caster = library.evaluate(loadCharacter(SOURCE_DIR "/tests/fixtures/caster-v1.sheet.json"));
    expectWhole(caster, QPageSize::A4);
    EXPECT_THAT(textOfPdf(path), testing::AllOf(HasSubstr(strength.at(language)), HasSubstr(skills.at(language))));
    const Wishes wishes{.seed = 5, .level = 6, .multiclass = true};
    EXPECT_EQ(writeSheet(randomCharacter(library.rulebook(), wishes)), writeSheet(randomCharacter(rules(), wishes)));
    library.rulebook({"variant-conditions"});
    EXPECT_THAT(library.takeFaults(), testing::IsEmpty());
}

TEST_F(Translated, AFileErrorNamesItsCause) {
    const std::map<QString, std::string> wholeNumber{
        {"en", "a whole number"}, {"de", "eine ganze Zahl"}, {"fr", "un nombre entier"}};
    const QString file = folder.filePath("odd.sheet.json");
    saveBytes(file, R"({"format": "sheetwright-sheet", "version": 1.5})");
    EXPECT_THAT([&] { loadCharacter(file); }, testing::ThrowsMessage<FileError>(HasSubstr(
                                                  wholeNumber.at(qEnvironmentVariable("SHEETWRIGHT_LANGUAGE", "en")))));
}

TEST_F(Pdf, HasBookmarksForEachCharacterAndSection) {
    saveBytes(path, renderPdf({evaluated(example("fighter")), evaluated(example("wizard"))}, {}));
    EXPECT_THAT(runProgram("qpdf", {"--json", "--json-key=outlines", path}).out,
                testing::AllOf(HasSubstr("Kethra Dunmarrow"), HasSubstr("Spells in full"), HasSubstr("Gear")));
}

TEST_F(Pdf, TheCommandLineChoosesCards) {
    const QString sheet = SOURCE_DIR "/resources/examples/paladin.sheet.json";
    ASSERT_EQ(cli({"pdf", sheet, "-o", path, "--cards", "Bless, items"}).status, 0);
    EXPECT_THAT(textOfPdf(path), testing::AllOf(HasSubstr("Bless"), HasSubstr("Potion of Healing"),
                                                testing::Not(HasSubstr("Fire Bolt"))));
    const Outcome refused = cli({"pdf", sheet, "-o", path, "--cards", "wish"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.error, HasSubstr("wish"));
}

TEST_F(Pdf, ALevelOneFighterFitsOnTwoPages) {
    printed(evaluated(randomCharacter(rules(), {.seed = 1, .classId = "fighter"})), {.paper = QPageSize::Letter});
    EXPECT_THAT(wordBoxes().size(), testing::AnyOf(1, 2));
}

TEST_F(Pdf, UsersTextStaysTextInAnyScriptAndAtAnyLength) {
    Character character = humanFighter();
    character.name = "<b>Zoë</b> Жанна 火 office %1";
    for (int word = 0; word < 3000; ++word) character.details["backstory"] += "saga" + std::to_string(word) + " ";
    Possession junk;
    junk.name = character.details["backstory"];
    character.inventory = {junk};
    const std::string text = printed(evaluated(character));
    EXPECT_THAT(text, HasSubstr(character.name));
    EXPECT_EQ(qs(text).count("saga"), 6000);
    expectWordsApartAndOnThePaper(QPageSize::A4);
}

TEST_F(Pdf, AnIllegalCharacterPrintsAndSaysSo) {
    EXPECT_THAT(printed(evaluated(characterOf("human", {15, 14, 13, 10, 12, 8}, {{"fighter"}, {"druid"}}))),
                HasSubstr("Not legal, and unfinished. Druid: needs Wisdom 15"));
}

}  // namespace
}  // namespace sheetwright::test
