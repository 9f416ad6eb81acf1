#include <set>

#include "character/edits.h"
#include "sheetwright/generator/generator.h"
#include "sheetwright/json/format_error.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using Faults = std::vector<std::string>;

Faults thinSummaries(const Rulebook& rulebook) {
    Faults faults;
    for (const Kind kind : {Kind::Race, Kind::Background, Kind::Class, Kind::Archetype, Kind::Feature, Kind::Feat,
                            Kind::FightingStyle, Kind::Option, Kind::Spell, Kind::MagicItem, Kind::Event}) {
        for (const Entry* entry : rulebook.list(kind)) {
            const std::string summary(entry->summary());
            const auto mentions = [&](const char* word) { return summary.find(word) != std::string::npos; };
            const bool blank = summary.find_first_not_of(" \t\r\n") == std::string::npos;
            if (blank || mentions("Handbook") || mentions("TODO")) faults.push_back(entry->id);
        }
    }
    return faults;
}

/// An archetype's texts and choices at a level, since a feature may grow there in place of a new one.
std::string givenAt(const Rulebook& rulebook, const Entry& archetype, int level) {
    Character character = characterOf("human", {15, 14, 13, 12, 10, 8}, {{archetype.parent->id, level}});
    setPicks(character,
             std::ranges::find(Evaluation(rulebook, character).sheet().choices, "archetype", &ChoiceLine::kind)->path,
             {archetype.id});
    const Evaluation evaluation(rulebook, character);
    std::string given;
    for (const FeatureLine& feature : evaluation.sheet().features)
        given += feature.origin == &archetype ? feature.text : "";
    for (const ChoiceLine& line : evaluation.sheet().choices)
        given += line.source == "archetype" && !line.optional ? line.path : "";
    return given;
}

Faults archetypeGaps(const Rulebook& rulebook) {
    const std::map<std::string, std::vector<int>> featureLevels{
        {"artificer", {3, 5, 9, 15}}, {"barbarian", {3, 6, 10, 14}}, {"bard", {3, 6, 14}},
        {"cleric", {1, 2, 6, 8, 17}}, {"druid", {2, 6, 10, 14}},     {"fighter", {3, 7, 10, 15, 18}},
        {"monk", {3, 6, 11, 17}},     {"paladin", {3, 7, 15, 20}},   {"ranger", {3, 7, 11, 15}},
        {"rogue", {3, 9, 13, 17}},    {"sorcerer", {1, 6, 14, 18}},  {"warlock", {1, 6, 10, 14}},
        {"wizard", {1, 6, 10, 14}}};
    Faults faults;
    for (const Entry* archetype : rulebook.list(Kind::Archetype)) {
        for (const int level : featureLevels.at(archetype->parent->id)) {
            if (std::ranges::count(archetype->features, level, &Entry::level) == 0 &&
                givenAt(rulebook, *archetype, level) == givenAt(rulebook, *archetype, level - 1))
                faults.push_back(archetype->id + " " + std::to_string(level));
        }
    }
    return faults;
}

/// The choices of a level-20 character that have fewer candidates than picks, or were closed short for want of any.
Faults starvedChoices(const Rulebook& rulebook, const std::string& archetype) {
    const Evaluation evaluation(rulebook, randomCharacter(rulebook, {.seed = 1, .level = 20, .archetype = archetype}));
    Faults faults;
    for (const ChoiceLine& line : evaluation.sheet().choices) {
        if (line.timing != ChoiceTiming::Level || line.kind == "swap" || line.repeats) continue;
        if (std::ssize(evaluation.options(line.path)) < line.count) faults.push_back(archetype + " " + line.path);
    }
    return faults;
}

TEST(Packs, HoldAllThatTheBookAllows) {
    EXPECT_EQ(rules().list(Kind::Race).size(), 30);
    EXPECT_EQ(rules().list(Kind::Background).size(), 31 + 1);
    EXPECT_EQ(rules().list(Kind::Class).size(), 13);
    EXPECT_EQ(rules().list(Kind::Archetype).size(), 92);
    EXPECT_EQ(rules().list(Kind::Feat).size(), 74 + 1);
    EXPECT_EQ(rules().list(Kind::FightingStyle).size(), 8);
    EXPECT_EQ(rules().list(Kind::Spell).size(), 460);
    EXPECT_GE(rules().list(Kind::MagicItem).size(), 465);
    const auto inGroup = [](std::string_view group) {
        return std::ranges::count_if(rules().list(Kind::Option),
                                     [&](const Entry* option) { return option->id.starts_with(group); });
    };
    EXPECT_EQ(inGroup("maneuver/"), 35);
    EXPECT_EQ(inGroup("discipline/"), 31);
    EXPECT_EQ(inGroup("metamagic/"), 11);
    EXPECT_EQ(inGroup("invocation/"), 46 + 7);
}

TEST(Packs, HaveNoEmptySummary) {
    EXPECT_THAT(thinSummaries(rules()), IsEmpty());
    EXPECT_THAT(thinSummaries(rulesWith(R"([{"patch": "spell:bless", "summary": ""}])")), Contains("bless"));
}

TEST(Packs, LeaveNoGapInAnArchetype) {
    EXPECT_THAT(archetypeGaps(rules()), IsEmpty());
    EXPECT_THAT(archetypeGaps(rulesWith(R"([{"remove": "feature:champion/survivor"}])")), Contains("champion 18"));
}

TEST(Packs, GiveEveryChoiceEnoughOptions) {
    for (const Entry* archetype : rules().list(Kind::Archetype))
        EXPECT_THAT(starvedChoices(rules(), archetype->id), IsEmpty());
    const Rulebook starved = rulesWith(R"([{"patch": "archetype:champion", "choices": [
        {"id": "x", "kind": "option", "count": 4, "from": {"group": "pact-boon"}}]}])");
    EXPECT_THAT(starvedChoices(starved, "champion"), Contains(HasSubstr("champion.x")));
}

TEST(Packs, RefuseADanglingId) {
    EXPECT_THAT([] { rulesWith(R"([{"patch": "feat:alert", "effects": [{"spells": ["firebal"]}]}])"); },
                testing::ThrowsMessage<FormatError>(
                    HasSubstr(R"(house.json: feat:alert /effects/0/spells/0: no spell "firebal")")));
}

TEST(Packs, MarkWhatTheCompanionAdds) {
    Faults unmarked;
    for (const Kind kind : {Kind::Race, Kind::Archetype, Kind::Feature, Kind::Feat, Kind::FightingStyle, Kind::Option,
                            Kind::Spell, Kind::MagicItem}) {
        for (const Entry* entry : rules().list(kind)) {
            if (entry->packs.front() == "companion" && entry->change().empty() &&
                (entry->kind != Kind::Feature || entry->parent == nullptr || entry->parent->change().empty()))
                unmarked.push_back(entry->id);
        }
    }
    EXPECT_THAT(unmarked, IsEmpty());
}

TEST(Packs, ComeWithALegalExampleOfEachClass) {
    for (const Entry* entry : rules().list(Kind::Class)) {
        const Evaluation character = evaluated(example(entry->id));
        EXPECT_THAT(problemsOf(character), IsEmpty()) << entry->id;
        EXPECT_THAT(warningsOf(character), IsEmpty()) << entry->id;
        EXPECT_TRUE(character.sheet().complete) << entry->id;
        EXPECT_EQ(character.sheet().classes.front().entry, entry);
    }
}

TEST(Packs, PriceMagicByTheBooksRarity) {
    const auto gold = [](std::string_view id) {
        const ItemFacts facts = rules().find(Kind::MagicItem, id)->item().value_or(ItemFacts{});
        return std::pair(facts.copper / 100, facts.baseCopper / 100);
    };
    EXPECT_EQ(gold("bag-of-holding"), std::pair(2'000, 1'000));
    EXPECT_EQ(gold("cloak-of-protection"), std::pair(10'000, 5'000));
    EXPECT_EQ(gold("belt-of-hill-giant-strength"), std::pair(15'000, 7'500));
    EXPECT_EQ(gold("potion-of-flying"), std::pair(5'000, 2'500));
    EXPECT_EQ(gold("potion-of-healing"), std::pair(50, 25));
    EXPECT_EQ(gold("ring-of-three-wishes"), std::pair(300'000, 150'000));
}

}  // namespace
}  // namespace sheetwright::test
