#include <gmock/gmock.h>

#include "sheetwright/fight/steps.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

class Fighting : public testing::Test {
protected:
    static constexpr int hero = 1;
    static constexpr int foe = 2;

    // 44 hit points and AC 12; a massive damage threshold of 11; death saves at DC 13.
    void SetUp() override { take(step::AddCharacter{evaluated(humanFighter(5))}); }

    static const Rulebook& withMonsters() { return rulesOf({"monsters", "companion"}); }
    /// Dice of other sides show their average.
    void take(const FightStep& step, std::map<int, Faces> faces = {}) {
        fight =
            std::get<Fought>(apply(fight, step, withMonsters(), facesBySides(std::move(faces), averageDice()))).next;
    }
    [[nodiscard]] Health health(int id) const { return healthOf(*fight.find(id)); }
    [[nodiscard]] std::size_t powerNamed(const std::string& name) const {
        const std::vector<MonsterPower>& powers = monsterOf(*fight.find(foe), withMonsters())->powers;
        return static_cast<std::size_t>(std::ranges::find(powers, name, &MonsterPower::name) - powers.begin());
    }

    Fight fight;
};

TEST_F(Fighting, DamageMeetsAMonstersDefences) {
    take(step::AddMonsters{"skeleton"});
    take(step::AddMonsters{"werewolf-hybrid"});
    take(step::Hurt{{foe}, {.amount = 9, .type = "poison"}});
    take(step::Hurt{{foe, 3}, {.amount = 4, .type = "bludgeoning"}});
    EXPECT_EQ(health(foe).hitPoints, 13 - 8);
    EXPECT_EQ(health(3).hitPoints, 58);
    take(step::Hurt{{3}, {.amount = 4, .type = "bludgeoning", .magical = true}});
    EXPECT_EQ(health(3).hitPoints, 54);
}

TEST_F(Fighting, AnAttackMissesHitsOrDoublesItsDice) {
    take(step::AddMonsters{"goblin"});
    const step::UsePower scimitar{foe, powerNamed("Scimitar"), {hero}};
    take(scimitar, {{20, {7}}});
    EXPECT_EQ(health(hero).hitPoints, 44);
    take(scimitar, {{20, {8}}, {6, {3}}});
    EXPECT_EQ(health(hero).hitPoints, 39);
    take(scimitar, {{20, {20}}, {6, {3, 3}}});
    EXPECT_EQ(health(hero).hitPoints, 31);
    take(step::Afflict{{hero}, {.condition = "prone"}});
    take(scimitar, {{20, {2, 8}}, {6, {3}}});
    EXPECT_EQ(health(hero).hitPoints, 26);
}

TEST_F(Fighting, AGhoulsClawsSpareAnElf) {
    take(step::AddMonsters{"ghoul"});
    take(step::AddCharacter{evaluated(example("wizard"))});
    for (const int target : {hero, 3}) take(step::UsePower{foe, powerNamed("Claws"), {target}}, {{20, {19, 1}}});
    EXPECT_EQ(fight.find(hero)->lasting.at(0).condition, "paralyzed");
    EXPECT_LT(health(3).hitPoints, health(3).maximum);
    EXPECT_THAT(fight.find(3)->lasting, testing::IsEmpty());
}

TEST_F(Fighting, AHalfOrcMayStayUp) {
    take(step::AddCharacter{evaluated(example("fighter"))});
    take(step::SetHitPoints{{2}, 1});
    take(step::Hurt{{2}, {.amount = 8}});
    take(step::Endure{2});
    EXPECT_EQ(health(2).hitPoints, 1);
}

TEST_F(Fighting, AGroupSavesAgainstOneRollOfDamage) {
    take(step::AddMonsters{"ogre", 2});
    take(step::Save{.ids = {2, 3}, .dc = 15, .blow = TakeDamage{.amount = 29, .type = "fire"}}, {{20, {16, 15}}});
    EXPECT_EQ(std::pair(health(2).hitPoints, health(3).hitPoints), std::pair(59 - 14, 59 - 29));
}

TEST_F(Fighting, ABreathIsSpentUntilItRecharges) {
    take(step::AddMonsters{"young-red-dragon"});
    const step::UsePower breath{foe, powerNamed("Fire Breath")};
    const auto isRefused = [&] {
        return std::holds_alternative<Reason>(apply(fight, breath, withMonsters(), averageDice()));
    };
    take(breath);
    take(step::SetInitiative{{foe}, 30});
    take(step::NextTurn{}, {{6, {4}}});
    EXPECT_TRUE(isRefused());
    take(step::NextTurn{});
    take(step::NextTurn{}, {{6, {5}}});
    EXPECT_FALSE(isRefused());
}

TEST_F(Fighting, WhatLastsCountsDownAndDamageAsksForConcentration) {
    take(step::AddMonsters{"ogre"});
    take(step::SetInitiative{{hero}, 30});
    take(step::NextTurn{});
    take(step::Afflict{{foe}, {.condition = "poisoned", .rounds = 2}});
    for (int turn = 0; turn < 3; ++turn) take(step::NextTurn{});
    EXPECT_EQ(fight.find(foe)->lasting.at(0).rounds, 1);
    take(step::NextTurn{});
    EXPECT_THAT(fight.find(foe)->lasting, testing::IsEmpty());
    EXPECT_EQ(fight.round, 3);

    take(step::Afflict{{foe}, {.name = "Bless", .isConcentration = true}});
    take(step::Hurt{{foe}, {.amount = 30}});
    take(step::Hurt{{foe}, {.amount = 5}});
    EXPECT_THAT(fight.find(foe)->concentrationDcs, testing::ElementsAre(15, 10));
    take(step::KeepConcentration{foe}, {{20, {11}}});
    EXPECT_FALSE(isConcentrating(*fight.find(foe)));
}

TEST_F(Fighting, OneWhoIsHealedComesRound) {
    take(step::Hurt{{hero}, {.amount = 45}});
    take(step::Mend{{hero}, 5});
    EXPECT_EQ(health(hero).hitPoints, 5);
    EXPECT_THAT(fight.find(hero)->lasting, testing::Each(testing::Field(&Lasting::condition, "prone")));
}

TEST_F(Fighting, HitPointsThatAreSetDropAndWake) {
    const auto isUnconscious = [&] {
        return std::ranges::count(fight.find(hero)->lasting, "unconscious", &Lasting::condition) > 0;
    };
    take(step::SetHitPoints{{hero}, 0});
    EXPECT_EQ(std::pair(health(hero).status, isUnconscious()), std::pair(Status::Dying, true));
    take(step::Hurt{{hero}, {.amount = 99}});
    take(step::SetHitPoints{{hero}, 7});
    EXPECT_EQ(std::pair(health(hero).hitPoints, isUnconscious()), std::pair(7, false));
}

TEST_F(Fighting, DeathSavesAreAgainstTheCharactersOwnDc) {
    take(step::SetHitPoints{{hero}, 1});
    take(step::Hurt{{hero}, {.amount = 2}});
    ASSERT_EQ(health(hero).status, Status::Dying);
    for (int save = 0; save < 3; ++save) take(step::DeathSave{hero, 12});
    EXPECT_EQ(health(hero).status, Status::Dead);
}

TEST_F(Fighting, DifficultyGrowsWithTheNumberOfFoes) {
    take(step::AddMonsters{"goblin", 4});
    const Difficulty forFour = difficultyOf(fight, {2, 2, 2, 1}, withMonsters());
    EXPECT_EQ(std::tuple(forFour.experience, forFour.adjusted, forFour.reached), std::tuple(200, 400, 2));
    EXPECT_EQ(forFour.thresholds.back().second, 700);
    EXPECT_EQ(difficultyOf(fight, {2, 2}, withMonsters()).adjusted, 500);
}

TEST_F(Fighting, ItsFileKeepsAllOfIt) {
    take(step::AddMonsters{"goblin", 2});
    take(step::NextTurn{});
    take(step::Hurt{{hero, foe}, {.amount = 3}});
    take(step::Afflict{{3}, {.condition = "prone", .rounds = 2}});
    const std::string text = writeFights({fight, {encounterOf(fight, "Ambush")}});
    const Fights read = readFights(text, evaluated);
    EXPECT_EQ(writeFights(read), text);
    EXPECT_EQ(healthOf(*read.current.find(hero)).hitPoints, 41);
    EXPECT_EQ(read.current.find(3)->lasting, fight.find(3)->lasting);
    EXPECT_EQ(healthOf(*read.encounters.at(0).find(foe)).hitPoints, 7);
}

}  // namespace
}  // namespace sheetwright::test
