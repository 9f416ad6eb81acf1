#include "sheetwright/campaign/awards.h"

#include "sheetwright/building/experience.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/campaign/house_rules.h"
#include "sheetwright/campaign/party.h"
#include "sheetwright/campaign/verdict.h"
#include "sheetwright/downtime/activities.h"
#include "sheetwright/downtime/granted.h"
#include "sheetwright/evaluation/waivers.h"
#include "sheetwright/gear/inventory.h"
#include "sheetwright/json/format_error.h"
#include "sheetwright/play/harm.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Awards : public Table {
protected:
    void SetUp() override {
        Character hero = humanFighter(4);
        hero.id = "hero";
        hero.experience = 2700;
        hero.purse["gp"] = 10;
        start(hero);
        approved = now;
        campaign.id = "north";
    }

    static Possession ware(const char* name) {
        return std::get<Possession>(itemToAward(rules(), wareNamed(rules(), name)));
    }
    int award(const Award& what) { return give(campaign, what, rules()).number; }
    [[nodiscard]] std::vector<Finding::Why> doubts() const {
        std::vector<Finding::Why> whys;
        const Evaluation judged = evaluated(inCampaign(file(), campaign));
        for (const Finding& finding : audit({approved}, {judged}, &campaign)) {
            if (finding.isUnexplained()) whys.push_back(finding.why);
        }
        return whys;
    }

    Campaign campaign;
    Evaluation approved = now;
};

TEST_F(Awards, EachIsTakenOnceByThoseItNames) {
    EXPECT_EQ(award({.experience = 450, .copper = 8000}), 1);
    EXPECT_EQ(award({.to = {"another"}, .copper = 100}), 2);
    EXPECT_EQ(award({.to = {"hero"}, .items = {ware("longsword+weapon-1")}}), 3);
    send(TakeAwards{campaign});
    send(TakeAwards{campaign});
    EXPECT_EQ(file().experience, 3150);
    EXPECT_EQ(copperIn(file().purse), 9000);
    EXPECT_EQ(now.sheet().items.size(), 1);
    EXPECT_THAT(awardsDueTo(file(), campaign), IsEmpty());
    EXPECT_THAT(doubts(), IsEmpty());
    EXPECT_EQ(readCampaign(writeCampaign(campaign)), campaign);
}

TEST_F(Awards, AShareIsRoundedDown) {
    const Award each = sharedOut({.to = {"a", "b", "c"}, .experience = 1000, .copper = 40'000});
    EXPECT_EQ(std::pair(each.experience, each.copper), std::pair(333, 13'333));
}

TEST_F(Awards, OneThatTheDmDidNotGiveCountsForNothing) {
    Campaign forged = campaign;
    give(forged, {.experience = 450, .copper = 8000}, rules());
    send(TakeAwards{forged});
    EXPECT_THAT(doubts(), ElementsAre(Finding::Why::NoSuchAward, Finding::Why::NoSuchAward));
    award({.experience = 450, .copper = 5000});
    EXPECT_THAT(doubts(), ElementsAre(Finding::Why::NoSuchAward));
    campaign = forged;
    EXPECT_THAT(doubts(), IsEmpty());
    edit([](Character& cheat) {
        cheat.journal.push_back(cheat.journal.back());
        cheat.purse["gp"] += 80;
    });
    EXPECT_THAT(doubts(), ElementsAre(Finding::Why::NoSuchAward));
}

TEST_F(Awards, AnEntryBringsOnlyWhatItsCommandCould) {
    for (const char* type : {"unpack", "counting", "haggle", "sell", "short-rest"}) {
        now = approved;
        edit([&](Character& cheat) {
            cheat.inventory.push_back(itemOf("ring-of-regeneration"));
            cheat.experience = 5700;
            cheat.journal.push_back({.type = type, .what = "Explorer's pack"});
            cheat.journal.back().amounts = {
                {"item:explorers-pack", -1}, {"item:ring-of-regeneration", 1}, {"experience", 3000}};
        });
        EXPECT_THAT(doubts(), ElementsAre(Finding::Why::NoSource, Finding::Why::NoSource)) << type;
    }
}

TEST_F(Awards, ANewcomerAboveTheStartIsOnThePlayersWord) {
    const auto standings = [&] {
        std::vector<Finding::Standing> found;
        for (const Finding& finding : auditOfNewcomer({now}, &campaign)) found.push_back(finding.standing);
        return found;
    };
    campaign.start.level = 3;
    EXPECT_THAT(standings(), ElementsAre(Finding::Standing::Claimed));
    campaign.start.level = 4;
    EXPECT_THAT(standings(), IsEmpty());
}

TEST_F(Awards, WhoHasTakenOneKeepsItWhenItIsWithdrawn) {
    award({.copper = 100});
    send(TakeAwards{campaign});
    award({.copper = 200});
    withdraw(campaign, 1, {now});
    withdraw(campaign, 2, {now});
    EXPECT_THAT(campaign.awards.front().to, ElementsAre("hero"));
    EXPECT_THAT(awardsDueTo(file(), campaign), IsEmpty());
    EXPECT_THAT(doubts(), IsEmpty());
    EXPECT_EQ(award({.copper = 300}), 3);
}

TEST_F(Awards, ALevelBringsItsExperienceOrLiftsTheLimit) {
    campaign.levelAllowed = 4;
    send(JoinCampaign{campaign});
    EXPECT_EQ(refused(LevelUp{}), Cause::LevelNotAllowed);
    EXPECT_EQ(refused(PlanUpTo{9}), std::nullopt);
    award({.level = 5});
    send(TakeAwards{campaign});
    EXPECT_EQ(file().experience, 6500);
    send(LevelUp{});
    EXPECT_THAT(doubts(), IsEmpty());
    withdraw(campaign, 1);
    EXPECT_THAT(doubts(), testing::Contains(Finding::Why::NotAllowed));
}

TEST_F(Awards, ASecretIsNotInTheFileUntilItIsRevealed) {
    Possession armor = ware("plate-armor+armor-of-vulnerability");
    Possession ring = ware("ring-of-protection");
    armor.unidentified = ring.unidentified = true;
    ring.name = "A dull ring";
    const Given given = give(campaign, {.items = {armor, ring}}, rules());
    send(TakeAwards{campaign});
    for (const std::string& text : {writeCampaign(campaign), writeSheet(file())})
        EXPECT_THAT(text,
                    testing::AllOf(HasSubstr("plate-armor"), Not(HasSubstr("ulnerab")), Not(HasSubstr("rotection"))));
    EXPECT_THAT(doubts(), IsEmpty());

    const Evaluation honest = approved = now;
    send(Identify{.possession = given.secrets.back().id, .item = "ring-of-three-wishes"});
    EXPECT_THAT(doubts(), ElementsAre(Finding::Why::NotRevealed));
    now = honest;
    reveal(campaign, given.secrets.back());
    send(TakeAwards{campaign});
    EXPECT_EQ(now.sheet().items.back().name, "Ring of Protection");
    EXPECT_THAT(doubts(), IsEmpty());
}

TEST_F(Awards, AGiftAndDaysOfDowntimeArrive) {
    LastingChange boon;
    boon.label = "Iron skin";
    boon.effects = R"([{"stat":"armor_class","add":1}])";
    award({.downtimeDays = 20, .gifts = {boon}});
    const int armorClass = now.sheet().stat("armor_class");
    send(TakeAwards{campaign});
    EXPECT_EQ(now.sheet().stat("armor_class"), armorClass + 1);
    now =
        appliedWith(now, SpendDowntime{{.activity = "honest-work", .lifestyle = "comfortable", .complications = false}},
                    averageDice())
            .next;
    EXPECT_EQ(downtimeDaysLeft(file()), 10);
    EXPECT_THAT(doubts(), IsEmpty());
    edit([](Character& cheat) { cheat.changes.push_back(cheat.changes.back()); });
    EXPECT_THAT(doubts(), Not(IsEmpty()));
}

TEST_F(Awards, WhereOnlyTheyCountAFindIsUnexplained) {
    send(ChangeCoins{{{"gp", 100}}});
    send(GainExperience{50});
    EXPECT_THAT(doubts(), IsEmpty());
    campaign.awardsOnly = true;
    EXPECT_THAT(doubts(), ElementsAre(Finding::Why::NotAwarded, Finding::Why::NotAwarded));
}

TEST_F(Awards, TheStartIsDueOnceThereIsStartingGear) {
    campaign.start = {.level = 3, .copper = 10'000};
    EXPECT_THAT(awardsDueTo(humanFighter(), campaign), IsEmpty());
    send(TakeAwards{campaign});
    EXPECT_EQ(copperIn(file().purse), 11'000);
    EXPECT_EQ(file().experience, 2700);
}

TEST_F(Awards, TwoOfOneNumberAreRefused) {
    const char* text = R"({"format": "sheetwright-campaign", "version": 1, "awards": [{"number": 1}, {"number": 1}]})";
    EXPECT_THAT([&] { readCampaign(text); }, testing::ThrowsMessage<FormatError>(HasSubstr("/awards/1")));
}

TEST_F(Awards, ASheetsCopyHasOnlyItsOwnAnswers) {
    edit([](Character& cheat) { cheat.levels[1].hitDie = 11; });
    campaign.answers["hero"].waivers[waiverKeyOf(file(), now.sheet().problems.at(0))] = "I saw it";
    campaign.answers["another"].note = "Not for you";
    award({.copper = 1});
    send(JoinCampaign{campaign});
    EXPECT_TRUE(now.sheet().legal());
    EXPECT_EQ(now.sheet().waived.size(), 1);
    EXPECT_THAT(writeSheet(file()), testing::AllOf(Not(HasSubstr("Not for you")), Not(HasSubstr("awards"))));
    edit([](Character& cheat) { cheat.levels[1].hitDie = 12; });
    EXPECT_FALSE(now.sheet().legal());
}

TEST_F(Awards, FalseLoreShowsOnlyAtTheDesk) {
    edit([](Character& rich) { rich.purse["gp"] = 500; });
    // The check, the week's roll for a complication, and row 3-5 of its table.
    const Applied week = send(SpendDowntime{{.activity = "research", .lifestyle = "comfortable"}}, {17, 2, 4});
    const JournalEntry& entry = file().journal.back();
    EXPECT_THAT(entry.note, Not(HasSubstr("wrong")));
    for (const DowntimeEvent& event : eventsOf<DowntimeEvent>(week)) EXPECT_THAT(event.text, Not(HasSubstr("wrong")));
    EXPECT_THAT(secretOf(entry, rules()), HasSubstr("is wrong"));
}

TEST_F(Awards, NoShopTakesRareMagic) {
    send(Find{ware("longsword+vorpal-sword")});
    EXPECT_EQ(refused(SellToShop{saleOf(now, 0, 1)}), Cause::TakesDowntime);
}

TEST_F(Awards, SecretRollsTakeEachOnesBonusAndLeaveOutTheDead) {
    const Evaluation dead = after(now, TakeDamage{999});
    const auto results = rollForAll({dead, now}, {.ability = Ability::Str, .isSave = true}, givenFaces({10}));
    ASSERT_EQ(results.size(), 1);
    // Strength +3, and a proficiency bonus of +2.
    EXPECT_EQ(std::pair(results.front().member, results.front().total), std::pair(std::size_t{1}, 15));
}

}  // namespace
}  // namespace sheetwright::test
