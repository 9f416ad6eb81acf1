#include <gmock/gmock.h>

#include "files/backups.h"
#include "files/data_folder.h"
#include "gui/desk_driver.h"
#include "print/pdf.h"
#include "sheetwright/play/harm.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(AtTheDesk, TheDmChecksWaivesAndApproves) {
    Character kethra = withoutLoot(example("fighter"));
    kethra.levels[1].hitDie = 4;
    saveCharacter(hero, kethra);
    saveBytes(folder.filePath("broken.sheet.json"), "{");
    drop({folder.path()});
    ASSERT_TRUE(lists("Not yet approved"));
    EXPECT_THAT(members(), HasSubstr("Cannot be read"));
    choose("Kethra");
    click("approve");
    EXPECT_TRUE(lists("| Approved"));
    EXPECT_EQ(loadCharacter(hero), kethra);

    kethra.levels[1].hitDie = 11;
    saveCharacter(hero, kethra);
    ASSERT_TRUE(lists("Illegal"));
    EXPECT_THAT(linesOf("findings"), AllOf(HasSubstr("11 is not a roll of a d10 Rule: Hit Points."),
                                           HasSubstr("the Hit Die's 4 became 11")));
    withDialogs([&] { click("approve"); }, {saying("11 is not a roll", QMessageBox::Cancel)});
    withDialogs([&] { clickLine("findings", "Level 2, Fighter", "Waive…"); }, {typing("I saw it")});
    EXPECT_TRUE(lists("1 to look at"));
    clickLine("findings", "Hit Die", "Accept");
    click("approve");
    click("part-notes");
    fill("private-notes", "Owes the guild");
    EXPECT_THAT(linesOf("approvals"), HasSubstr("With it: Level 2: the Hit Die's 4 became 11"));

    command("close");
    command("desk");
    ASSERT_TRUE(lists("| Approved"));
    choose("Kethra");
    EXPECT_THAT(linesOf("findings"), HasSubstr("You waived it. I saw it"));
    click("part-notes");
    EXPECT_EQ(visible<QPlainTextEdit>("private-notes").toPlainText(), "Owes the guild");
    clickLine("approvals", {}, "Go back to this");
    EXPECT_TRUE(lists("1 to look at"));
}

TEST_F(AtTheDesk, ThePartySaysWhoIsDeadOrMissingAndLosesOnlyWhoIsRemoved) {
    saveCharacter(hero, after(evaluated(withoutLoot(example("fighter"))), TakeDamage{999}).character());
    for (const char* other : {"wizard", "rogue"})
        saveCharacter(folder.filePath(QString(other) + ".json"), example(other));
    drop({folder.path()});
    ASSERT_TRUE(lists("| Dead"));
    click("roll-perception");
    EXPECT_THAT(visible<QLabel>("secret-rolls").text().toStdString(),
                AllOf(testing::StartsWith("Perception: "), Not(HasSubstr("Kethra"))));
    choose("Kethra");
    click("part-gear");
    EXPECT_THAT(textOf("member-sheet").toStdString(), HasSubstr("lb"));
    click("part-journal");
    EXPECT_THAT(linesOf("member-journal"), HasSubstr("Died"));
    withDialogs([&] { click("remove-member"); }, {saying("Kethra", QMessageBox::Yes)});
    QFile::remove(folder.filePath("rogue.json"));
    ASSERT_TRUE(lists("Missing"));
    EXPECT_THAT(members(), AllOf(Not(HasSubstr("Kethra")), HasSubstr("Wizard"), HasSubstr(example("rogue").name)));
    drop({hero});
    EXPECT_TRUE(lists("Kethra"));
}

TEST_F(AtTheDesk, ACampaignIsEditedHandedOutAndNarrowsTheBuilder) {
    const QString file = folder.filePath("north.campaign.json");
    command("desk");
    click("desk-campaign");
    clickRow("packs", "Example", true);
    fill("ban-search", "drow");
    clickCard("bans", "Dark Elf", true);
    fill("ban-search", "lucky");
    EXPECT_THAT(cardsOf("bans"), HasSubstr("Lucky"));
    fill("level-cap", "5");
    withDialog([&] { press(Qt::Key_S, Qt::ControlModifier); }, [&](QWidget& dialog) { chooseFile(dialog, file); });

    command("new");
    withDialog([&] { command("join"); }, [&](QWidget& dialog) { chooseFile(dialog, file); });
    click("rail-race");
    EXPECT_EQ(clickCard("options", "Dark Elf").line, "Banned in this campaign");
    take({"Mirefolk"});
    click("rail-class");
    take({"Fighter"});
    command("level-up");
    command("level-up");
    take({"Lantern Guard"});
    command("finish");
    for (int level = 0; level < 5; ++level) command("level-up");
    EXPECT_EQ(sheet().level, 5);
    EXPECT_TRUE(sheet().legal());
    EXPECT_GE(sheet().stat("speed.swim"), 20);
    EXPECT_EQ(sheet().stat("short_rests"), 3);
    command("sheet");
    EXPECT_THAT(textOf("sheet").toStdString(), HasSubstr("Flare"));
}

TEST_F(AtTheDesk, EachCampaignHasItsOwnParty) {
    saveCharacter(hero, withoutLoot(example("fighter")));
    Campaign campaign;
    campaign.name = "Sundays";
    saveCampaign(campaignFile, campaign);
    openAtDesk(campaignFile);
    drop({hero});
    ASSERT_TRUE(lists("has not joined"));
    pick("campaigns", "New Campaign");
    click("desk-party");
    visible("first-steps");
    drop({shippedPath("examples/wizard.sheet.json")});
    ASSERT_TRUE(lists("Wizard"));
    pick("campaigns", "Sundays");
    ASSERT_TRUE(lists("Kethra"));
    EXPECT_THAT(members(), Not(HasSubstr("Wizard")));
    pick("campaigns", "Unnamed");
    EXPECT_TRUE(lists("Wizard"));
}

TEST_F(AtTheDesk, TheFirstReleasesPartyAndCampaignAreStillThere) {
    saveCharacter(hero, withoutLoot(example("fighter")));
    saveBytes(campaignFile, QByteArray::fromStdString(textOfFile("tests/fixtures/every-key-v1.campaign.json")));
    QSettings().setValue("campaign", campaignFile);
    QSettings().setValue("party", QStringList{hero});
    command("desk");
    EXPECT_TRUE(lists("Kethra"));
    EXPECT_THAT(visible<QLabel>("desk-summary").text().toStdString(), HasSubstr("level 10 allowed"));
}

TEST_F(AtTheDesk, ItGoesByTheBookAndNotByASheetsOwnRules) {
    Character capped = withoutLoot(example("fighter"));
    capped.campaign.levelCap = 3;
    saveCharacter(hero, capped);
    drop({folder.path()});
    EXPECT_TRUE(lists("Not yet approved"));
    EXPECT_THAT(linesOf("findings"), HasSubstr("Not used: level cap 3"));
}

TEST_F(AtTheDesk, APackWithAMistakeIsNotCalledMissing) {
    const QString pack = folder.filePath("packs/ours");
    QDir().mkpath(pack);
    saveBytes(pack + "/pack.json", R"({"id": "ours", "name": "Ours", "version": "1", "needs": ["companion"]})");
    saveBytes(pack + "/feat.json", "[{},,]");
    library = PackLibrary({folder.filePath("packs")});
    Campaign campaign;
    campaign.packs = {"ours"};
    saveCampaign(campaignFile, campaign);
    saveCharacter(hero, withoutLoot(example("fighter")));
    openAtDesk(campaignFile);
    drop({hero});
    ASSERT_TRUE(lists("Illegal"));
    EXPECT_THAT(linesOf("findings"),
                AllOf(HasSubstr("ours has a mistake"), HasSubstr("feat.json"), Not(HasSubstr("not installed"))));
}

TEST_F(AtTheDesk, ACharacterHasOneRowWhateverItsFiles) {
    Character kethra = withoutLoot(example("fighter"));
    saveCharacter(hero, kethra);
    saveBytes(folder.filePath("a.pdf"), renderPdf({evaluated(kethra)}, {}));
    saveBytes(folder.filePath("notes.txt"), "Sunday");
    drop({folder.path()});
    ASSERT_TRUE(lists("Kethra"));
    EXPECT_THAT(members(), AllOf(Not(HasSubstr("\n")), Not(HasSubstr("differ"))));
    EXPECT_THAT(visible<QLabel>("passed-over").text().toStdString(), HasSubstr("notes.txt"));
    kethra.levels[1].hitDie = 1;
    saveCharacter(hero, kethra);
    EXPECT_TRUE(lists("files differ"));
    click("desk-screen");
    click("part-overview");
    EXPECT_EQ(textOf("overview").count("Kethra"), 1);
}

TEST_F(AtTheDesk, ItFollowsItsCampaignAndKeepsItWhenTheFileGoesOrIsOlder) {
    Campaign campaign;
    saveCampaign(campaignFile, campaign);
    saveCharacter(hero, withoutLoot(example("fighter")));
    openAtDesk(campaignFile);
    drop({hero});
    ASSERT_TRUE(lists("Not yet approved"));
    campaign.levelCap = 6;
    campaign.revision = 2;
    saveCampaign(campaignFile, campaign);
    EXPECT_TRUE(lists("Illegal"));
    saveCampaign(campaignFile, {});
    EXPECT_TRUE(notices("campaign-notice", "older version"));

    command("close");
    QFile::remove(campaignFile);
    command("desk");
    EXPECT_TRUE(notices("campaign-notice", "missing"));
    EXPECT_TRUE(lists("Illegal"));
    click("campaign-notice-0");
    EXPECT_EQ(loadCampaign(campaignFile).levelCap, 6);
}

TEST_F(AtTheDesk, ACampaignComesBackFromItsDraftAndHasEarlierSaves) {
    const QByteArray commented = QByteArray::fromStdString("// ours\n" + writeCampaign({}));
    saveBytes(campaignFile, commented);
    openAtDesk(campaignFile);
    click("desk-campaign");
    fill("level-cap", "5");
    // As a crash would leave them.
    for (const QFileInfo& part : QDir(dataPath("drafts/")).entryInfoList({"*.json", "*.ini"}))
        QFile::copy(part.filePath(), dataPath("drafts/crashed." + part.completeSuffix()));
    withDialogs([&] { command("close"); }, {pressing(QMessageBox::Discard)});
    window.recoverDrafts();
    EXPECT_EQ(visible<QSpinBox>("level-cap").value(), 5);
    withDialogs([&] { click("save-campaign"); }, {saying("kept for good", QMessageBox::Save)});
    EXPECT_EQ(loadCampaign(campaignFile).levelCap, 5);
    EXPECT_EQ(readBytes(backupsOf({FileKind::Campaign, campaignFile}).back().file), commented);
    withDialogs([&] { click("restore-campaign"); }, {accepting});
    EXPECT_EQ(visible<QSpinBox>("level-cap").value(), maxLevel);
}

TEST_F(AtTheDesk, ADamagedLedgerGivesWayToItsLastGoodCopy) {
    saveCharacter(hero, withoutLoot(example("fighter")));
    drop({folder.path()});
    ASSERT_TRUE(lists("Not yet approved"));
    click("approve");
    command("close");
    saveBytes(dataPath("ledger.json"), "{");
    withDialogs([&] { command("desk"); }, {saying("last good copy", QMessageBox::Yes)});
    EXPECT_TRUE(lists("| Approved"));
    EXPECT_EQ(entriesOf(dataPath("damaged/")).size(), 1);
}

TEST_F(AtTheDesk, EveryPageFits) {
    drop({shippedPath("examples")});
    ASSERT_TRUE(lists("Kethra"));
    for (const char* mode :
         {"desk-party", "desk-fight", "desk-downtime", "desk-campaign", "part-handout", "desk-rules", "desk-screen"}) {
        click(mode);
        expectToFit(mode);
    }
}

TEST_F(Window, TheReferenceSearchesLinksAndListsChanges) {
    command("reference");
    fill("reference-search", "PARALYZED");
    EXPECT_THAT(textOf("reference-text").toStdString(),
                AllOf(testing::StartsWith("Paralyzed"), HasSubstr("See also Incapacitated")));
    fill("reference-search", "life domain");
    EXPECT_THAT(textOf("reference-text").toStdString(), HasSubstr("level 1 Bless, Cure Wounds level 3 Lesser"));
    fill("reference-search", "");
    select("reference-scope", "What the companion changes: Warlock");
    EXPECT_THAT(cardsOf("reference-results"), AllOf(HasSubstr("Hexblade"), testing::Not(HasSubstr("Second Wind"))));
}

TEST_F(Window, TheReferenceFindsWhatPeopleType) {
    command("reference");
    for (const auto& [typed, meant] : {std::pair{"fireballs", "Fireball"},
                                       {"grapples", "Grappl"},
                                       {"falling damage", "Falling"},
                                       {"rest long", "Long rest"}}) {
        fill("reference-search", typed);
        const QList<gui::Card> first = visible<gui::CardView>("reference-results").shownCards().mid(0, 3);
        const auto isMeant = [name = meant](const gui::Card& card) {
            return card.title.startsWith(name, Qt::CaseInsensitive);
        };
        EXPECT_TRUE(std::ranges::any_of(first, isMeant)) << typed;
    }
}

}  // namespace
}  // namespace sheetwright::test
