#include "sheetwright/campaign/verdict.h"

#include "sheetwright/building/gifts.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/campaign/house_rules.h"
#include "sheetwright/gear/trade.h"
#include "sheetwright/play/harm.h"
#include "sheetwright/play/uses.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

class Desk : public Table {
protected:
    void SetUp() override {
        Character hero = withoutLoot(example("fighter"));
        hero.experience.reset();
        start(hero);
    }
    [[nodiscard]] Review review(const std::set<std::string>& accepted = {}) const {
        return reviewOf({evaluated(inCampaign(file(), campaign))},
                        approved ? std::optional(Version{*approved}) : std::nullopt, campaign, accepted);
    }
    [[nodiscard]] Verdict verdict() const { return review().verdict; }
    /// The DM rejects all that is not in order, and the player puts it right.
    void rejectAndMend() {
        std::vector<Rejection>& rejections = campaign.answers[sheetKeyOf(file())].rejections;
        rejections.clear();
        for (const Finding& finding : review().findings) {
            if (finding.standing != Finding::Standing::InOrder)
                rejections.push_back(rejectionOf(finding, file(), "No", ""));
        }
        EXPECT_EQ(verdict(), Verdict::Rejected);
        const Campaign travelled = readCampaign(writeCampaign(campaign));
        for (const Rejection& rejection : travelled.answers.at(sheetKeyOf(file())).rejections) {
            send(PutRight{rejection});
            EXPECT_EQ(refused(PutRight{rejection}), Cause::CannotBePutRight);
        }
    }

    Campaign campaign;
    std::optional<Evaluation> approved;
};

TEST_F(Desk, TheWorstFindingIsTheVerdict) {
    EXPECT_EQ(verdict(), Verdict::NotYetApproved);
    approved = now;
    EXPECT_EQ(verdict(), Verdict::Approved);
    send(TakeDamage{3});
    EXPECT_EQ(verdict(), Verdict::InOrder);
    send(ChangeCoins{{{"gp", 8990}}});
    EXPECT_EQ(verdict(), Verdict::Claimed);
    send(LevelUp{});
    EXPECT_EQ(verdict(), Verdict::Unfinished);
    send(SetHitDie{2, 1});
    EXPECT_EQ(verdict(), Verdict::Unexplained);
    edit([](Character& character) { character.levels[1].hitDie = 11; });
    EXPECT_EQ(verdict(), Verdict::Illegal);
}

TEST_F(Desk, ANewcomerWithInventedGoldIsNotLikeAnHonestOne) {
    edit([](Character& character) { character.purse["gp"] += 8990; });
    EXPECT_EQ(verdict(), Verdict::Unexplained);
    EXPECT_EQ(review({review().findings.at(0).key}).verdict, Verdict::NotYetApproved);
}

TEST_F(Desk, AGiftIsApprovedOnlyAsOftenAsItWasSeen) {
    const GiveGift boon{.kind = GiftKind::Score, .subject = "str", .label = "Might"};
    send(boon);
    approved = now;
    EXPECT_EQ(verdict(), Verdict::Approved);
    send(boon);
    EXPECT_EQ(verdict(), Verdict::Unexplained);
}

TEST_F(Desk, PlayThatGoesOnAfterAnApprovalIsNoEditOfThePast) {
    send(GainTemporaryHitPoints{2});
    approved = now;
    send(TakeDamage{5});
    EXPECT_EQ(verdict(), Verdict::InOrder);
}

TEST_F(Desk, WhatIsRejectedIsPutRightInOneStepEach) {
    send(UseResource{"second-wind", 1});
    send(SetExhaustion{2});
    send(Find{itemOf("dagger")});
    approved = now;
    const Character honest = file();
    edit([](Character& cheat) {
        cheat.purse["gp"] += 500;
        cheat.levels[1].hitDie = 10;
        cheat.state = {};
        std::ranges::find(cheat.inventory, "dagger", &Possession::item)->magic = "weapon-1";
        cheat.inventory.push_back(itemOf("ring-of-protection"));
        cheat.other["luck"] = "7";
    });
    send(GiveGift{.kind = GiftKind::Score, .subject = "str", .label = "Might"});
    send(ChangeCoins{{{"gp", 8990}}});
    rejectAndMend();
    EXPECT_EQ(verdict(), Verdict::InOrder);
    Character mended = file();
    mended.journal = honest.journal;
    EXPECT_EQ(copperIn(std::exchange(mended.purse, honest.purse)), copperIn(honest.purse));
    EXPECT_EQ(writeSheet(mended), writeSheet(honest));
}

TEST_F(Desk, ACorrectionCannotReachThePlayersOwnWordsOrBreakTheSheet) {
    for (const Correction& correction : std::vector<Correction>{{"/notebook"},
                                                                {"/details/backstory"},
                                                                {""},
                                                                {"/levels/900000000/class", "\"bard\""},
                                                                {"/levels", "5"},
                                                                {"/inventory/nothing"}})
        EXPECT_EQ(refused(PutRight{{.key = "k", .corrections = {correction}}}), Cause::CannotBePutRight)
            << correction.place;
}

TEST(Settings, ASwitchFlipsAndANumberRunsFromOneToFour) {
    const Rulebook rulebook = rulesWith(R"([{"kind": "setting", "id": "flag", "name": "Flag"},
                                            {"kind": "setting", "id": "factor", "name": "Factor", "default": 2}])");
    Campaign campaign;
    const auto next = [&](const char* id) {
        const Entry& setting = *rulebook.find(Kind::Setting, id);
        advanceSetting(campaign, setting);
        return settingValue(campaign, setting);
    };
    EXPECT_EQ((std::array{next("flag"), next("flag")}), (std::array{1, 0}));
    EXPECT_EQ((std::array{next("factor"), next("factor"), next("factor"), next("factor")}), (std::array{3, 4, 1, 2}));
    EXPECT_THAT(campaign.settings, testing::IsEmpty());
}

}  // namespace

}  // namespace sheetwright::test
