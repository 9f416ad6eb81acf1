// The standard game's scores, and conversion to the companion.

#include "sheetwright/transfer/conversion.h"

#include <ranges>

#include "sheetwright/building/scores.h"
#include "sheetwright/generator/generator.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Evaluation inTheStandardGame(Character character) {
    character.packs = {"base"};
    return {rulesOf({"base"}), std::move(character)};
}

Evaluation finishedStandard(Character character) { return after(inTheStandardGame(std::move(character)), Finish{1}); }

Conversion conversionOf(const Evaluation& old) { return std::get<Conversion>(Conversion::propose(old, evaluated({}))); }

Difference differenceIn(const Conversion& conversion, Difference::Type type, const std::string& from) {
    for (const Difference& difference : conversion.differences()) {
        if (difference.type == type && difference.from == from) return difference;
    }
    throw std::runtime_error("no difference from " + from);
}

std::array<int, 6> assignedIn(const Evaluation& character) {
    return character.character().abilities.value_or(ByAbility<int>{}).values;
}

TEST(StandardScores, PointBuyHasTwentySevenPointsAndStopsAtFifteen) {
    Evaluation now = inTheStandardGame(characterOf("human", {15, 15, 14, 8, 8, 8}, {{"fighter"}}));
    EXPECT_EQ(arrayOf(now)->id, "point-buy");
    EXPECT_EQ(arrayOf(now)->array().pointsLeft(assignedIn(now)), 2);
    EXPECT_TRUE(refusalOf(now, AdjustScore{"point-buy", Ability::Str, 1}));
    EXPECT_TRUE(refusalOf(now, AdjustScore{"point-buy", Ability::Cha, -1}));
    now = after(now, AdjustScore{"point-buy", Ability::Con, 1});
    EXPECT_TRUE(refusalOf(now, AdjustScore{"point-buy", Ability::Cha, 1}));
    EXPECT_FALSE(refusalOf(now, AdjustScore{"rolled-scores", Ability::Cha, 1}));
}

TEST(StandardScores, EachRollIsTheBestThreeOfFourDice) {
    const Evaluation before = inTheStandardGame(characterOf("human", {8, 10, 12, 13, 14, 15}, {{"bard"}}));
    const Evaluation rolled = after(before, RollScores{"rolled-scores"},
                                    {6, 6, 6, 6, 1, 1, 1, 1, 1, 2, 3, 4, 5, 1, 5, 2, 3, 3, 3, 6, 6, 5, 2, 4});
    EXPECT_THAT(assignedIn(rolled), ElementsAre(3, 9, 12, 12, 15, 18));
    EXPECT_EQ(rolled.character().journal.back().rolls.size(), 24);
    EXPECT_EQ(causeAgainst(evaluated(humanFighter()), RollScores{"option-2"}), Cause::NotOnOffer);
}

TEST(StandardScores, ACampaignCanNameTheMethod) {
    const auto isLegal = [](std::array<int, 6> scores, const std::string& setting) {
        Character character = characterOf("human", scores, {{"fighter"}});
        character.campaign.settings[setting] = 1;
        return inTheStandardGame(character).sheet().legal();
    };
    EXPECT_TRUE(isLegal({15, 15, 15, 8, 8, 8}, "point-buy-only"));
    EXPECT_FALSE(isLegal({15, 15, 15, 9, 8, 8}, "point-buy-only"));
    EXPECT_FALSE(isLegal({16, 8, 8, 8, 8, 8}, "point-buy-only"));
    EXPECT_FALSE(isLegal({15, 15, 15, 8, 8, 8}, "standard-array-only"));
    EXPECT_TRUE(isLegal({8, 15, 14, 13, 12, 10}, "standard-array-only"));
}

TEST(Converting, ARandomStandardCharacterOfEachClassBecomesALegalCompleteOne) {
    const Rulebook& standard = rulesOf({"base"});
    const Entries classes = standard.list(Kind::Class);
    const std::uint64_t runs = std::getenv("SHEETWRIGHT_MORE_RUNS") != nullptr ? 2000 : 4 * classes.size();
    // The first two are hard: an increase that would pass the maximum, and a choice whose options others take.
    std::vector<std::uint64_t> seeds{204, 1622};
    std::ranges::copy(std::views::iota(std::uint64_t{0}, runs), std::back_inserter(seeds));
    for (const std::uint64_t seed : seeds) {
        const int level = 1 + static_cast<int>((seed * 7) % maxLevel);
        Wishes wishes{.seed = seed,
                      .level = level,
                      .classId = classes.at(seed % classes.size())->id,
                      .multiclass = level > 2 && seed % 3 == 0};
        wishes.campaign.packs = {"base"};
        const Evaluation old(standard, randomCharacter(standard, wishes));
        SCOPED_TRACE("seed " + std::to_string(seed) + ", " + old.character().name);
        EXPECT_THAT(problemsOf(old), IsEmpty());
        EXPECT_TRUE(old.sheet().complete);
        Conversion conversion = conversionOf(old);
        // It stays so through a change of any one decision.
        for (int changes = 0; changes < 2; ++changes) {
            const Evaluation& converted = conversion.converted();
            EXPECT_THAT(problemsOf(converted), IsEmpty());
            EXPECT_TRUE(converted.sheet().complete);
            EXPECT_EQ(converted.sheet().level, level);
            EXPECT_EQ(converted.sheet().classes.front().entry->id, wishes.classId);
            EXPECT_EQ(converted.character().inventory.size(), old.character().inventory.size());
            if (changes > 0) break;
            std::vector<Difference> decisions = conversion.differences();
            std::erase_if(decisions, [](const Difference& one) { return !one.canBeChanged(); });
            const Difference& any = decisions.at(seed % decisions.size());
            const std::vector<Alternative> alternatives = conversion.alternativesTo(any);
            ASSERT_EQ(std::ranges::count(alternatives, any.key, &Alternative::key), 1) << any.subject << " " << any.to;
            conversion.change(any, alternatives.at(seed % alternatives.size()).key);
        }
    }
}

TEST(Converting, TheArrayIsLaidOutInTheOldOrder) {
    Conversion conversion =
        conversionOf(finishedStandard(characterOf("hill-dwarf", {11, 6, 17, 9, 18, 12}, {{"cleric", 3}})));
    EXPECT_THAT(assignedIn(conversion.converted()), ElementsAre(12, 8, 14, 10, 15, 13));
    EXPECT_EQ(conversion.converted().character().race, "hill-dwarf");
    conversion.change(differenceIn(conversion, Difference::Type::Score, "11"), "14");
    EXPECT_THAT(assignedIn(conversion.converted()), ElementsAre(14, 8, 12, 10, 15, 13));
}

TEST(Converting, AVariantHumanKeepsTheFeatByTheLowerArray) {
    Character old = characterOf("variant-human", {15, 14, 13, 12, 10, 8}, {{"fighter"}});
    old.choices["feat.feat"] = {"alert"};
    const Conversion conversion = conversionOf(finishedStandard(old));
    EXPECT_EQ(conversion.converted().character().race, "human");
    EXPECT_EQ(arrayOf(conversion.converted())->id, "option-1");
    EXPECT_THAT(conversion.converted().character().choices.at("feat"), ElementsAre("alert"));
}

TEST(Converting, WhatIsNearestIsPackData) {
    Character hexblade = characterOf("goliath", {8, 14, 13, 12, 10, 15}, {{"warlock"}});
    hexblade.levels.front().choices["archetype"] = {"the-hexblade"};
    const Evaluation old = finishedStandard(hexblade);
    const Rulebook ours = rulesWith(
        R"([{"patch": "substitute:race/goliath", "nearest": ["nobody", "duergar"], "summary": "Stone is stone."},
                                        {"patch": "substitute:archetype/the-hexblade", "nearest": "the-archfey"}])");
    const auto conversion = std::get<Conversion>(Conversion::propose(old, Evaluation(ours, {})));
    EXPECT_EQ(conversion.converted().character().race, "duergar");
    EXPECT_EQ(differenceIn(conversion, Difference::Type::Race, "Goliath").why, "Stone is stone.");
    EXPECT_EQ(differenceIn(conversion, Difference::Type::Pick, "The Hexblade").to, "The Archfey");
}

TEST(Converting, AllThatTheCompanionLacksHasASubstituteThatItHas) {
    for (const Kind kind : {Kind::Race, Kind::Background, Kind::Archetype, Kind::Feat}) {
        const Entries allowed = rules().list(kind);
        for (const Entry* entry : rulesOf({"base"}).list(kind)) {
            if (std::ranges::count(allowed, entry->id, &Entry::id) > 0) continue;
            EXPECT_NE(rules().find(Kind::Substitute, std::string(idOf(kind)) + "/" + entry->key), nullptr) << entry->id;
        }
    }
}

TEST(Converting, AClassThatNeedsFifteenGivesWayToTheFirstUntilTheScoresAllowIt) {
    Conversion conversion =
        conversionOf(finishedStandard(characterOf("half-orc", {15, 14, 12, 13, 10, 8}, {{"fighter"}, {"wizard"}})));
    EXPECT_EQ(conversion.converted().sheet().classes.size(), 1);
    EXPECT_THAT(differenceIn(conversion, Difference::Type::Class, "Wizard").why, HasSubstr("15"));
    conversion.change(differenceIn(conversion, Difference::Type::Score, "13"), "15");
    EXPECT_EQ(conversion.converted().sheet().classes.size(), 2);
    EXPECT_TRUE(conversion.converted().sheet().complete);
}

TEST(Converting, GearStaysAndWhatASmallCharacterMayNotWieldIsPutAway) {
    Character old = characterOf("stout-halfling", {15, 14, 13, 12, 10, 8}, {{"fighter"}});
    old.inventory = {itemOf("greatsword", true), itemOf("chain-mail", true)};
    const Conversion conversion = conversionOf(finishedStandard(old));
    EXPECT_FALSE(conversion.converted().character().inventory.front().equipped);
    EXPECT_TRUE(conversion.converted().character().inventory.back().equipped);
    EXPECT_TRUE(differenceIn(conversion, Difference::Type::Item, "Greatsword").reason);
}

TEST(Converting, ArmorComesOffWithTheTrainingForIt) {
    Character hexblade = characterOf("half-orc", {8, 14, 13, 12, 10, 15}, {{"warlock"}});
    hexblade.levels.front().choices["archetype"] = {"the-hexblade"};
    hexblade.inventory = {itemOf("scale-mail", true)};
    const Conversion conversion = conversionOf(finishedStandard(hexblade));
    EXPECT_FALSE(conversion.converted().character().inventory.front().equipped);
    EXPECT_EQ(differenceIn(conversion, Difference::Type::Item, "Scale mail").reason.value_or(Reason{}).cause,
              Cause::NeedsProficiency);
}

TEST(Converting, ADungeonMastersGiftStaysAndAnImportedOneOnlyIfAsked) {
    Character old = finishedStandard(humanFighter()).character();
    for (const char* label : {"Blessing", "Mothfolk"}) {
        LastingChange& gift = old.changes.emplace_back();
        gift.label = label;
        gift.effects = R"([{"stat":"initiative","add":1}])";
    }
    old.changes.back().imported = true;
    Conversion conversion = conversionOf(inTheStandardGame(old));
    EXPECT_THAT(conversion.converted().character().changes, ElementsAre(old.changes.front()));
    const Difference gift = differenceIn(conversion, Difference::Type::Gift, "Mothfolk");
    conversion.change(gift, conversion.alternativesTo(gift).back().key);
    EXPECT_EQ(conversion.converted().character().changes, old.changes);
}

TEST(Converting, ARaceThatWasKeptAsAGiftIsFoundByItsNameOrItsParent) {
    const auto raceAfter = [](const char* label, const char* effects) {
        Character old = characterOf("", {15, 14, 13, 12, 10, 8}, {{"fighter"}});
        LastingChange& gift = old.changes.emplace_back();
        gift.label = label;
        gift.effects = effects;
        gift.imported = true;
        return conversionOf(inTheStandardGame(old)).converted().character().race;
    };
    EXPECT_EQ(raceAfter("Sea Elf", R"([{"grant":"race:elf"}])"), "sea-elf");
    EXPECT_EQ(raceAfter("Moth Elf", R"([{"grant":"race:elf"}])"), "high-elf");
    EXPECT_EQ(raceAfter("Mothfolk", "[]"), "human");
}

TEST(Converting, WhatWasSingledOutStays) {
    const Evaluation old = finishedStandard(characterOf("human", {8, 14, 13, 15, 12, 10}, {{"wizard", 20}}));
    const Conversion conversion = conversionOf(old);
    const auto signatureSpellsOf = [](const Evaluation& character) {
        return std::ranges::find(character.sheet().choices, "signature-spell", &ChoiceLine::kind)->picks;
    };
    EXPECT_THAT(signatureSpellsOf(conversion.converted()), testing::UnorderedElementsAreArray(signatureSpellsOf(old)));
}

TEST(Converting, NeedsAFirstClassThatThePacksHave) {
    EXPECT_EQ(std::get<Reason>(Conversion::propose(inTheStandardGame({}), evaluated({}))).cause, Cause::NoLevel);
    const Evaluation stranger = inTheStandardGame(characterOf("human", {15, 14, 13, 12, 10, 8}, {{"blood-hunter"}}));
    EXPECT_EQ(std::get<Reason>(Conversion::propose(stranger, evaluated({}))).subject, "blood-hunter");
}

}  // namespace
}  // namespace sheetwright::test
