#include <gmock/gmock.h>

#include <QLabel>

#include "files/portrait.h"
#include "gui/kit/chip.h"
#include "gui/start/recent_files.h"
#include "gui/window_driver.h"

namespace sheetwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Campaign sundayCampaign() {
    Campaign campaign;
    campaign.name = "Sundays";
    campaign.packs = {"companion"};
    campaign.levelCap = 6;
    campaign.banned = {"class:wizard", "archetype:assassin"};
    return campaign;
}

TEST_F(Window, FiveClicksMakeACharacterToPlay) {
    clickCard("classes", "Rogue");
    click("swashbuckler");
    select("start-level", "6");
    click("build-for-me");
    ASSERT_NE(window.currentEditor(), nullptr);
    EXPECT_EQ(window.currentEditor()->mode(), gui::Mode::Play);
    EXPECT_THAT(problemsOf(document().evaluation()), IsEmpty());
    EXPECT_TRUE(sheet().complete);
    EXPECT_EQ(sheet().level, 6);
    EXPECT_EQ(sheet().classes.at(0).archetype->key, "swashbuckler");
    EXPECT_NE(document().character().name, "");
    EXPECT_NE(document().character().id, "");
    EXPECT_TRUE(document().modified());
}

TEST_F(Window, WithNoClassChosenAnyIsBuilt) {
    select("start-level", "3");
    EXPECT_FALSE(visible("guide-me").isEnabled());
    click("build-for-me");
    ASSERT_NE(window.currentEditor(), nullptr);
    EXPECT_TRUE(sheet().legal() && sheet().complete);
    EXPECT_EQ(sheet().level, 3);
}

TEST_F(Window, AnArchetypeIsFoundAndBegunByKeys) {
    type("swashbuckler");
    EXPECT_TRUE(visible<gui::Chip>("swashbuckler").isChecked());
    press(Qt::Key_Return);
    press(Qt::Key_Return);
    ASSERT_NE(window.currentEditor(), nullptr);
    EXPECT_EQ(window.currentEditor()->mode(), gui::Mode::Build);
    EXPECT_EQ(sheet().level, 1);
    EXPECT_EQ(document().character().race, "");
    EXPECT_EQ(sheet().abilities[Ability::Dex].score.total(), 15);
    EXPECT_EQ(document().evaluation().plan().sheet().classes.at(0).archetype->key, "swashbuckler");
}

TEST_F(Window, TheStartPageFindsClassesByAWord) {
    type("healer");
    EXPECT_THAT(cardsOf("classes"), AllOf(HasSubstr("Cleric"), Not(HasSubstr("Barbarian"))));
    EXPECT_THAT(cardsOf("classes"), testing::StartsWith("Cleric"));
    fill("start-search", "rogue");
    EXPECT_TRUE(visible<gui::Chip>("any-archetype").isChecked());
    EXPECT_THAT(visible<QLabel>("start-line").text().toStdString(), HasSubstr("Wants Dexterity"));
}

TEST_F(Window, AClassIsShownWithTheNumbersThatItWouldBeginWith) {
    window.resize(1366, 800);
    clickCard("classes", "Cleric");
    select("start-level", "5");
    // 8, proficiency 3, and 2 for the array's Wisdom of 15.
    EXPECT_THAT(textOf("start-rule").toStdString(), HasSubstr("DC 13"));
}

TEST_F(Window, ACampaignsBansAndCapHoldFromTheStart) {
    saveCampaign(folder.filePath("sundays.json"), sundayCampaign());
    select("start-level", "9");
    withDialog(
        [&] {
            visible("start-campaign").setFocus();
            press(Qt::Key_Down);
        },
        [&](QWidget& dialog) { chooseFile(dialog, folder.filePath("sundays.json")); });
    EXPECT_EQ(visible<QComboBox>("start-campaign").currentText(), "Sundays");
    EXPECT_EQ(visible<QComboBox>("start-level").count(), 6);
    EXPECT_EQ(clickCard("classes", "Wizard").line, "Banned in this campaign");
    EXPECT_FALSE(visible("build-for-me").isEnabled());
    EXPECT_FALSE(visible("guide-me").isEnabled());
    clickCard("classes", "Rogue");
    EXPECT_THROW(visible("assassin"), std::runtime_error);
    click("guide-me");
    ASSERT_NE(window.currentEditor(), nullptr);
    EXPECT_EQ(sheet().level, 6);
    EXPECT_EQ(document().character().campaign.banned, sundayCampaign().banned);
    EXPECT_THAT(gui::RecentFiles::campaigns().paths(), testing::ElementsAre(folder.filePath("sundays.json")));
}

TEST_F(Window, RecentCharactersShowTheirPortraitsAndWhatAwaits) {
    QImage photo(300, 200, QImage::Format_RGB32);
    photo.fill(Qt::darkGreen);
    Character veteran = example("fighter");
    veteran.portrait = encodedPortrait(photo);
    veteran.experience = 355'000;
    saveCharacter(folder.filePath("veteran.sheet.json"), veteran);
    gui::RecentFiles::characters().remember(folder.filePath("veteran.sheet.json"));
    gui::RecentFiles::characters().remember(folder.filePath("gone.sheet.json"));
    load(humanFighter());
    command("close");

    auto& recent = visible<gui::CardView>("recent");
    const QList<gui::Card> cards = recent.shownCards();
    ASSERT_EQ(cards.size(), 3);
    EXPECT_THAT(cards[0].badge.toStdString(), HasSubstr("to do"));
    EXPECT_EQ(cards[1].line, "Moved or deleted");
    EXPECT_EQ(cards[2].badge, "level earned");
    EXPECT_NEAR(cards[2].picture.pixelColor(48, 48).green(), 128, 4);

    tabTo("recent");
    recent.setCurrentKey(cards[1].key);
    press(Qt::Key_Delete);
    EXPECT_THAT(cardsOf("recent"), Not(HasSubstr("gone")));
    clickCard("recent", "Unnamed");
    EXPECT_EQ(document().path(), folder.filePath("hero.sheet.json"));
}

TEST_F(Window, ExamplesOpenAsCopiesAndFilesOpenByDropping) {
    EXPECT_EQ(visible<gui::CardView>("examples").shownCards().size(), 13);
    clickCard("examples", "Kethra");
    EXPECT_EQ(document().path(), "");
    EXPECT_NE(document().character().id, example("fighter").id);
    withFile(Qt::Key_E, folder.filePath("kethra.pdf"));
    const Character exported = document().character();
    saveCharacter(folder.filePath("b.sheet.json"), humanFighter());
    drop({folder.filePath("b.sheet.json"), folder.filePath("kethra.pdf")});
    EXPECT_EQ(visible<QTabWidget>("characters").count(), 4);
    EXPECT_EQ(document().character(), exported);
    EXPECT_EQ(document().path(), "");
}

TEST_F(Window, TheStartPageLeadsToTheDeskAndNamesItsCampaign) {
    saveCampaign(folder.filePath("sundays.json"), sundayCampaign());
    command("desk");
    window.open(folder.filePath("sundays.json"));
    command("close");
    EXPECT_THAT(cardsOf("start-desk"), HasSubstr("Sundays"));
    EXPECT_EQ(visible<QComboBox>("start-campaign").itemText(1), "Sundays");
    clickCard("start-desk", "DM");
    EXPECT_NO_THROW(visible("desk-party"));
}

TEST_F(Window, EveryPageFitsStart) {
    expectToFit("start-first");
    for (const QString name : {"druid", "paladin"})
        gui::RecentFiles::characters().remember(shippedPath("examples/" + name + ".sheet.json"));
    gui::RecentFiles::characters().remember(folder.filePath("gone.sheet.json"));
    Character unfinished = humanFighter();
    unfinished.name = "Morwenna Sallowmere of the Fens";
    load(unfinished);
    command("close");
    auto& classes = visible<gui::CardView>("classes");
    classes.setCurrentIndex(classes.indexOfKey("cleric"));
    click("life-domain");
    expectToFit("start");
}

}  // namespace
}  // namespace sheetwright::test
