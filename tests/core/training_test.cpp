#include "sheetwright/building/decisions.h"
#include "sheetwright/building/levels.h"
#include "sheetwright/generator/generator.h"
#include "sheetwright/play/rests.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

Character humanOf(const std::string& classId, int level) {
    return characterOf("human", {12, 14, 13, 10, 8, 15}, {{classId, level}});
}

void exchange(Character& character, const std::string& pool, Choices choices) {
    LastingChange& change = character.changes.emplace_back();
    change.afterLevel = static_cast<int>(character.levels.size());
    change.swap = pool;
    change.choices = std::move(choices);
}

Evaluation trained(Character character, const std::string& drop, const std::string& gain, Choices choices = {}) {
    choices["drop"] = {drop};
    choices["gain"] = {gain};
    exchange(character, "training", std::move(choices));
    return evaluated(std::move(character));
}

bool hasFeature(const Evaluation& character, std::string_view key) {
    return std::ranges::any_of(character.sheet().features,
                               [&](const FeatureLine& line) { return line.entry->key == key; });
}

bool isProficientIn(const Evaluation& character, std::string_view id) {
    return std::ranges::any_of(character.sheet().proficiencies,
                               [&](const ProficiencyLine& line) { return line.entry->id == id; });
}

int roomAt(const Evaluation& character, std::string_view path) {
    const auto line = std::ranges::find(character.sheet().choices, path, &ChoiceLine::path);
    return line == character.sheet().choices.end() ? 0 : line->room;
}

Evaluation knightWith(const Picks& spells) {
    Character champion = humanFighter(7);
    champion.levels[2].choices["archetype"] = {"champion"};
    return trained(champion, "champion", "eldritch-knight", {{"spells", spells}});
}

TEST(Retraining, AKnightHasOneNewAndOneSwappedSpellOfSecondLevel) {
    EXPECT_THAT(problemsOf(knightWith({"shatter", "shield", "darkness", "sleep", "magic-missile"})), IsEmpty());
    EXPECT_THAT(problemsOf(knightWith({"shatter", "darkness", "scorching-ray"})),
                ElementsAre(isAbout("Scorching Ray", {.cause = Cause::NoPickLeft})));
    const std::vector<std::string> left = offered(knightWith({"shatter", "darkness"}), "/changes/0/choices/spells");
    EXPECT_THAT(left, testing::AllOf(Contains("shield"), Not(Contains("scorching-ray"))));
}

TEST(Retraining, AKnightHasOneSpellFromAnotherSchool) {
    EXPECT_THAT(problemsOf(knightWith({"sleep", "charm-person"})),
                ElementsAre(isAbout("Charm Person",
                                    {.cause = Cause::Quota, .subject = "abjuration or evocation", .needed = 4})));
}

TEST(Retraining, AGreenheartTakesOneLandSpellFromEachRow) {
    Character sorcerer = humanOf("sorcerer", 9);
    sorcerer.levels[0].choices["archetype"] = {"wild-magic"};
    const auto greenheartWith = [&](const Picks& spells) {
        return trained(sorcerer, "wild-magic", "greenheart",
                       {{"druidic-sorcery.land", {"arctic"}}, {"druidic-sorcery.spells", spells}});
    };
    const Evaluation sound = greenheartWith({"cone-of-cold", "hold-person", "ice-storm", "sleet-storm"});
    EXPECT_THAT(problemsOf(sound), IsEmpty());
    EXPECT_THAT(problemsOf(greenheartWith({"hold-person", "spike-growth"})),
                ElementsAre(isAbout("Spike Growth", {.cause = Cause::NoPickLeft})));

    const Evaluation moved = trained(sound.character(), "arctic", "desert");
    EXPECT_FALSE(knows(moved, "cone-of-cold"));
    EXPECT_EQ(roomAt(moved, "/changes/1/choices/druidic-sorcery.spells"), 4);
}

TEST(Retraining, APatronsSpellsLeaveWithItAndAreReplaced) {
    Character warlock = humanOf("warlock", 1);
    warlock.levels[0].choices = {{"archetype", {"the-fiend"}}, {"spells", {"burning-hands", "hex"}}};
    const Evaluation open = trained(warlock, "the-fiend", "the-archfey");
    EXPECT_THAT(problemsOf(open), IsEmpty());
    EXPECT_THAT(warningsOf(open), ElementsAre(isAbout("Burning Hands", {.cause = Cause::Retrained})));
    EXPECT_FALSE(knows(open, "burning-hands"));
    EXPECT_TRUE(knows(open, "hex"));
    EXPECT_EQ(roomAt(open, "/changes/0/choices/spells"), 1);
    EXPECT_TRUE(knows(trained(warlock, "the-fiend", "the-archfey", {{"spells", {"sleep"}}}), "sleep"));
}

TEST(Retraining, AnInvocationLeavesWithItsPact) {
    Character warlock = humanOf("warlock", 5);
    warlock.levels[2].choices["pact-boon"] = {"pact-of-the-blade"};
    warlock.levels[4].choices["invocations"] = {"thirsting-blade"};
    const Evaluation now = trained(warlock, "pact-of-the-blade", "pact-of-the-chain");
    EXPECT_THAT(problemsOf(now), IsEmpty());
    EXPECT_FALSE(hasFeature(now, "thirsting-blade"));
    EXPECT_THAT(offered(now, "/changes/0/choices/invocations"), Contains("voice-of-the-chain-master"));
}

TEST(Retraining, ANewSchoolTakesItsShareOfTheBook) {
    Character wizard = characterOf("human", {8, 14, 13, 15, 12, 10}, {{"wizard", 1}});
    wizard.levels[0].choices = {{"archetype", {"school-of-evocation"}},
                                {"spells", {"magic-missile", "sleep", "grease", "jump", "identify", "burning-hands"}}};
    wizard.prepared["wizard"] = {"burning-hands", "sleep"};
    const Evaluation now = trained(wizard, "school-of-evocation", "school-of-abjuration");
    EXPECT_THAT(problemsOf(now), IsEmpty());
    EXPECT_FALSE(knows(now, "burning-hands"));
    EXPECT_THAT(offered(now, "/changes/0/choices/spells"),
                testing::AllOf(Contains("shield"), Not(Contains("thunderwave"))));

    wizard.prepared["wizard"] = {"thunderwave"};
    EXPECT_THAT(problemsOf(trained(wizard, "school-of-evocation", "school-of-abjuration")),
                ElementsAre(isAbout("Thunderwave", {.cause = Cause::NotOnOffer})));
}

TEST(Retraining, AFeatureAndItsAlternativeAreExchangedBothWays) {
    Evaluation now = evaluated(humanOf("barbarian", 5));
    for (int round = 0; round < 2; ++round) {
        now = trained(now.character(), "fast-movement", "instinctive-pounce");
        EXPECT_EQ(now.sheet().stat(stats::speedWalk), 30);
        EXPECT_TRUE(hasFeature(now, "instinctive-pounce"));
        now = trained(now.character(), "instinctive-pounce", "fast-movement");
        EXPECT_EQ(now.sheet().stat(stats::speedWalk), 40);
        EXPECT_FALSE(hasFeature(now, "instinctive-pounce"));
    }
    EXPECT_THAT(problemsOf(now), IsEmpty());
}

TEST(Retraining, WhatTheOldArchetypeReplacedComesBack) {
    Character druid = humanOf("druid", 4);
    druid.levels[1].choices["archetype"] = {"circle-of-blight"};
    const Evaluation moon = trained(druid, "circle-of-blight", "circle-of-the-moon");
    EXPECT_TRUE(hasFeature(moon, "druidic-vows"));
    const Evaluation back = trained(moon.character(), "circle-of-the-moon", "circle-of-blight");
    EXPECT_THAT(problemsOf(back), IsEmpty());
    EXPECT_FALSE(hasFeature(back, "druidic-vows"));
}

TEST(Retraining, AFallbackGoesWithWhatCausedIt) {
    Character samurai = humanFighter(7);
    samurai.levels[2].choices["archetype"] = {"samurai"};
    samurai.levels[3].choices = {{"feat", {"resilient"}}, {"resilient.ability", {"wis"}}};
    samurai.levels[6].choices["elegant-courtier.save"] = {"int-save"};
    ASSERT_EQ(evaluated(samurai).sheet().abilities[Ability::Int].saveTraining, Training::Proficient);
    const Evaluation now = trained(samurai, "resilient", "alert");
    EXPECT_THAT(problemsOf(now), IsEmpty());
    EXPECT_EQ(now.sheet().abilities[Ability::Wis].saveTraining, Training::Proficient);
    EXPECT_EQ(now.sheet().abilities[Ability::Int].saveTraining, Training::None);
}

TEST(Retraining, ASkillThatWasTradedStillLeavesWithItsArchetype) {
    Character bard = humanOf("bard", 3);
    bard.levels[2].choices = {{"archetype", {"college-of-lore"}}, {"bonus-proficiencies.skills", {"arcana"}}};
    const Evaluation traded = trained(bard, "arcana", "stealth");
    ASSERT_TRUE(isProficientIn(traded, "stealth"));
    EXPECT_FALSE(isProficientIn(trained(traded.character(), "college-of-lore", "college-of-valor"), "stealth"));
}

TEST(Retraining, EveryArchetypeCanBeLeftAndTakenUp) {
    Wishes wishes{.seed = 1, .level = 9};
    wishes.campaign.settings["any-race-archetypes"] = 1;
    for (const Entry* ofClass : rules().list(Kind::Class)) {
        wishes.classId = ofClass->id;
        const Evaluation first = evaluated(randomCharacter(rules(), wishes));
        const Entry* own = first.sheet().classes.front().archetype;
        for (const Entry* other : rules().list(Kind::Archetype)) {
            if (other->parent != ofClass || other == own) continue;
            SCOPED_TRACE(own->id + " and " + other->id);
            const Evaluation there = after(trained(first.character(), own->key, other->key), Finish{});
            const Evaluation back = after(trained(there.character(), other->key, own->key), Finish{});
            for (const Evaluation& now : {there, back}) {
                EXPECT_THAT(problemsOf(now), IsEmpty());
                EXPECT_TRUE(now.sheet().complete);
            }
        }
    }
}

TEST(Retraining, WhateverIsGivenUpLeavesACharacterThatCanBeFinished) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Character character = randomCharacter(rules(), {.seed = seed, .level = 14, .multiclass = true});
        exchange(character, "training", {});
        const Evaluation open = evaluated(character);
        for (const std::string& drop : offered(open, "/changes/0/choices/drop")) {
            SCOPED_TRACE(std::to_string(seed) + " " + drop);
            character.changes.back().choices["drop"] = {drop};
            const Evaluation now = after(evaluated(character), Finish{.seed = seed});
            EXPECT_THAT(problemsOf(now), IsEmpty());
            EXPECT_TRUE(now.sheet().complete);
        }
    }
}

class Swapping : public Table {
protected:
    void SetUp() override {
        Character warlock = humanOf("warlock", 2);
        warlock.levels[0].choices = {{"cantrips", {"eldritch-blast"}}, {"spells", {"hex"}}};
        start(warlock);
    }
};

TEST_F(Swapping, OneRestAllowsOneSwapOfASpellOrACantrip) {
    send(TakeOptions{.path = "/swap/warlock.cantrips", .keys = {"eldritch-blast"}});
    EXPECT_EQ(refused(TakeOptions{.path = "/changes/0/choices/gain", .keys = {"charm-person"}}), Cause::NotOnOffer);
    send(TakeOptions{.path = "/changes/0/choices/gain", .keys = {"mage-hand"}});
    EXPECT_TRUE(knows(now, "mage-hand"));
    const TakeOptions second{.path = "/swap/warlock.spells", .keys = {"hex"}};
    EXPECT_EQ(refused(second), Cause::SwappedAlready);
    send(Rest{.isLong = true});
    EXPECT_EQ(refused(second), std::nullopt);
}

TEST_F(Swapping, ASpellCanBeSwappedBack) {
    edit([](Character& character) {
        exchange(character, "warlock.spells", {{"drop", {"hex"}}, {"gain", {"charm-person"}}});
        exchange(character, "warlock.spells", {{"drop", {"charm-person"}}, {"gain", {"hex"}}});
    });
    EXPECT_THAT(problemsOf(now), IsEmpty());
    EXPECT_TRUE(knows(now, "hex"));
}

TEST_F(Swapping, ASwapAndATrainingGoWithTheirLevel) {
    edit([](Character& character) {
        exchange(character, "warlock.spells", {{"drop", {"hex"}}});
        exchange(character, "training", {});
    });
    send(LevelDown{});
    EXPECT_THAT(file().changes, IsEmpty());
}

TEST_F(Swapping, ASwapGoesIntoThePlanWithItsLevel) {
    send(TakeOptions{.path = "/swap/warlock.spells", .keys = {"hex"}});
    send(PlanUpTo{.level = 3});
    send(LevelDown{});
    send(LevelUp{.classId = "sorcerer"});
    EXPECT_EQ(file().changes.at(0).afterLevel, 3);
}

TEST_F(Swapping, ASwapGoesWithTheClassOfItsLevel) {
    send(LevelDown{});
    send(TakeOptions{.path = "/swap/warlock.spells", .keys = {"hex"}});
    send(TakeOptions{.path = "/levels/0", .keys = {"fighter"}});
    EXPECT_THAT(file().changes, IsEmpty());
}

}  // namespace
}  // namespace sheetwright::test
