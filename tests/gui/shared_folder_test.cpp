// A DM's window and a player's, which have nothing in common but a folder.

#include <gmock/gmock.h>

#include "gui/desk_driver.h"
#include "print/pdf.h"
#include "support/programs.h"
#include "wording/wording.h"

namespace sheetwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class SharedFolder : public AtTheDesk {
protected:
    void SetUp() override {
        AtTheDesk::SetUp();
        player.resize(1280, 720);
        player.show();
        player.begin();
    }

    gui::Document& playersSheet() { return player.currentEditor()->document(); }
    void playerSaves() { player.findChild<QAction*>("save")->trigger(); }
    bool playerIsTold(const char* label, const QString& text) {
        return QTest::qWaitFor([&] {
            const auto* notice = player.findChild<QLabel*>(label);
            return notice->isVisible() && notice->text().contains(text);
        });
    }
    /// The player's program has never had this campaign at its desk.
    void playerOpensTheCampaign(const char* choice) {
        QSettings settings;
        const QVariant path = settings.value("campaign");
        const QVariant rules = settings.value("campaign-rules");
        settings.remove("campaign");
        withDialogs(
            [&] {
                player.open(campaignFile);
                QCoreApplication::processEvents();
            },
            {[&](QWidget& offer) {
                EXPECT_THAT(visible<QTextBrowser>("newcomer", &offer).toPlainText().toStdString(),
                            HasSubstr("Welcome to Sundays"));
                click(choice, &offer);
            }});
        settings.setValue("campaign", path);
        settings.setValue("campaign-rules", rules);
    }
    void setUpCampaign() {
        command("desk");
        click("desk-campaign");
        fill("campaign-name", "Sundays");
        fill("house-rules", "Potions take a bonus action.");
        fill("start-at", "3");
        withDialogs([&] { click("save-campaign"); }, {naming("Sundays")});
        click("desk-party");
        click("add-own-folder");
    }

    gui::MainWindow player{library};
};

TEST_F(SharedFolder, SetUpJoinApproveAwardTakeCheatRejectMend) {
    setUpCampaign();
    Character kethra = example("fighter");
    kethra.experience = 23'000;
    saveCharacter(hero, kethra);
    player.open(hero);
    ASSERT_TRUE(lists("has not joined"));
    playerOpensTheCampaign("join-with-open");
    playerSaves();
    ASSERT_TRUE(QTest::qWaitFor([&] { return members().find("has not joined") == std::string::npos; }));
    click("approve");

    withDialogs([&] { click("award"); }, {[&](QWidget& form) {
                    fill("award-xp", "450", &form);
                    fill("award-coins", "80", &form);
                    fill("item-search", "ring of protection", &form);
                    click("award-secret", &form);
                    fill("award-looks", "A dull ring", &form);
                    click("add-item", &form);
                    click("give-award", &form);
                }});
    EXPECT_THAT(readText(campaignFile), Not(HasSubstr("protection")));
    ASSERT_TRUE(playerIsTold("awards-due", "450 XP, 80 gp and A dull ring"));
    click("awards-due-0", &player);
    playerSaves();
    ASSERT_TRUE(lists("In order"));
    EXPECT_THAT(linesOf("awards"), AllOf(HasSubstr("taken"), HasSubstr("Ring of Protection Only you know")));
    withDialogs([&] { clickLine("awards", "Ring of Protection", "Reveal"); }, {pressing(QMessageBox::Yes)});
    ASSERT_TRUE(playerIsTold("awards-due", "Ring of Protection"));
    click("awards-due-0", &player);
    playerSaves();
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return linesOf("findings").find("Gained Ring of Protection") != std::string::npos; }));
    EXPECT_THAT(members(), HasSubstr("In order"));

    Character cheat = loadCharacter(hero);
    const std::int64_t honestCopper = copperIn(cheat.purse);
    cheat.purse["gp"] += 8990;
    saveCharacter(hero, cheat);
    ASSERT_TRUE(lists("1 to look at"));
    screenshot("desk-unexplained");
    withDialogs([&] { clickLine("findings", "too much in the purse", "Reject"); }, {typing("Nice try")});
    EXPECT_TRUE(lists("1 rejected"));
    click("copy-note");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("too much in the purse – Nice try"));

    ASSERT_TRUE(playerIsTold("file-notice", "has changed"));
    click("file-notice-0", &player);
    ASSERT_TRUE(playerIsTold("campaign-news", "Rejected: "));
    click("campaign-news-0", &player);
    EXPECT_EQ(visible<gui::CardView>("todos", &player).shownCards().value(0).line, "Nice try");
    click("resolve", &player);
    EXPECT_EQ(copperIn(playersSheet().character().purse), honestCopper);
    playerSaves();
    EXPECT_TRUE(lists("In order"));
    EXPECT_TRUE(QTest::qWaitFor([&] { return loadCampaign(campaignFile).answers.empty(); }));
}

TEST_F(SharedFolder, BothAreToldOfNewRulesAndAWaiverReachesThePrintedSheet) {
    setUpCampaign();
    saveCharacter(hero, inCampaign(example("fighter"), loadCampaign(campaignFile)));
    player.open(hero);
    click("desk-campaign");
    fill("ban-search", qs(playersSheet().sheet().background->name));
    clickCard("bans", qs(playersSheet().sheet().background->name), true);
    command("save");
    click("desk-party");
    ASSERT_TRUE(lists("old rules"));
    ASSERT_TRUE(playerIsTold("campaign-news", "is banned"));
    click("campaign-news-0", &player);
    EXPECT_FALSE(playersSheet().sheet().legal());

    withDialogs([&] { clickLine("findings", "banned", "Waive…"); }, {typing("You had it first")});
    ASSERT_TRUE(playerIsTold("campaign-news", "waived"));
    click("campaign-news-0", &player);
    saveBytes(folder.filePath("out.pdf"), renderPdf({playersSheet().evaluation()}, {.layout = PrintLayout::Summary}));
    EXPECT_THAT(textOfPdf(folder.filePath("out.pdf")), AllOf(Not(HasSubstr("Not legal")), HasSubstr("waiver")));
    saveBytes(campaignFile, "{");
    EXPECT_TRUE(playerIsTold("campaign-news", "Sundays.campaign.json"));
}

TEST_F(SharedFolder, ANewcomerMakesACharacterForTheCampaign) {
    setUpCampaign();
    playerOpensTheCampaign("make-for-campaign");
    click("build-for-me", &player);
    EXPECT_EQ(playersSheet().sheet().level, 3);
    EXPECT_EQ(playersSheet().character().campaign.name, "Sundays");
    saveCharacter(hero, playersSheet().character());
    EXPECT_TRUE(lists("Not yet approved"));
}

}  // namespace
}  // namespace sheetwright::test
