#include "print/pdf.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include "files/storage.h"
#include "sheetwright/generator.h"
#include "support/characters.h"
#include "support/programs.h"
#include "wording/wording.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;

class Pdf : public testing::Test {
protected:
    std::string printed(const Evaluation& evaluation, QPageSize::PageSizeId paper = QPageSize::A4) {
        saveBytes(path, renderPdf({evaluation}, paper));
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
            for (const QRectF& box : boxes) {
                EXPECT_EQ(std::ranges::count_if(boxes, [&](const QRectF& other) { return other.intersects(box); }), 1)
                    << box.x() << ", " << box.y();
            }
        }
    }

    QTemporaryDir folder;
    QString path = folder.filePath("sheet.pdf");
};

/// Headings and footers may interrupt a text, so its letters must appear in order rather than in one run.
bool appearsIn(const std::string& page, const std::string& title, const std::string& text) {
    const QString all = qs(page).remove(' ');
    const QStringList words = qs(text).split(' ', Qt::SkipEmptyParts);
    qsizetype at = all.indexOf(qs(title).remove(' '));
    for (const QString& word : words) at = at < 0 ? at : all.indexOf(word, at);
    return at >= 0;
}

TEST_F(Pdf, LosesNoWordOfAHighLevelCharacterOnEitherPaper) {
    for (const auto& [archetype, paper] : {std::pair{"school-of-evocation", QPageSize::A4},
                                           {"circle-of-the-moon", QPageSize::Letter},
                                           {"battle-master", QPageSize::Letter},
                                           {"wild-magic", QPageSize::A4}}) {
        SCOPED_TRACE(archetype);
        const Evaluation evaluation =
            evaluated(randomCharacter(rules(), {.seed = 2, .level = 20, .archetype = archetype, .multiclass = true}));
        const std::string text = printed(evaluation, paper);
        for (const FeatureLine& feature : evaluation.sheet().features)
            EXPECT_TRUE(appearsIn(text, feature.entry->name, feature.text)) << feature.entry->id;
        for (const SpellLine& spell : evaluation.sheet().spells)
            EXPECT_TRUE(appearsIn(text, spell.entry->name, spell.text)) << spell.entry->id;
        for (const AttackLine& attack : evaluation.sheet().attacks)
            EXPECT_TRUE(appearsIn(text, attack.name, Wording::damage(attack).toStdString()));
        expectWordsApartAndOnThePaper(paper);
    }
}

TEST_F(Pdf, ALevelOneFighterFitsOnTwoPages) {
    printed(evaluated(randomCharacter(rules(), {.seed = 1, .classId = "fighter"})), QPageSize::Letter);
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
