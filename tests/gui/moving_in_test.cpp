// A table moves in: the standard game, import, conversion and export, in the window.

#include <QClipboard>

#include "files/storage.h"
#include "gui/window/mode_bar.h"
#include "gui/window_driver.h"
#include "sheetwright/building/details.h"
#include "sheetwright/generator/generator.h"
#include "sheetwright/play/harm.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class MovingIn : public Window {
protected:
    static void picture(QWidget& dialog, const QString& name) {
        const QString into = qEnvironmentVariable("SHEETWRIGHT_SCREENSHOTS");
        if (!into.isEmpty()) dialog.grab().save(into + "/" + name + ".png");
    }

    static std::string wordsIn(const QWidget& dialog) {
        QStringList words;
        for (const QLabel* label : dialog.findChildren<QLabel*>()) words << label->text();
        return words.join('\n').toStdString();
    }

    void importAndKeep(const QString& file) {
        withDialog([&] { drop({SOURCE_DIR "/tests/fuzz/imports/" + file}); },
                   [&](QWidget& report) {
                       picture(report, "import-report");
                       reported = wordsIn(report);
                       click("keep-standard", &report);
                   });
    }

    std::string reported;
};

TEST_F(MovingIn, TheStartPageOffersTheStandardGameWithItsThreeWaysToScores) {
    select("start-game", "Standard rules");
    clickCard("classes", "Fighter");
    click("guide-me");
    EXPECT_THAT(document().character().packs, ElementsAre("base"));
    window.currentEditor()->goToStep(Step::Abilities);
    click("point-buy");
    EXPECT_FALSE(visible("raise-cha").isEnabled());
    click("lower-str");
    EXPECT_EQ(visible<QLabel>("score-method").text(), "2 of 27 points left");
    expectToFit("point-buy");
    click("rolled-scores");
    click("roll-scores");
    EXPECT_TRUE(sheet().legal());
    EXPECT_EQ(document().character().journal.back().type, "scores");
    click("standard-array");
    EXPECT_EQ(std::ranges::max(document().character().abilities.value_or(ByAbility<int>{}).values), 15);
}

TEST_F(MovingIn, ADroppedFileIsReportedConvertedChangedAndPrinted) {
    importAndKeep("aurora/sorcerer.dnd5e");
    EXPECT_THAT(reported, HasSubstr("Moth Light"));
    EXPECT_THAT(reported, HasSubstr("Zoë <b>Ash, from Aurora"));
    const gui::Document& old = document();
    EXPECT_TRUE(old.modified());
    document().send({}, Rename{"Zoë Ash"});

    withDialog([&] { command("convert"); },
               [&](QWidget& dialog) {
                   picture(dialog, "conversion");
                   EXPECT_THAT(wordsIn(dialog), HasSubstr("The Hexblade"));
                   const auto fields = dialog.findChildren<QComboBox*>();
                   const auto patron = std::ranges::find_if(fields, [](const QComboBox* field) {
                       return field->accessibleDescription().contains("The Hexblade →");
                   });
                   ASSERT_NE(patron, fields.end());
                   (*patron)->showPopup();
                   (*patron)->hidePopup();
                   (*patron)->setCurrentIndex((*patron)->findText("The Archfey"));
                   Q_EMIT(*patron)->activated((*patron)->currentIndex());
                   EXPECT_TRUE(QTest::qWaitFor(
                       [&] { return visible<QLabel>("converted", &dialog).text().contains("Archfey"); }));
                   click("accept-conversion", &dialog);
               });
    EXPECT_NE(&document(), &old);
    EXPECT_THAT(old.character().packs, ElementsAre("base"));
    EXPECT_THAT(document().character().packs, ElementsAre("companion"));
    EXPECT_TRUE(sheet().legal() && sheet().complete);

    const QString pdf = folder.filePath("zoe.pdf");
    withDialog([&] { command("export"); }, [&](QWidget& dialog) { chooseFile(dialog, pdf); });
    EXPECT_THAT(textOfPdf(pdf), HasSubstr("Archfey"));
}

TEST_F(MovingIn, ACharacterGoesOnToFoundryAndToAChat) {
    importAndKeep("foundry/ranger.json");
    command("copy-as-text");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("Longbow +9, 1d8+5 piercing"));
    const QString actor = folder.filePath("wren.foundry.json");
    withDialog([&] { command("export-foundry"); }, [&](QWidget& dialog) { chooseFile(dialog, actor); });
    EXPECT_THAT(readText(actor), HasSubstr(R"("identifier": "wood-elf")"));
}

TEST_F(MovingIn, EveryModeServesAStandardCharacter) {
    Wishes wishes{.seed = 3, .level = 9, .classId = "warlock", .archetype = "the-hexblade"};
    wishes.campaign.packs = {"base"};
    load(randomCharacter(library.rulebook({"base"}), wishes));
    for (const gui::Mode mode : gui::allModes) {
        window.currentEditor()->goTo(mode);
        screenshot(QString("standard-%1").arg(static_cast<int>(mode)));
    }
    window.currentEditor()->goTo(gui::Mode::Play);
    document().send("", TakeDamage{.amount = 20});
    withDialog([&] { click("long-rest"); },
               [&](QWidget& dialog) {
                   picture(dialog, "standard-long-rest");
                   click("rest", &dialog);
               });
    EXPECT_EQ(document().character().state.damage, 0);
}

}  // namespace
}  // namespace sheetwright::test
