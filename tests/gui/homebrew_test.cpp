#include <gmock/gmock.h>

#include "files/data_folder.h"
#include "gui/gear/gear_list.h"
#include "gui/homebrew/entry_form.h"
#include "gui/homebrew_driver.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Homebrew : public AtTheWorkbench {
protected:
    void makeTheSword() {
        start("magic-weapon", "Ember Blade");
        toggle("/base_item/tags", {"sword"});
        click("/base_item/tags#0");
        click("/attunement");
        add("On a hit, 1d6 fire");
        add("3 charges");
        add("Cast Burning Hands");
        EXPECT_EQ(sentence("/effects/0"), "On a hit, 1d6 fire damage with this item");
        EXPECT_EQ(sentence("#uses"), "3 charges, 1d3 back at dawn");
        click("more");
        fill("/dm_notes", "It is cursed.");
    }
    void makeTheFeat() {
        start("feat", "Wary");
        pick("/prerequisite#more", "Strength score");
        fill("/prerequisite/value", "dexterity score");
        fill("/prerequisite/at_least", "12");
        add("+1 to Armor Class while wearing no armor");
        add("Choose 2 skills");
        EXPECT_EQ(sentence("/prerequisite"), "Dexterity score is 12 or more");
    }
    void makeTheBackground() {
        start("background", "Linkboy");
        add("Proficiency in");
        toggle("/effects/0/proficiency", {"Athletics", "Survival", "Stealth", "Nature"});
        fill("/gold", "25");
    }
    void makeTheArchetype() {
        start("archetype", "Night Warden", "Fighter");
        withDialog([&] { click("add-feature-3"); }, calling("Lamplight"));
        add("1 use");
        fill("/uses", "proficiency bonus");
        add("Heals");
        select("/action", "a bonus action");
        EXPECT_THAT(settled("preview-changes"), HasSubstr("Lamplight"));
        click("back-to-owner");
        screenshot("homebrew-archetype");
    }
    void publishAs(const QString& name) {
        withDialogs([&] { click("publish"); }, {pressing(QMessageBox::Save), naming(name)});
        window.activateWindow();
        ASSERT_TRUE(notices("pack-standing", "Published"));
    }
    /// As on another computer.
    void forgetAllButTheFolder() {
        command("close");
        QSettings().clear();
        QDir(dataFolder()).removeRecursively();
        library = PackLibrary();
    }
    std::string printed() {
        command("save");
        EXPECT_EQ(cli({"pdf", hero, "-o", folder.filePath("out.pdf")}).status, 0);
        return textOfPdf(folder.filePath("out.pdf"));
    }
};

TEST_F(Homebrew, ADmMakesAndPublishesFourThingsAndAPlayerTakesPlaysAndPrintsEach) {
    openHomebrew();
    screenshot("homebrew-start");
    makeTheSword();
    click("more");
    click("/effects/1");
    EXPECT_THAT(settled("preview-changes"), HasSubstr("1d6 fire"));
    EXPECT_THAT(textOf("preview-rule").toStdString(), HasSubstr("3 charges, 1d3 back at dawn"));
    screenshot("homebrew-sword");
    makeTheFeat();
    EXPECT_THAT(settled("preview-changes"), HasSubstr("2 to choose"));
    screenshot("homebrew-feat");
    makeTheBackground();
    makeTheArchetype();
    start("spell", "Doom");
    click("draft");
    publishAs("Sundays");
    EXPECT_THAT(readText(campaignFile), AllOf(Not(HasSubstr("cursed")), Not(HasSubstr("Doom"))));
    ASSERT_EQ(cli({"award", campaignFile, "--item", "longsword+ember-blade"}).status, 0);
    forgetAllButTheFolder();

    // Strength 16, Dexterity 15.
    Character player = humanFighter(4);
    player.name = "Ash";
    load(player);
    withDialog([&] { command("join"); }, naming("Sundays.campaign.json"));
    window.currentEditor()->goToStep(Step::Background);
    take({"Linkboy"});
    window.currentEditor()->goToStep(Step::Class, "/levels/2/choices/archetype");
    take({"Night Warden"});
    window.currentEditor()->goToStep(Step::Class, "/levels/3/choices/feat");
    take({"Wary"});
    take({"Arcana", "History"});
    click("awards-due-0");
    click("mode-gear");
    auto& gear = visible<gui::GearList>("inventory");
    const auto sword =
        std::ranges::find_if(gear.lines(), [](const auto& line) { return line.title.startsWith("Ember Blade"); });
    ASSERT_NE(sword, gear.lines().end());
    gear.setCurrentRow(static_cast<int>(sword - gear.lines().begin()));
    click("attuned");
    EXPECT_EQ(sheet().stat("armor_class"), 10 + 2 + 1);

    click("mode-play");
    click("real-dice");
    const auto roll = [&](const QStringList& pools) {
        for (const QString& faces : pools) {
            fill("faces", faces);
            press(Qt::Key_Return);
        }
    };
    const auto act = [&](const QString& search, const QStringList& pools) {
        fill("action-search", search);
        click("do");
        roll(pools);
    };
    // The background's skill, and the feat's.
    click("skill:stealth");
    roll({"10"});
    EXPECT_THAT(cardText(), HasSubstr("Stealth 14"));
    click("skill:arcana");
    roll({"10"});
    EXPECT_THAT(cardText(), HasSubstr("Arcana 13"));
    act("Longsword", {"15"});
    EXPECT_EQ(visible("roll-damage").accessibleName(), "Roll 1d8+3 slashing + 1d6 fire");
    click("roll-damage");
    roll({"5", "4"});
    EXPECT_THAT(cardText(), HasSubstr("12 damage"));
    act("Burning Hands", {"1 2 3"});
    EXPECT_EQ(document().character().inventory.back().used.at("ember-blade"), 1);
    fill("amount", "10");
    press(Qt::Key_Return);
    act("Lamplight", {"3 4"});
    EXPECT_EQ(document().character().state.damage, 10 - (3 + 4 + 2));
    EXPECT_EQ(document().character().state.used.at("lamplight"), 1);

    ASSERT_TRUE(QFile::remove(campaignFile));
    EXPECT_THAT(printed(), AllOf(HasSubstr("Ember Blade"), HasSubstr("1d6 fire"), HasSubstr("Wary"),
                                 HasSubstr("Linkboy"), HasSubstr("Night Warden"), HasSubstr("Lamplight")));
}

TEST_F(Homebrew, UndoNamesAnEntryWithItsAmpersand) {
    openHomebrew();
    start("feat", "Salt & Iron");
    add("+1 to Armor Class");
    EXPECT_EQ(window.findChild<QAction*>("undo")->text(), "&Undo Edit Salt && Iron");
}

TEST_F(Homebrew, AMistakeShowsAtItsFieldKeepsThePackBackAndCanBeUndone) {
    openHomebrew();
    start("feat", "Wary");
    add("+1 to Armor Class");
    EXPECT_THAT(settled("preview-changes"), HasSubstr("Armor Class"));
    visible("/effects/0/add").setFocus();
    press(Qt::Key_End);
    type(" + wisdum");
    ASSERT_TRUE(notices("/effects/0/add#mistake", "wisdum"));
    EXPECT_THAT(cardsOf("homebrew-entries"), HasSubstr("mistake"));
    screenshot("homebrew-mistake");
    withDialogs([&] { click("publish"); }, {saying("Wary has a mistake")});
    command("undo");
    pack().trials().settle();
    EXPECT_EQ(visible<QLineEdit>("/effects/0/add").text(), "1");
    EXPECT_THAT(cardsOf("homebrew-entries"), Not(HasSubstr("mistake")));
}

TEST_F(Homebrew, AnyEffectOfTheVocabularyCanBeAdded) {
    openHomebrew();
    start("feat", "Thick Skin");
    withDialog([&] { add("All effects"); },
               [&](QWidget& dialog) {
                   screenshot("homebrew-effects");
                   picking({"damage reduction"})(dialog);
               });
    fill("/effects/0/damage_reduction", "2");
    EXPECT_THAT(sentence("/effects/0"), HasSubstr("Take 2 less damage"));
}

TEST_F(Homebrew, HouseRulesReachAnOpenCharacterWithNoRestart) {
    openHomebrew();
    click("start-numbers");
    fill("stat:death_save_dc", "10");
    EXPECT_THAT(settled("preview-changes"), HasSubstr("Death save DC"));
    screenshot("homebrew-numbers");
    command("save");
    Character member = humanFighter();
    member.packs.push_back(pack().manifest().id);
    load(member);
    EXPECT_EQ(sheet().stat("death_save_dc"), 10);

    command("desk");
    fill("stat:death_save_dc", "8");
    click("new-entry");
    withDialog([&] { click("start-house-rule"); }, picking({"second wind"}));
    withDialog([&] { pick("entry-menu", "Remove from"); }, pressing(QMessageBox::Yes));
    window.open(hero);
    EXPECT_EQ(sheet().stat("death_save_dc"), 8);
    EXPECT_EQ(document().rulebook().find("feature:fighter/second-wind"), nullptr);
}

TEST_F(Homebrew, PlayersAreToldWhatAHouseRuleChanges) {
    openHomebrew();
    click("start-numbers");
    fill("stat:death_save_dc", "12");
    fill("to-enter", "11");
    EXPECT_THAT(cardsOf("homebrew-entries"), Not(HasSubstr("Wizard")));
    pack().setFocus("spell:fireball");
    click("/actions/0");
    fill("/actions/0/damage/0/dice", "(slot level + 3)d6");
    click("more");
    fill("/dm_notes", "Secret");
    EXPECT_THAT(settled("preview-rule"), HasSubstr("House rule: 6d6 (+1d6 for each higher slot level) fire damage"));
    EXPECT_THAT(cardsOf("preview-card"), Not(HasSubstr("8d6")));
    publishAs("Sundays");
    EXPECT_THAT(readText(campaignFile), Not(HasSubstr("Secret")));
    click("desk-campaign");
    click("part-handout");
    EXPECT_THAT(textOf("newcomer").toStdString(),
                AllOf(HasSubstr("Death save DC House rule: 12."),
                      HasSubstr("Wizard House rule: To multiclass into it: a score of 11."), HasSubstr("6d6")));
    screenshot("homebrew-handout");

    click("desk-homebrew");
    fill("/actions/0/damage/0/dice", "(slot level + 5)d6");
    fill("/dm_notes", "");
    EXPECT_EQ(pack().draft().subject("spell:fireball").value_or(homebrew::Subject()).source,
              homebrew::Subject::Source::Shipped);
}

TEST_F(Homebrew, SaysWhoUsesAnEntryOrAChoiceAndTellsThemOfANewVersion) {
    openHomebrew();
    makeTheFeat();
    publishAs("Sundays");
    Character ash = inCampaign(humanFighter(4), loadCampaign(campaignFile));
    ash.name = "Ash";
    ash.levels.back().choices = {{"feat", {"wary"}}, {"wary.skills", {"arcana", "history"}}};
    load(ash);
    openAtDesk(hero);
    ASSERT_TRUE(QTest::qWaitFor([&] { return visible<QComboBox>("try-on").currentText().contains("Ash"); }));
    withDialogs([&] { click("/choices/0#erase"); }, {saying("Ash made a pick", QMessageBox::Cancel)});
    withDialogs([&] { pick("entry-menu", "Delete"); }, {saying("Used by: Ash", QMessageBox::Yes)});
    withDialogs([&] { click("publish"); }, {saying("Ash: Wary is deleted", QMessageBox::Cancel)});
    command("undo");
    click("/effects/0");
    fill("/effects/0/add", "2");
    EXPECT_TRUE(notices("pack-standing", "not published"));
    click("publish");
    window.open(hero);
    ASSERT_TRUE(notices("campaign-news", "changed or gone: Wary"));
    EXPECT_EQ(sheet().stat("armor_class"), 10 + 2 + 1);
    click("campaign-news-0");
    EXPECT_EQ(sheet().stat("armor_class"), 10 + 2 + 2);
}

TEST_F(Homebrew, KeepsAnotherProgramsChangeAndEarlierVersions) {
    openHomebrew();
    start("feat", "Wary");
    command("save");
    const QString byHand = pack().folder() + "/by-hand.json";
    fill("/name", "Watchful");
    saveBytes(byHand, R"([{"kind": "feat", "id": "gut", "name": "Gut"}])");
    command("save");
    EXPECT_THAT(cardsOf("homebrew-entries"), AllOf(HasSubstr("Watchful"), HasSubstr("Gut")));
    withDialog([&] { pick("entry-menu", "Delete"); }, pressing(QMessageBox::Yes));
    command("close");
    openHomebrew();
    EXPECT_THAT(cardsOf("homebrew-entries"), Not(HasSubstr("Watchful")));
    withDialog([&] { pick("pack-menu", "Earlier Versions"); },
               [&](QWidget& dialog) {
                   clickCard("pick-list", "");
                   click("pick-done", &dialog);
               });
    EXPECT_THAT(cardsOf("homebrew-entries"), HasSubstr("Watchful"));
}

TEST_F(Homebrew, APackTravelsAsOneFileAndItsMonstersReachTheFight) {
    openHomebrew();
    withDialogs([&] { click("start-copy"); }, {picking({"goblin monster"}), calling("Bog Lurker")});
    window.activateWindow();
    fill("/monster/hit_points", "30");
    withDialogs([&] { pick("pack-menu", "Export"); }, {naming("Bog")});
    forgetAllButTheFolder();
    command("desk");
    withDialogs([&] { drop({folder.filePath("Bog.pack.json")}); }, {saying("Install", QMessageBox::Yes)});
    publishAs("Sundays");
    EXPECT_THAT(readText(campaignFile), Not(HasSubstr("Lurker")));
    EXPECT_EQ(library.withMonsters(loadCampaign(campaignFile)).find("monster:bog-lurker")->monster()->hitPoints, 30);
}

TEST_F(Homebrew, EveryShippedEntryOpensInItsFormAndIsSavedUnchanged) {
    gui::PackDocument bench(library);
    bench.begin("Nothing", {});
    bench.trials().settle();
    const std::vector<PackFile> before = bench.draft().files();
    int fields = 0;
    for (const Entry* entry : bench.draft().workshop().entries()) {
        const std::string reference = referenceTo(*entry);
        gui::EntryForm form(bench, bench.draft().subject(reference).value_or(homebrew::Subject()),
                            {.mayErase = {}, .makeFeatures = [] { return nullptr; }});
        form.unfoldAll();
        const homebrew::Part parts = bench.draft().form(reference);
        for (const homebrew::Part* part : parts.everything()) {
            EXPECT_NE(part->sort, homebrew::Part::Sort::Foreign) << reference << part->pointer;
            const bool hasNoField =
                part->texts.empty() || part->offers(vocabulary::Menu::Made) || part->pointer == "/switch";
            EXPECT_TRUE(hasNoField || form.fields().contains(part->pointer)) << reference << part->pointer;
        }
        homebrew::PackDraft saved = bench.draft();
        for (const auto& [pointer, field] : form.fields())
            saved.edit(reference, homebrew::SetTexts{pointer, field.read()});
        fields += static_cast<int>(form.fields().size());
        EXPECT_TRUE(saved.files() == before) << saved.files().front().text;
    }
    EXPECT_GT(fields, 30'000);
}

TEST_F(Homebrew, EveryPageFits) {
    openHomebrew();
    expectToFit("homebrew-starters");
    click("start-numbers");
    expectToFit("homebrew-numbers");
    for (const char* reference : {"magic-item:flame-tongue", "class:sorcerer", "spell:fireball", "monster:ghoul"}) {
        pack().setFocus(reference);
        pack().trials().settle();
        visible<gui::EntryForm>({}).unfoldAll();
        expectToFit("homebrew-" + QString(reference).section(':', 1));
    }
}

}  // namespace
}  // namespace sheetwright::test
