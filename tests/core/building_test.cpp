#include "character/edits.h"
#include "sheetwright/building/decisions.h"
#include "sheetwright/building/experience.h"
#include "sheetwright/building/gifts.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/building/scores.h"
#include "sheetwright/gear/starting_equipment.h"
#include "sheetwright/generator/generator.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char* firstSkills = "/levels/0/choices/skills";

class Building : public Table {
protected:
    [[nodiscard]] std::vector<std::string> pathsOf(Step step) const {
        std::vector<std::string> paths;
        for (const Decision& decision : decisionsOf(now, step)) paths.push_back(decision.path);
        return paths;
    }
    [[nodiscard]] std::optional<Standing> standing(Step step) const { return standingOf(step, file(), todosOf(now)); }
    /// Takes the first option that is open, and gives its key.
    std::string takeAny(const std::string& path) {
        const std::vector<OptionRow> options = optionsOf(now, path);
        const std::string key = std::ranges::find_if(options, [](const OptionRow& row) { return !row.refusal; })->key;
        send(TakeOptions{path, {key}});
        return key;
    }
};

TEST_F(Building, StepsSayWhatIsUnfinished) {
    start({});
    EXPECT_THAT(missingSteps(file()), ElementsAre(Step::Abilities, Step::Race, Step::Class, Step::Background));
    EXPECT_EQ(standing(Step::Spells), Standing::Optional);
    send(TakeOptions{"/race", {"half-orc"}});
    EXPECT_EQ(standing(Step::Race), Standing::Done);
    EXPECT_EQ(standing(Step::Review), Standing::Open);
    send(Finish{1});
    EXPECT_EQ(standing(Step::Review), Standing::Done);
    edit([](Character& character) { character.levels.front().hitDie = 99; });
    EXPECT_EQ(standing(Step::Class), Standing::Wrong);
    EXPECT_EQ(standing(Step::Gifts), std::nullopt);
}

TEST_F(Building, ALevelsClassComesBeforeItsChoicesAndThePlanLast) {
    start(humanFighter(2));
    EXPECT_THAT(pathsOf(Step::Class),
                testing::UnorderedElementsAre("/levels/0", firstSkills, "/levels/0/choices/fighting-style", "/levels/1",
                                              "/levels/2", "/planned/0"));
    EXPECT_EQ(pathsOf(Step::Class).front(), "/levels/0");
    EXPECT_EQ(pathsOf(Step::Class).back(), "/planned/0");
}

TEST_F(Building, ALonePickIsReplacedAndAListIsAddedTo) {
    for (const char* style : {"archery", "defense"}) send(TakeOptions{"/levels/0/choices/fighting-style", {style}});
    send(TakeOptions{firstSkills, {"athletics", "Survival"}});
    EXPECT_EQ(file().levels.front().choices,
              (Choices{{"fighting-style", {"defense"}}, {"skills", {"athletics", "survival"}}}));
    EXPECT_EQ(refused(TakeOptions{firstSkills, {"history"}}), Cause::TooMany);
    EXPECT_EQ(refused(TakeOptions{"/levels/0/choices/fighting-style", {"archery", "dueling"}}), Cause::TooMany);
    send(DropOptions{firstSkills, {"athletics"}});
    EXPECT_EQ(refused(DropOptions{firstSkills, {"athletics"}}), Cause::NotHeld);
    EXPECT_EQ(refused(TakeOptions{firstSkills, {"arcana"}}), Cause::NotOnOffer);
    EXPECT_EQ(refused(TakeOptions{"/levels/9/choices/skills", {"arcana"}}), Cause::NoSuchPlace);
    EXPECT_EQ(refusalTo(now, TakeOptions{firstSkills, {"histroy"}}).value_or(Reason{}).parts,
              (std::vector<Reason>{{.cause = Cause::UnknownId, .subject = "history"}}));
}

TEST_F(Building, PicksGoWithWhatTheyBelongedToButLaterLevelsStay) {
    send(TakeOptions{"/levels/0/choices/fighting-style", {"defense"}});
    send(TakeOptions{"/levels/2/choices/archetype", {"champion"}});
    const Applied changed = send(TakeOptions{"/levels/0", {"rogue"}});
    EXPECT_EQ(eventsOf<PicksDropped>(changed).at(0).names, "Defense");
    EXPECT_THAT(file().levels.front().choices, IsEmpty());
    const Todo leftover = todosOf(now).front();
    EXPECT_TRUE(leftover.isLeftover);
    send(ClearPicks{leftover.path});
    EXPECT_THAT(file().levels[2].choices, IsEmpty());
}

TEST_F(Building, UntouchedStartingGearFollowsTheClass) {
    start(humanFighter());
    send(Finish{1});
    edit([](Character& character) { addPossession(character, itemOf("lute")); });
    EXPECT_EQ(eventsOf<GearRenewed>(send(TakeOptions{"/levels/0", {"wizard"}})).size(), 1);
    const auto count = [&](std::string Possession::* field, const char* value) {
        return std::ranges::count(file().inventory, value, field);
    };
    EXPECT_EQ(count(&Possession::source, "class:fighter"), 0);
    EXPECT_EQ(count(&Possession::item, "spellbook"), 1);
    EXPECT_EQ(count(&Possession::item, "lute"), 1);
}

TEST_F(Building, ALevelNeedsItsClassesScoresAndStopsAtTheCap) {
    EXPECT_EQ(refused(LevelUp{"druid"}), Cause::NeedsScore);
    send(LevelUp{"rogue"});
    send(LevelUp{});
    EXPECT_EQ(now.sheet().classes.back().level, 2);
    edit([](Character& character) { character.campaign.levelCap = 7; });
    EXPECT_EQ(refused(LevelUp{}), Cause::PastLevelCap);
    EXPECT_EQ(refused(PlanUpTo{8}), Cause::PastLevelCap);
    EXPECT_EQ(timelineOf(now).plannableUpTo, 0);
    start({});
    EXPECT_EQ(refused(LevelDown{}), Cause::NoLevel);
}

TEST_F(Building, ALevelComesOutOfThePlanAndGoesBackIntoIt) {
    send(PlanUpTo{8});
    send(TakeOptions{"/planned/0/choices/feat", {"alert"}});
    EXPECT_EQ(now.sheet().stat("initiative"), 2);
    const Character planned = file();
    send(LevelUp{});
    EXPECT_GT(now.sheet().stat("initiative"), 2);
    send(LevelDown{});
    EXPECT_EQ(file(), planned);
    send(DropPlanFrom{7});
    EXPECT_EQ(timelineOf(now).rows.size(), 6);
    EXPECT_TRUE(timelineOf(now).rows.back().planned);
}

TEST_F(Building, OnlyLaterLevelsRollAndOnlyWhereTheCampaignLets) {
    EXPECT_EQ(hitDieToRoll(now, 1), 0);
    EXPECT_EQ(refused(SetHitDie{1, 4}), Cause::NotRolled);
    EXPECT_EQ(refused(SetHitDie{2, 11}), Cause::BadRoll);
    send(SetHitDie{2, 10});
    EXPECT_EQ(now.sheet().stat("hit_points"), 44 + 10 - 6);
    edit([](Character& character) { character.campaign.settings["fixed-hit-points"] = 1; });
    EXPECT_EQ(refused(SetHitDie{3, 4}), Cause::NoRolls);
    EXPECT_EQ(refused(SetHitDie{2}), std::nullopt);
}

TEST_F(Building, ARestSwapGoesWithItsLevelOrIntoThePlan) {
    start(characterOf("human", {15, 10, 13, 8, 12, 14}, {{"fighter"}, {"warlock", 2}}));
    send(Finish{1});
    takeAny("/swap/warlock.spells");
    takeAny("/changes/0/choices/gain");
    EXPECT_THAT(problemsOf(now), IsEmpty());
    EXPECT_THAT(after(now, ClearPicks{"/changes/0/choices/drop"}).character().changes, IsEmpty());
    EXPECT_THAT(after(now, LevelDown{}).character().changes, IsEmpty());
    send(PlanUpTo{4});
    send(LevelDown{});
    EXPECT_EQ(file().changes.size(), 1);
    send(DropPlanFrom{3});
    EXPECT_THAT(file().changes, IsEmpty());
}

TEST_F(Building, APactWeaponsFormGoesWithThePactAndDoesNotHideTheRestsSwap) {
    Character warlock = characterOf("human", {8, 14, 13, 12, 10, 15}, {{.classId = "warlock", .count = 3}});
    warlock.levels[0].choices["spells"] = {"hex"};
    warlock.levels[2].choices["pact-boon"] = {"pact-of-the-blade"};
    warlock.prepared["pact-of-the-blade.form"] = {"rapier"};
    start(warlock);
    EXPECT_EQ(decisionAfterRest(now).value_or(std::pair(Step::Class, "")).first, Step::Spells);
    EXPECT_EQ(eventsOf<PicksDropped>(send(LevelDown{})).at(0).names, "Rapier");
    EXPECT_TRUE(file().prepared.empty());
    EXPECT_TRUE(now.sheet().legal());
}

TEST_F(Building, ScoresStayAnArray) {
    send(AssignScore{Ability::Cha, 15});
    send(SwapScores{Ability::Dex, Ability::Con});
    EXPECT_EQ(file().abilities, (ByAbility<int>{{8, 13, 14, 12, 10, 15}}));
    EXPECT_EQ(refused(AssignScore{Ability::Cha, 18}), Cause::NotOnOffer);
    EXPECT_EQ(refused(SetScores{{{18, 18, 18, 18, 18, 18}}}), Cause::NotAnArray);
    for (const Entry* array : rules().list(Kind::Array)) {
        const Evaluation changed = after(now, TakeArray{array->id});
        const ByAbility<int> scores = changed.character().abilities.value_or(ByAbility<int>{});
        EXPECT_EQ(arrayOf(changed), array);
        EXPECT_EQ(scores[Ability::Cha], array->array().scores.front());
        EXPECT_EQ(scores[Ability::Str], array->array().scores.back());
    }
}

TEST_F(Building, ExperienceStartsFromTheLevelsOwnAndSurvivesMilestones) {
    send(GainExperience{500});
    EXPECT_EQ(file().experience, 6'500 + 500);
    send(SetExperience{2'500});
    send(CountExperience{false});
    EXPECT_EQ(file().experience, std::nullopt);
    send(CountExperience{true});
    EXPECT_EQ(file().experience, 2'500);
}

TEST_F(Building, AGiftCountsAndItsSpellUsesTheCharactersOwnAbility) {
    send(GiveGift{.kind = GiftKind::Modifier, .subject = "armor_class", .amount = 2, .label = "Ward"});
    EXPECT_EQ(now.sheet().stat("armor_class"), 12 + 2);
    GiveGift spell{.kind = GiftKind::Spell, .subject = "sleep", .label = "Lullaby"};
    EXPECT_EQ(after(now, spell).sheet().spells.at(0).ability, Ability::Int);
    spell.ability = Ability::Wis;
    EXPECT_EQ(after(now, spell).sheet().spells.at(0).ability, Ability::Wis);
    EXPECT_EQ(refused(GiveGift{}), Cause::NoName);
    send(RemoveLastingChange{file().changes.front()});
    EXPECT_EQ(now.sheet().stat("armor_class"), 12);
}

}  // namespace

}  // namespace sheetwright::test
