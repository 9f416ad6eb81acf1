#include <QTemporaryDir>

#include "files/storage.h"
#include "support/characters.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

using testing::HasSubstr;

class CliAwards : public testing::Test {
protected:
    void SetUp() override {
        Character hero = example("fighter");
        hero.experience = 23'000;
        saveCharacter(approved, hero);
        saveCharacter(sheet, hero);
        saveCampaign(campaign, {});
    }

    QTemporaryDir folder;
    QString approved = folder.filePath("approved.sheet.json");
    QString sheet = folder.filePath("hero.sheet.json");
    QString campaign = folder.filePath("table.campaign.json");
};

TEST_F(CliAwards, AreGivenTakenOnceAndCheckedAgainstTheDmsFile) {
    const QString other = folder.filePath("other.sheet.json");
    saveCharacter(other, example("wizard"));
    EXPECT_EQ(cli({"award", campaign, "--xp", "450", "--gold", "80"}).out, "Award 1: 450 XP and 80 gp\n");
    EXPECT_EQ(cli({"award", campaign, "--item", "cloak-of-protection", "--to", other}).status, 0);
    EXPECT_EQ(cli({"play", sheet, "take-awards", "--campaign", campaign}).out, "Took 450 XP and 80 gp.\n");
    EXPECT_EQ(cli({"play", sheet, "take-awards", "--campaign", campaign}).out, "Nothing is due.\n");
    EXPECT_EQ(loadCharacter(sheet).experience, 23'450);
    EXPECT_EQ(loadCharacter(sheet).campaign, Campaign{});
    EXPECT_THAT(cli({"diff", approved, sheet, "--campaign", campaign}).out, testing::StartsWith("In order"));
    EXPECT_EQ(cli({"award", campaign, "--withdraw", "1"}).status, 0);
    EXPECT_THAT(cli({"diff", approved, sheet, "--campaign", campaign}).out,
                HasSubstr("Unexplained\n  450 XP too many"));
}

TEST_F(CliAwards, BadInputChangesNothing) {
    const QByteArray before = readBytes(campaign);
    EXPECT_THAT(cli({"award", campaign}).error, HasSubstr("needs one of"));
    EXPECT_THAT(cli({"award", campaign, "--gold", "-5"}).error, HasSubstr("whole number"));
    EXPECT_THAT(cli({"award", campaign, "--item", "longswrod"}).error, HasSubstr("did you mean \"longsword\""));
    EXPECT_EQ(cli({"award", campaign, "--xp", "1", "--to", folder.filePath("nobody.json")}).status, 2);
    EXPECT_EQ(cli({"award", sheet, "--xp", "1"}).status, 2);
    EXPECT_THAT(cli({"play", sheet, "take-awards"}).error, HasSubstr("--campaign"));
    EXPECT_EQ(readBytes(campaign), before);
}

TEST_F(CliAwards, APdfWithOtherPagesThanItsSheetFailsItsCheck) {
    const QString honest = folder.filePath("honest.pdf");
    const QString better = folder.filePath("better.pdf");
    const QString mixed = folder.filePath("mixed.pdf");
    Character cheat = loadCharacter(sheet);
    cheat.purse["gp"] = 9000;
    saveCharacter(sheet, cheat);
    ASSERT_EQ(cli({"pdf", approved, "-o", honest, "--layout", "summary"}).status, 0);
    ASSERT_EQ(cli({"pdf", sheet, "-o", better, "--layout", "compact"}).status, 0);
    ASSERT_EQ(runProgram("qpdf", {honest, "--qdf", mixed}).status, 0);
    EXPECT_EQ(cli({"check", mixed}).status, 0);
    ASSERT_EQ(runProgram("qpdf", {honest, "--pages", better, "--", mixed}).status, 0);
    const Outcome outcome = cli({"check", mixed});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("pages were not printed from the sheet"));
}

}  // namespace
}  // namespace sheetwright::test
