#include "sheetwright/campaign/verdict.h"

#include "sheetwright/building/gifts.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/campaign/house_rules.h"
#include "sheetwright/play/harm.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

class Desk : public Table {
protected:
    void SetUp() override { start(example("fighter")); }
    [[nodiscard]] Verdict verdict(bool waived = false) const {
        return reviewOf(now, approved, [&](const Problem&) { return waived; }).verdict;
    }

    std::optional<Evaluation> approved;
};

TEST_F(Desk, TheWorstFindingIsTheVerdict) {
    EXPECT_EQ(verdict(), Verdict::NotYetApproved);
    approved = now;
    EXPECT_EQ(verdict(), Verdict::Approved);
    send(TakeDamage{3});
    EXPECT_EQ(verdict(), Verdict::Changed);
    send(LevelUp{});
    EXPECT_EQ(verdict(), Verdict::Unfinished);
    send(GiveGift{.label = "Wings"});
    EXPECT_EQ(verdict(), Verdict::UnapprovedGift);
    send(SetHitDie{2, 1});
    EXPECT_EQ(verdict(), Verdict::PastEdited);
    edit([](Character& character) { character.levels[1].hitDie = 11; });
    EXPECT_EQ(verdict(), Verdict::Problems);
    EXPECT_EQ(verdict(true), Verdict::PastEdited);
}

TEST_F(Desk, AGiftIsApprovedOnlyAsOftenAsItWasSeen) {
    send(GiveGift{.label = "Wings"});
    approved = now;
    EXPECT_EQ(verdict(), Verdict::Approved);
    send(GiveGift{.label = "Wings"});
    EXPECT_EQ(verdict(), Verdict::UnapprovedGift);
}

TEST_F(Desk, PlayThatGoesOnAfterAnApprovalIsNoEditOfThePast) {
    send(GainTemporaryHitPoints{2});
    approved = now;
    send(TakeDamage{5});
    EXPECT_EQ(verdict(), Verdict::Changed);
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
