// What the pages say, and that they fit, for every archetype.

#include "app/paper_audit.h"
#include "files/pack_library.h"
#include "print/fonts.h"
#include "sheetwright/generator/generator.h"
#include "sheetwright/play/actions.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

using testing::IsEmpty;

PaperAudit pagesOf(const Evaluation& character, const PrintOptions& options) {
    loadFonts();
    return auditOf((options.layout == PrintLayout::Cards ? print::cardPages : print::sheetPages)(character, options),
                   options.paper);
}

/// A row may stand for several ways of one feature, or drop the name of the pool that its cost repeats.
bool isOnTheFront(const PaperAudit& paper, const std::string& name, const Entry& entry) {
    return paper.has(name.substr(name.rfind(':') + 1), 1) || paper.has(entry.name.substr(entry.name.rfind(':') + 1), 1);
}

void expectReactionsAndRidersOnTheFront(const PaperAudit& paper, const std::vector<ActionRow>& rows) {
    for (const ActionRow& row : rows) {
        EXPECT_TRUE(row.economy != Economy::Reaction || isOnTheFront(paper, row.name, *row.entry)) << row.id();
        for (const RiderRow& rider : row.riders) EXPECT_TRUE(isOnTheFront(paper, rider.name, *rider.entry)) << rider.id;
    }
}

void expectToFitOneLeaf(const Evaluation& character, QPageSize::PageSizeId size, const std::vector<ActionRow>& rows) {
    const PaperAudit paper = pagesOf(character, {.paper = size, .layout = PrintLayout::Compact});
    EXPECT_EQ(paper.texts.size(), 2);
    EXPECT_EQ(paper.faults.join('\n').toStdString(), "");
    expectReactionsAndRidersOnTheFront(paper, rows);
    for (const SpellLine& spell : character.sheet().spells)
        EXPECT_TRUE(paper.has(spell.entry->name)) << spell.entry->id;
    for (const FeatureLine& feature : character.sheet().features)
        EXPECT_TRUE(paper.has(feature.entry->name)) << feature.entry->id;
}

/// Run once in each language.
TEST(EveryArchetype, FitsItsPagesWithItsReactionsAndRidersOnTheFront) {
    PackLibrary library({}, qEnvironmentVariable("SHEETWRIGHT_LANGUAGE", "en"));
    const Rulebook rulebook = library.rulebook();
    std::uint64_t seed = 0;
    for (const Entry* archetype : rulebook.list(Kind::Archetype)) {
        for (const int level : {1, 5, 11, maxLevel}) {
            SCOPED_TRACE(archetype->id + " " + std::to_string(level) + ", seed " + std::to_string(++seed));
            Wishes wishes{.seed = seed, .level = level, .classId = archetype->parent->id};
            if (std::ranges::min(archetype->features, {}, &Entry::level)->level <= level)
                wishes.archetype = archetype->id;
            const Evaluation character(rulebook, randomCharacter(rulebook, wishes));
            const std::vector<ActionRow> rows = actionsOf(character);
            expectToFitOneLeaf(character, QPageSize::A4, rows);
            expectToFitOneLeaf(character, QPageSize::Letter, rows);
            // The other layouts take turns, since they share most of their parts with that one.
            const PrintOptions other{.paper = seed % 2 == 0 ? QPageSize::A4 : QPageSize::Letter,
                                     .layout = seed % 3 == 0 ? PrintLayout::Full : PrintLayout::Cards,
                                     .cards = {"spells", "items", "features"}};
            if (seed % 3 == 0 || seed % 19 == 0) {
                EXPECT_EQ(pagesOf(character, other).faults.join('\n').toStdString(), "");
            }
        }
    }
    for (const auto size : {QPageSize::A4, QPageSize::Letter}) {
        const PaperAudit blank = pagesOf({rulebook, {}}, {.paper = size, .layout = PrintLayout::Blank});
        EXPECT_EQ(blank.texts.size(), 2);
        EXPECT_EQ(blank.faults.join('\n').toStdString(), "");
    }
}

TEST(Paper, AMulticlassOfLevelTwentyFitsOneLeaf) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        const Evaluation character =
            evaluated(randomCharacter(rules(), {.seed = seed, .level = maxLevel, .multiclass = true}));
        expectToFitOneLeaf(character, QPageSize::Letter, actionsOf(character));
    }
}

TEST(Paper, TheAuditFindsWhatIsWrong) {
    using namespace print;
    loadFonts();
    const Strips word = text({{"Incapacitated"}})(200 * pt);
    const Page page{{{100 * pt, 100 * pt}, word},
                    {{110 * pt, 102 * pt}, word},
                    {{0, 200 * pt}, word},
                    {{100 * pt, 300 * pt}, text({{"Incapacitated"}})(30 * pt)},
                    {{100 * pt, 400 * pt}, scaled(text({{"Prone"}}), 0.9)(200 * pt)}};
    EXPECT_THAT(auditOf({page}, QPageSize::A4).faults.join(' ').toStdString(),
                testing::ContainsRegex("overlapping.*outside.*too small.*cut"));
}

TEST(Paper, APaladinsFrontRunsAFight) {
    const PaperAudit paper = pagesOf(evaluated(example("paladin")), {.layout = PrintLayout::Summary});
    // Strength 18, a +1 sword and Dueling; Charisma 16 at level 8.
    for (const char* words : {"Longsword +1 +8 1d8+7 slashing", "two hands 1d10+5", "2d8 radiant", "DC 12 Dex",
                              "heals 1d8+3", "DC 14 Wis or it obeys", "Potion of Healing", "Grapple"})
        EXPECT_TRUE(paper.has(words)) << words;
}

TEST(Paper, ARiderIsSaidOnce) {
    EXPECT_EQ(pagesOf(evaluated(example("rogue")), {.layout = PrintLayout::Summary}).texts.front().count("SneakAttack"),
              1);
}

TEST(Paper, AMasteredSpellIsAnActionOnlyWhileItIsPrepared) {
    Character wizard = characterOf("human", {8, 13, 14, 15, 12, 10}, {{"wizard", 18}});
    wizard.copied["wizard"] = {"shield"};
    wizard.prepared["wizard.spell-mastery-1"] = {"shield"};
    EXPECT_FALSE(actionRowOf(evaluated(wizard), {.action = "spell:shield"}).has_value());
    wizard.prepared["wizard"] = {"shield"};
    EXPECT_THAT(actionRowOf(evaluated(wizard), {.action = "spell:shield"}),
                testing::Optional(testing::Field(&ActionRow::prices, IsEmpty())));
    EXPECT_TRUE(pagesOf(evaluated(wizard), {}).has("Reactions Shield", 1));
}

PaperAudit frontWith(const std::string& classId, int level, const std::string& effects) {
    Character character = characterOf("human", {8, 13, 14, 10, 15, 15}, {{classId, level}});
    character.changes.emplace_back().effects = effects;
    return pagesOf(evaluated(character), {.layout = PrintLayout::Summary});
}

TEST(Paper, APactSlotsSpellHasTheTargetsAndDiceOfThatLevel) {
    const PaperAudit paper = frontWith("warlock", 9, R"([{"ability": "cha", "spells": ["hold-person", "shatter"]}])");
    EXPECT_TRUE(paper.has("Hold Person 5th, C 60 ft: 4 targets"));
    EXPECT_TRUE(paper.has("6d8 thunder"));
    EXPECT_FALSE(paper.has("3d8"));
}

TEST(Paper, ACostThatGoesByTheSpellIsNotGivenAsOneNumber) {
    const PaperAudit paper = frontWith("sorcerer", 9, R"([{"grant": "option:metamagic/twinned-spell"},
        {"grant": "option:metamagic/subtle-spell"}, {"ability": "cha", "spells": ["fire-bolt", "haste"]}])");
    EXPECT_TRUE(paper.has("Subtle Spell 1 sorcery point:"));
    EXPECT_TRUE(paper.has("Sorcery points: A point a spell level"));
}

TEST(Paper, WhatIsSpentTodayChangesNoFigure) {
    Character paladin = example("paladin");
    paladin.state.slotsSpent["1"] = 4;
    EXPECT_TRUE(pagesOf(evaluated(paladin), {}).has("heals 1d8+3", 1));
}

TEST(Paper, CardsHaveTheCharactersOwnFigures) {
    Character warlock = characterOf("human", {8, 13, 14, 10, 12, 15}, {{"warlock", 3}});
    warlock.changes.emplace_back().effects = R"([{"grant": "option:invocation/agonizing-blast"},
        {"ability": "cha", "spells": ["eldritch-blast", "armor-of-agathys"]}])";
    const PaperAudit paper = pagesOf(evaluated(warlock), {.layout = PrintLayout::Cards});
    EXPECT_TRUE(paper.has("1d10+3 force"));
    EXPECT_TRUE(paper.has("At 2nd: 10 temporary"));
}

TEST(Paper, OnlyTheChosenCardsArePrinted) {
    const PaperAudit paper =
        pagesOf(evaluated(example("druid")), {.layout = PrintLayout::Cards, .cards = {"entangle", "creature:wolf"}});
    EXPECT_TRUE(paper.has("Conjuration 1 Concentration DC 16 Str"));
    EXPECT_TRUE(paper.has("HP 11 · Speed 40 ft"));
    EXPECT_FALSE(paper.has("Healing Word"));
    EXPECT_THAT(paper.faults, IsEmpty());
}

TEST(Paper, ASpellFromTwoSourcesIsListedOnceWithBoth) {
    const PaperAudit paper = pagesOf(evaluated(example("wizard")), {.layout = PrintLayout::Compact});
    EXPECT_EQ(paper.texts.back().count("Prestidigitation"), 1);
}

TEST(Paper, ArrowsHaveAPlaceToBeCountedInPencil) {
    Character archer = humanFighter();
    archer.inventory = {itemOf("arrow", false, 20)};
    EXPECT_TRUE(pagesOf(evaluated(archer), {.pencil = true}).has("Arrow _______ of 20", 1));
}

TEST(Paper, AnAttackWithoutDamageAndASingleHitPointReadWell) {
    const Evaluation druid = evaluated(example("druid"));
    const PaperAudit paper = pagesOf(druid, {.layout = PrintLayout::Cards, .cards = {"beasts"}});
    EXPECT_TRUE(paper.has("Web +5"));
    EXPECT_FALSE(paper.has(", none"));
    EXPECT_TRUE(Wording::companion(druid.statBlock(*rules().find("creature:rat"))).at(1).text.endsWith("1 hit point"));
}

TEST(Paper, TheCompactLeafSaysWhatItShortens) {
    const auto saysSo = [](int level) {
        const Character wizard = randomCharacter(rules(), {.seed = 1, .level = level, .classId = "wizard"});
        return pagesOf(evaluated(wizard), {.layout = PrintLayout::Compact}).has("some spells have only their names");
    };
    EXPECT_FALSE(saysSo(1));
    EXPECT_TRUE(saysSo(maxLevel));
}

TEST(Paper, HouseRulesAreThoseThatTheCharacterMeets) {
    Character fighter = humanFighter();
    EXPECT_FALSE(pagesOf(evaluated(fighter), {}).has("one of each level up to 5th"));
    EXPECT_TRUE(pagesOf(evaluated(example("wizard")), {}).has("one of each level up to 5th"));
    fighter.campaign.settings["sleep-rules"] = 1;
    EXPECT_TRUE(pagesOf(evaluated(fighter), {}).has("Sleeping in armor"));
}

TEST(Paper, EveryPageHasTheVerdictTheCampaignAndTheDate) {
    Character bard = example("bard");
    bard.campaign.name = "Sundays";
    for (const QString& page : pagesOf(evaluated(bard), {.date = {2026, 3, 1}}).texts)
        EXPECT_TRUE(page.contains("Legalandcomplete·campaign:Sundays·2026-03-01"));
}

TEST(Paper, TheFullSheetSaysWhatADaggerMarks) {
    const Entry& shield = *rules().find("spell:shield");
    EXPECT_TRUE(pagesOf(evaluated(example("paladin")), {}).has("† " + shield.change()));
}

}  // namespace
}  // namespace sheetwright::test
