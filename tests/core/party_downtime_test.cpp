#include "sheetwright/campaign/party_downtime.h"

#include "core/downtime_week.h"
#include "sheetwright/campaign/awards.h"
#include "sheetwright/campaign/house_rules.h"

namespace sheetwright::test {
namespace {

Evaluation townsmanCalled(const std::string& id) {
    Character character = townsman();
    character.id = id;
    return evaluated(character);
}

TEST(PartyDowntime, OneRollAWeekStrikesOneOfTheParty) {
    const Characters party{townsmanCalled("ash"), townsmanCalled("bree")};
    Campaign campaign;
    campaign.id = "north";
    // A 5 is safe, and a 4 is not.
    grantWeeks(campaign, party, 2, facesBySides({{20, {5, 4}}, {2, {2}}}, averageDice()));
    EXPECT_THAT(campaign.awards.at(0).complications, testing::ElementsAre("", "bree"));

    Plan plan = planOf("research", "", 100);
    plan.complications = true;
    std::vector<bool> struck;
    for (const Evaluation& member : party) {
        Evaluation now = after(member, TakeAwards{campaign});
        for (int week = 0; week < 2; ++week) {
            // With a roll of the player's own, this face would bring one every week.
            const Applied result =
                appliedWith(now, SpendDowntime{plan}, facesBySides({{20, {2, 2, 2}}}, averageDice()));
            struck.push_back(std::ranges::count(eventsOf<DowntimeEvent>(result), DowntimeEvent::Type::Complication,
                                                &DowntimeEvent::type) > 0);
            now = result.next;
        }
    }
    EXPECT_THAT(struck, testing::ElementsAre(false, false, false, true));
}

TEST(PartyDowntime, CraftingWaitsForItsMaterial) {
    const Plan plan = planAbout("crafting-magic", wareNamed(rules(), "bag-of-holding"));
    Campaign campaign;
    campaign.packs = {"companion"};
    Material& material = campaign.answers["ash"].materials["bag-of-holding"] = {"A phase spider's silk"};
    const auto refusal = [&] {
        const auto result = forecastOf(after(townsmanCalled("ash"), JoinCampaign{campaign}), plan);
        return std::holds_alternative<Reason>(result) ? std::optional(std::get<Reason>(result).cause) : std::nullopt;
    };
    EXPECT_EQ(refusal(), Cause::NeedsMaterial);
    material.found = true;
    EXPECT_EQ(refusal(), std::nullopt);
}

}  // namespace
}  // namespace sheetwright::test
