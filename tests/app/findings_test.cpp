#include "wording/findings.h"

#include <gmock/gmock.h>

#include "sheetwright/building/gifts.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/gear/inventory.h"
#include "sheetwright/gear/trade.h"
#include "sheetwright/play/harm.h"
#include "support/commands.h"
#include "wording/handouts.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> titlesOf(const Character& earlier, const Character& later, bool unexplained) {
    std::vector<std::string> lines;
    for (const Finding& found : audit({evaluated(earlier)}, {evaluated(later)})) {
        if (found.isUnexplained() == unexplained) lines.push_back(Findings::title(found, rules()).toStdString());
    }
    return lines;
}

TEST(Findings, SetWhatIsUnexplainedApartFromAdvancement) {
    Character earlier = humanFighter(3);
    earlier.levels[1].hitDie = 4;
    earlier.levels[0].choices["skills"] = {"perception"};
    earlier.purse["gp"] = 10;
    Character later = after(evaluated(earlier), LevelUp{}).character();
    later.levels[3].choices["feat"] = {"alert"};
    later.levels[1].hitDie = 9;
    later.levels[0].choices["skills"] = {"survival"};
    later.inventory = {itemOf("rapier")};
    later.purse["gp"] = 500;
    EXPECT_THAT(titlesOf(earlier, later, false),
                ElementsAre("Level 4: Fighter", testing::StartsWith("Level 4: took Alert"), "Gained Rapier"));
    EXPECT_THAT(titlesOf(earlier, later, true),
                ElementsAre("Level 1: Perception became Survival (Skills)", "Level 2: the Hit Die's 4 became 9",
                            "490 gp too much in the purse"));
}

TEST(Findings, ShowTheJournalAndWhatIsTakenOutOfIt) {
    Character earlier = humanFighter(3);
    earlier.purse["gp"] = 10;
    const Character fought = after(after(evaluated(earlier), TakeDamage{4}), TakeDamage{3}).character();
    const Character bought = after(evaluated(fought), Buy{itemOf("dagger"), 200}).character();
    EXPECT_THAT(titlesOf(earlier, bought, false),
                ElementsAre("Gained Dagger", "Purse: 10 gp became 8 gp", "Day 1: A fight: 7 damage taken"));
    EXPECT_EQ(Findings::evidence(audit({evaluated(earlier)}, {evaluated(bought)}).front()),
              "Day 1: Bought Dagger for 2 gp");
    EXPECT_THAT(titlesOf(earlier, bought, true), testing::IsEmpty());
    const Character& tidied = fought;
    EXPECT_THAT(titlesOf(bought, tidied, true), ElementsAre("Gone from the journal. Day 1: Bought Dagger for 2 gp"));
}

TEST(Findings, NoticeAForgottenResurrection) {
    const Character raised = after(after(evaluated(humanFighter()), TakeDamage{99}), Resurrect{}, {20}).character();
    Character tidied = raised;
    tidied.changes.clear();
    EXPECT_THAT(titlesOf(raised, tidied, true), ElementsAre("Level 1: Resurrection was removed"));
}

TEST(Findings, SayWhatAGiftDoes) {
    const GiveGift gift{.kind = GiftKind::Modifier, .subject = "armor_class", .label = "Iron skin"};
    EXPECT_THAT(titlesOf(humanFighter(), after(evaluated(humanFighter()), gift).character(), true),
                ElementsAre("Level 1: the gift \"Iron skin\" (+1 Armor Class)"));
}

TEST(Findings, AKnownSwordCannotBeIdentifiedAsABetterOneOrSoldForAFortune) {
    const Evaluation armed = after(evaluated(humanFighter()), Find{itemOf("longsword")});
    const Evaluation veiled = after(armed, DescribeItem{.possession = "item-1", .name = "Blade", .unidentified = true});
    const Evaluation better = after(veiled, Identify{.possession = "item-1", .item = "longsword", .magic = "weapon-3"});
    EXPECT_THAT(titlesOf(armed.character(), better.character(), true), ElementsAre("Longsword became Longsword +3"));
    EXPECT_THAT(titlesOf(veiled.character(), better.character(), true), testing::IsEmpty());
    EXPECT_THAT(titlesOf(armed.character(), after(armed, Sell{"item-1", 1, 10'006'200}).character(), true),
                ElementsAre(testing::HasSubstr("Sold Longsword for 100")));
}

TEST(Handouts, ANewcomerReadsTheCampaignAndWhatTheBookChanges) {
    Campaign campaign;
    campaign.name = "Sundays";
    campaign.banned = {"feat:lucky"};
    campaign.start = {.level = 3, .copper = 5000};
    campaign.rulesInWords = "Potions take a bonus action.\nNo evil characters.";
    const Handout handout =
        Handouts::newcomer(evaluated(inCampaign({}, campaign)), {rules().find(Kind::Class, "warlock")});
    QString text;
    for (const HandoutPart& part : handout.parts) {
        text += part.heading + "\n" + part.paragraphs.join('\n');
        for (const QStringList& row : part.rows) text += row.join(": ") + "\n";
    }
    for (const char* expected :
         {"Level 3", "50 gp", "Banned: Lucky", "No evil characters.", "Hexblade: Not allowed", "for everyone"})
        EXPECT_THAT(text.toStdString(), testing::HasSubstr(expected));
    EXPECT_THAT(text.toStdString(), testing::Not(testing::HasSubstr("Second Wind")));
}

TEST(Handouts, TheScreenKnowsWhoNeedsNoAir) {
    const Evaluation genasi = evaluated(characterOf("air-genasi", {15, 14, 13, 12, 10, 8}, {{"fighter"}}));
    EXPECT_THAT(
        Handouts::screen(genasi, {genasi}, {"topic:screen/suffocation"}).parts.front().rows.front()[1].toStdString(),
        testing::HasSubstr("Unending Breath"));
}

TEST(Reference, AFeatureThatOneLacksReadsAsWhenItIsGained) {
    for (const Evaluation& reader : {evaluated({}), evaluated(humanFighter())}) {
        EXPECT_THAT(reader.describe(*rules().find(Kind::Feature, "fighter/extra-attack")),
                    testing::HasSubstr("2 attacks"));
        for (const Entry* feature : rules().list(Kind::Feature))
            EXPECT_THAT(reader.describe(*feature),
                        testing::Not(testing::ContainsRegex("(^| )0d[0-9]|[0-9]d0| 1 attacks")))
                << feature->id;
    }
}

}  // namespace
}  // namespace sheetwright::test
