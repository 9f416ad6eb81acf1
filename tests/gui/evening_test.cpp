// A DM's evening in the real window: a fight, and the party's downtime.

#include <gmock/gmock.h>

#include <QSignalSpy>

#include "core/downtime_week.h"
#include "files/data_folder.h"
#include "gui/desk/desk.h"
#include "gui/desk_driver.h"
#include "gui/document/table_dice.h"
#include "gui/kit/price_field.h"
#include "sheetwright/campaign/awards.h"
#include "sheetwright/campaign/house_rules.h"
#include "sheetwright/campaign/party_downtime.h"
#include "support/programs.h"
#include "wording/wording.h"

namespace sheetwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Evening : public AtTheDesk {
protected:
    void seat(const std::vector<Character>& party) {
        Campaign campaign;
        campaign.id = "sundays";
        campaign.name = "Sundays";
        campaign.packs = {"companion"};
        saveBytes(campaignFile, QByteArray::fromStdString(writeCampaign(campaign)));
        for (const Character& member : party) saveCharacter(fileOf(member.id), inCampaign(member, campaign));
        openAtDesk(campaignFile);
        click("add-own-folder");
        ASSERT_TRUE(lists(party.back().name));
        gui::TableDice::seed(7);
    }
    static Character called(const std::string& name, Character character) {
        character.id = character.name = name;
        return character;
    }
    [[nodiscard]] QString fileOf(const std::string& id) const { return folder.filePath(qs(id) + ".sheet.json"); }
    std::string tableText(const char* name) { return visible<gui::CellTable>(name).report().toStdString(); }
    bool shows(const char* name, const std::string& text) {
        return QTest::qWaitFor([&] { return tableText(name).find(text) != std::string::npos; });
    }
    void clickOn(const char* name, const QString& text, Qt::KeyboardModifiers modifiers = {}) {
        auto& table = visible<gui::CellTable>(name);
        for (int column = 0; column < 2; ++column) {
            for (const QModelIndex& index :
                 table.model()->match(table.model()->index(0, column), Qt::DisplayRole, text)) {
                table.scrollTo(index);
                QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers, table.visualRect(index).center());
                return;
            }
        }
        FAIL() << "no " << text.toStdString();
    }
    void enter(const QString& who, const QString& typed, const char* button = "fight-damage") {
        clickOn("order", who);
        fill("fight-amount", typed);
        click(button);
    }
    /// As the player's own window would.
    void play(const std::string& id, const Command& command) {
        saveCharacter(fileOf(id),
                      appliedWith(evaluated(loadCharacter(fileOf(id))), command, averageDice()).next.character());
    }
    void takeNews(const std::string& id) {
        play(id, JoinCampaign{loadCampaign(campaignFile)});
        play(id, TakeAwards{loadCampaign(campaignFile)});
    }
};

TEST_F(Evening, FiveFightSixWithADeathAndARestart) {
    seat({called("Ash", humanFighter(5)), called("Bree", example("rogue")), called("Cole", example("cleric")),
          called("Dara", example("wizard")), called("Edda", example("bard"))});
    const QByteArray untouched = readBytes(fileOf("Ash"));
    click("desk-fight");
    withDialog([&] { click("add-foes"); },
               [&](QWidget& picker) {
                   for (const auto& [name, count] : {std::pair{"goblin", "4"}, {"ogre", "2"}}) {
                       fill("monster-search", name, &picker);
                       fill("monster-count", count, &picker);
                       click("add-monster", &picker);
                   }
                   click("monsters-done", &picker);
               });
    withDialogs([&] { pick("encounters", "Save these"); }, {typing("The ford")});
    enter("Ash", "40", "fight-initiative");
    enter("Ogre 1", "39", "fight-initiative");
    click("next-turn");
    EXPECT_THAT(tableText("order"),
                testing::StartsWith("Initiative 40 | Ash | 44 of 44 | AC 12\nInitiative 39 | Ogre 1 | 59 of 59"));

    enter("Ogre 1", "12 fire");
    EXPECT_THAT(tableText("order"), HasSubstr("Ogre 1 | 47 of 59"));
    command("undo");
    EXPECT_THAT(tableText("order"), HasSubstr("Ogre 1 | 59 of 59"));
    command("redo");
    withDialog([&] { click("fight-condition"); },
               [&](QWidget& dialog) {
                   select("condition", "Poisoned", &dialog);
                   fill("rounds", "2", &dialog);
                   click("confirm", &dialog);
               });
    clickOn("order", "Ash");
    press(Qt::Key_Return, Qt::ControlModifier);
    clickLine("combatant", "Greatclub", "Roll");
    EXPECT_THAT(textOf("fight-log").toStdString(),
                AllOf(testing::StartsWith("Ogre 1, Greatclub: "), HasSubstr("disadvantage (Poisoned)")));
    enter("Ash", "40");
    enter("Ash", "5");
    EXPECT_THAT(tableText("order"), HasSubstr("Ash | Dying"));
    screenshot("fight-dying");
    // By the book, the second failure exhausts and the third kills.
    for (int save = 0; save < 3; ++save) {
        withDialog([&] { clickLine("combatant", "Death save", "Enter…"); },
                   [&](QWidget& dialog) {
                       fill("death-face", "12", &dialog);
                       click("confirm", &dialog);
                   });
    }
    click("next-turn");
    const std::string before = tableText("order");
    EXPECT_THAT(before, AllOf(HasSubstr("Ash | Dead"), HasSubstr("Poisoned (1 round)")));

    // A crash leaves only what is on disk by then.
    const auto fightsFile = [] { return QDir(dataPath("fights/")).entryInfoList(QDir::Files).value(0).filePath(); };
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return !fightsFile().isEmpty() && readBytes(fightsFile()).contains("\"dead\""); }));
    command("close");
    command("desk");
    click("desk-fight");
    EXPECT_EQ(tableText("order"), before);
    clickOn("order", "Ogre 1");
    clickLine("combatant", "Javelin", "Roll");
    expectToFit("fight");

    clickOn("order", "Goblin 1");
    for (const char* other : {"Goblin 2", "Goblin 3", "Goblin 4"}) clickOn("order", other, Qt::ControlModifier);
    withDialog([&] { click("fight-save"); },
               [&](QWidget& dialog) {
                   fill("save-damage", "28 fire", &dialog);
                   click("confirm", &dialog);
               });
    enter("Ogre 1", "2d6 + 45 cold");
    enter("Bree", "1");
    EXPECT_EQ(QString::fromStdString(tableText("order")).count("Defeated"), 5);
    withDialog([&] { pick("end-fight", "With an award"); }, [&](QWidget& dialog) { click("give-award", &dialog); });
    const Award award = loadCampaign(campaignFile).awards.at(0);
    EXPECT_EQ(award.experience, ((4 * 50) + 450) / 4);
    EXPECT_THAT(award.to, testing::UnorderedElementsAre("Bree", "Cole", "Dara", "Edda"));
    // The award has the party read again, which heals nobody.
    QSignalSpy reread(&window.findChild<gui::Desk*>()->model(), &gui::DeskModel::partyChanged);
    ASSERT_TRUE(reread.wait());
    EXPECT_THAT(tableText("order"), AllOf(HasSubstr("Bree | 20 of 21"), Not(HasSubstr("Ogre")), Not(HasSubstr("Ash"))));
    pick("encounters", "The ford");
    EXPECT_THAT(tableText("order"), HasSubstr("Ogre 2 | 59 of 59"));
    EXPECT_EQ(readBytes(fileOf("Ash")), untouched);
}

TEST_F(Evening, ThePartySpendsTwoWeeks) {
    Character rich = townsman();
    rich.state.homes = {"comfortable-house"};
    Character debtor = townsman();
    debtor.state.counters = {{"debt", 50}, {"lore", 2}};
    seat({called("Ash", rich), called("Bree", debtor), called("Cole", example("cleric"))});
    click("desk-downtime");
    fill("weeks", "2");
    click("grant-weeks");
    EXPECT_EQ(loadCampaign(campaignFile).day, 20);
    EXPECT_EQ(loadCampaign(campaignFile).awards.at(0).complications.size(), 2);
    EXPECT_THAT(tableText("calendar"), HasSubstr("20 days left · has not taken them"));
    EXPECT_THAT(tableText("standing"),
                AllOf(HasSubstr("Bree | Lore: 2 | 50 gp"), HasSubstr("Ash | Comfortable house")));

    for (const char* id : {"Ash", "Bree"}) takeNews(id);
    play("Ash", SpendDowntime{planOf("honest-work")});
    play("Ash", SpendDowntime{planOf("buying", "", 100)});
    play("Bree", SpendDowntime{planOf("resting")});
    ASSERT_TRUE(shows("calendar", "10 days behind"));
    EXPECT_THAT(tableText("calendar"), AllOf(HasSubstr("Honest work"), HasSubstr("Buying a magic item"),
                                             HasSubstr("| Done"), HasSubstr("20 days behind")));

    clickOn("calendar", "Ash");
    const std::vector<Deal> found = loadCharacter(fileOf("Ash")).state.deals;
    ASSERT_FALSE(found.empty());
    withDialog([&] { clickLine("downtime-rulings", "Wares", "Add…"); },
               [&](QWidget& dialog) {
                   auto* search = dialog.findChild<QLineEdit*>();
                   QTest::keyClicks(search, "cloak of protection");
                   QTest::keyClick(search, Qt::Key_Return);
               });
    withDialog([&] { clickLine("downtime-rulings", "Cloak of Protection", "Reprice…"); },
               [&](QWidget& dialog) {
                   visible<QDoubleSpinBox>("ware-price", &dialog).setValue(77);
                   click("confirm", &dialog);
               });
    clickLine("downtime-rulings", qs(rules().find(Kind::MagicItem, found.front().magic)->name), "Veto");
    expectToFit("party-downtime");
    takeNews("Ash");
    const std::vector<Deal> ruled = loadCharacter(fileOf("Ash")).state.deals;
    EXPECT_EQ(std::ranges::count(ruled, found.front()), std::ranges::count(found, found.front()) - 1);
    EXPECT_EQ(std::pair(ruled.back().magic, ruled.back().copper), std::pair(std::string("cloak-of-protection"), 7700));

    const auto livingOf = [&] {
        return oddsOf(evaluated(loadCharacter(fileOf("Bree"))), planOf("resting")).livingCopper;
    };
    const std::int64_t asALodger = livingOf();
    clickOn("calendar", "Bree");
    clickLine("downtime-rulings", "Comfortable house", "Move in");
    takeNews("Bree");
    EXPECT_EQ(livingOf(), asALodger / 2);

    const auto refusalOfNobles = [&](const char* id) {
        return causeAgainst(evaluated(loadCharacter(fileOf(id))), SpendDowntime{planOf("carousing", "upper")});
    };
    clickLine("downtime-rulings", "nobility", "Admit");
    for (const char* id : {"Ash", "Bree"}) takeNews(id);
    EXPECT_EQ(refusalOfNobles("Bree"), std::nullopt);
    EXPECT_NE(refusalOfNobles("Ash"), std::nullopt);
}

TEST_F(Evening, RulesAreRolledPinnedRuledOnAndPutOnTheScreen) {
    seat({called("Ash", humanFighter(5))});
    click("desk-rules");
    fill("reference-search", "magic item table F");
    click("roll-table");
    const std::string drawn = visible<QLabel>("table-result").text().toStdString();
    EXPECT_FALSE(drawn.empty());
    expectToFit("rolled-table");
    fill("reference-search", "fireball");
    click("pin-rule");
    click("rule-on-screen");
    withDialogs([&] { click("edit-ruling"); }, {typing("It sets <b>sails</b> alight")});
    EXPECT_THAT(textOf("reference-text").toStdString(), HasSubstr("The DM's ruling: It sets <b>sails</b> alight"));
    EXPECT_EQ(loadCampaign(campaignFile).rulings.at("spell:fireball"), "It sets <b>sails</b> alight");
    fill("reference-search", "");
    select("reference-scope", "Pinned");
    EXPECT_THAT(cardsOf("reference-results"), AllOf(testing::StartsWith("Fireball"), Not(HasSubstr("Paralyzed"))));
    withDialogs([&] { pick("print-rule", "All that"); }, {naming("pinned.pdf")});
    EXPECT_THAT(textOfPdf(folder.filePath("pinned.pdf")), AllOf(HasSubstr("Fireball"), HasSubstr("sails")));

    click("desk-screen");
    pick("choose-panels", "Knots");
    withDialogs([&] { click("export-screen"); }, {naming("screen.pdf")});
    EXPECT_THAT(textOfPdf(folder.filePath("screen.pdf")), AllOf(HasSubstr("Fireball"), HasSubstr("Stunned"),
                                                                HasSubstr("3 min, 2 rounds"), Not(HasSubstr("Knots"))));
    fill("fall-feet", "500");
    click("roll-fall");
    EXPECT_THAT(visible<QLabel>("fall-result").text().toStdString(), testing::StartsWith("20d6: "));
    EXPECT_EQ(visible<QLabel>("woken").text(), "Nobody wakes.");
    click("noise-din");
    EXPECT_EQ(visible<QLabel>("woken").text(), "It wakes Ash.");
    const QWidget& reactions = visible("hostile-reactions");
    fill("table-bonus", "20", &reactions);
    click("roll-table", &reactions);
    const std::string best =
        rules().find(Kind::Table, "hostile-reactions")->table().value_or(TableFacts{}).rows.back().text;
    EXPECT_THAT(visible<QLabel>("table-result", &reactions).text().toStdString(), testing::EndsWith(best));
}

}  // namespace
}  // namespace sheetwright::test
