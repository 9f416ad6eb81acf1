#include <rapidcheck.h>

#include <set>

#include "character/edits.h"
#include "sheetwright/generator/generator.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

template <typename Property>
void expectAlways(int runs, Property property) {
    rc::detail::TestParams parameters;
    parameters.seed = 20'140'819;
    parameters.maxSuccess = runs;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

int below(std::ptrdiff_t limit) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(limit)));
}

Character anyCharacter(int highestLevel = maxLevel) {
    const int level = 1 + below(highestLevel);
    return randomCharacter(rules(), {.seed = static_cast<std::uint64_t>(below(1'000'000)),
                                     .level = level,
                                     .multiclass = level > 1 && below(2) == 0});
}

std::string fingerprint(const Evaluation& evaluation) {
    std::string text = writeSheet(evaluation.character());
    for (const auto& [id, stat] : evaluation.sheet().stats) text += id + std::to_string(stat.value.total());
    for (const FeatureLine& feature : evaluation.sheet().features) text += feature.text;
    return text;
}

TEST(Properties, WhateverIsOfferedCanBeTakenWithoutAProblemThere) {
    expectAlways(300, [] {
        Character character = anyCharacter(12);
        const Evaluation whole = evaluated(character);
        const ChoiceLine& line =
            whole.sheet().choices.at(static_cast<std::size_t>(below(std::ssize(whole.sheet().choices))));
        Picks kept = line.picks;
        kept.resize(static_cast<std::size_t>(below(std::max<std::ptrdiff_t>(1, std::ssize(kept)))));
        setPicks(character, line.path, kept);
        for (const std::string& key : offered(evaluated(character), line.path)) {
            Picks picks = kept;
            picks.push_back(key);
            setPicks(character, line.path, picks);
            const Evaluation taken = evaluated(character);
            RC_LOG() << line.path << " " << key << "\n";
            RC_ASSERT(std::ranges::count(taken.sheet().problems, line.path, &Problem::path) == 0);
        }
    });
}

TEST(Properties, SaveThenLoadChangesNothing) {
    expectAlways(100, [] {
        const Character character = anyCharacter();
        RC_ASSERT(readSheet(writeSheet(character)) == character);
    });
}

TEST(Properties, LevelUpThenDownChangesNothing) {
    expectAlways(100, [] {
        const Evaluation before = evaluated(anyCharacter(maxLevel - 1));
        Character character = before.character();
        character.levels.emplace_back().classId = before.character().levels.back().classId;
        const Choices prepared = character.prepared;
        character = after(evaluated(character), Finish{1}).character();
        RC_ASSERT(evaluated(character).sheet().complete);
        character.levels.pop_back();
        character.prepared = prepared;
        RC_ASSERT(fingerprint(evaluated(character)) == fingerprint(before));
    });
}

TEST(Generator, TwoThousandCharactersFinishLegal) {
    std::set<const Entry*> seen;
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        const int level = static_cast<int>(seed % maxLevel) + 1;
        const Evaluation evaluation = evaluated(
            randomCharacter(rules(), {.seed = seed, .level = level, .multiclass = level > 1 && seed % 3 == 0}));
        EXPECT_THAT(problemsOf(evaluation), testing::IsEmpty()) << "seed " << seed;
        EXPECT_TRUE(evaluation.sheet().complete) << "seed " << seed;
        EXPECT_EQ(evaluation.sheet().level, level);
        seen.insert(evaluation.sheet().race);
        for (const ClassLine& line : evaluation.sheet().classes) seen.insert(line.archetype);
    }
    for (const Kind kind : {Kind::Race, Kind::Archetype}) {
        for (const Entry* entry : rules().list(kind)) {
            // Those for villains come with a warning, and so only when they are asked for.
            const bool isForVillains = entry->id == "death-domain" || entry->id == "oathbreaker";
            EXPECT_NE(seen.contains(entry), isForVillains) << entry->id;
        }
    }
}

TEST(Generator, FinishesAroundWhatIsDecided) {
    Character begun;
    begun.name = "Ilse";
    begun.levels.emplace_back().classId = "wizard";
    begun.levels.front().choices["skills"] = {"medicine"};
    const Evaluation wizard = after(evaluated(begun), Finish{4});
    EXPECT_TRUE(wizard.sheet().legal() && wizard.sheet().complete);
    EXPECT_EQ(wizard.character().levels.front().choices.at("skills").front(), "medicine");
    EXPECT_GE(wizard.sheet().abilities[Ability::Int].score.total(), 16);
    EXPECT_LE(wizard.sheet().abilities[Ability::Str].score.total(), 10);
    EXPECT_FALSE(wizard.character().inventory.empty());
}

TEST(Generator, KeepsToTheCampaign) {
    Campaign campaign;
    for (const Kind kind : {Kind::Race, Kind::Class, Kind::Feat}) {
        for (const Entry* entry : rules().list(kind)) {
            if (entry->id > "f") campaign.banned.push_back(std::string(idOf(kind)) + ":" + entry->id);
        }
    }
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Evaluation character =
            evaluated(randomCharacter(rules(), {.seed = seed, .level = 4, .campaign = campaign}));
        EXPECT_TRUE(character.sheet().legal() && character.sheet().complete) << seed;
        EXPECT_LT(character.character().race, "f");
    }
}

TEST(Generator, SuitsTheClassAndTheArchetype) {
    const Wishes wishes{.seed = 9, .level = 8, .archetype = "bladesinging"};
    const Evaluation singer = evaluated(randomCharacter(rules(), wishes));
    EXPECT_THAT(singer.character().race, testing::ContainsRegex("elf|avariel|lythari"));
    EXPECT_GE(singer.sheet().abilities[Ability::Int].score.total(), 18);
    EXPECT_EQ(randomCharacter(rules(), wishes), singer.character());
    EXPECT_THROW(randomCharacter(rules(), {.race = "human", .archetype = "bladesinging"}), ImpossibleWish);
}

}  // namespace
}  // namespace sheetwright::test
