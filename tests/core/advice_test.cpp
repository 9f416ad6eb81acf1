#include "sheetwright/building/advice.h"

#include <set>

#include "character/edits.h"
#include "packs/advice_definition.h"
#include "packs/catalog.h"
#include "sheetwright/generator/begin.h"
#include "sheetwright/generator/generator.h"
#include "support/commands.h"

namespace sheetwright::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

Evaluation begunAs(const std::string& classId, const std::string& archetype = "", int level = 1) {
    return after(evaluated({}), BeginAs{.classId = classId, .archetype = archetype, .level = level});
}

/// Only the class is taken, and the rest left to Finish for Me.
Evaluation finishedFromClass(const std::string& classId, std::uint64_t seed, int level = 1) {
    Character character;
    for (int taken = 0; taken < level; ++taken) character.levels.emplace_back().classId = classId;
    return after(evaluated(character), Finish{seed});
}

Picks suggestedFor(const Evaluation& character, std::string_view kind) {
    const auto& choices = character.sheet().choices;
    const auto line = std::ranges::find(choices, kind, &ChoiceLine::kind);
    return line != choices.end() ? suggestedAt(character, line->path) : Picks{"no such choice"};
}

/// "subject actual wanted" for each tip of one sort.
Picks tipsAbout(const Character& character, Tip::About about) {
    Picks found;
    for (const Tip& tip : tipsOf(evaluated(character))) {
        if (tip.about == about)
            found.push_back(tip.subject + " " + std::to_string(tip.actual) + " " + std::to_string(tip.wanted));
    }
    return found;
}

bool carriesTagged(const Evaluation& character, std::string_view tag) {
    return std::ranges::any_of(character.sheet().items, [&](const ItemLine& line) {
        return line.carried && line.item != nullptr && line.item->hasTag(tag);
    });
}

bool owns(const Evaluation& character, const std::string& item) {
    return std::ranges::count(character.character().inventory, item, &Possession::item) > 0;
}

TEST(Advice, CoversEveryClassAndArchetype) {
    for (const Kind kind : {Kind::Class, Kind::Archetype}) {
        for (const Entry* entry : rules().list(kind)) {
            EXPECT_NE(entry->definition().advice, nullptr) << entry->id;
            EXPECT_TRUE(profileOf(*entry).complexity.has_value()) << entry->id;
            EXPECT_THAT(profileOf(*entry).words, Not(IsEmpty())) << entry->id;
        }
    }
    const ClassProfile fighter = profileOf(*rules().find(Kind::Class, "fighter"));
    EXPECT_THAT(fighter.keyAbilities, ElementsAre(Ability::Str, Ability::Dex));
    EXPECT_TRUE(fighter.eitherAbility);
    const ClassProfile archer = profileOf(*rules().find(Kind::Archetype, "arcane-archer"));
    EXPECT_THAT(archer.keyAbilities, ElementsAre(Ability::Dex, Ability::Int));
    EXPECT_FALSE(archer.eitherAbility);
}

void addUnknownKeys(const Advice& advice, Picks& unknown) {
    std::vector lists{advice.races,  advice.backgrounds, advice.archetypes, advice.skills, advice.feats,
                      advice.styles, advice.options,     advice.spells,     advice.gear,   advice.avoid};
    lists.insert(lists.end(), advice.staples.begin(), advice.staples.end());
    for (const Words& list : lists) {
        std::ranges::copy_if(list, std::back_inserter(unknown),
                             [](const std::string& key) { return rules().catalog().withKey(key).empty(); });
    }
    if (advice.alternative) addUnknownKeys(*advice.alternative, unknown);
}

TEST(Advice, NamesOnlyWhatExists) {
    Picks unknown;
    for (const Kind kind : {Kind::Class, Kind::Archetype, Kind::FightingStyle, Kind::Feat}) {
        for (const Entry* entry : rules().list(kind)) {
            if (entry->definition().advice) addUnknownKeys(*entry->definition().advice, unknown);
        }
    }
    EXPECT_THAT(unknown, IsEmpty());
}

TEST(Advice, NeitherMarksAnEntryNorKeepsOneFromBeingRemoved) {
    const Rulebook house = rulesWith(R"([{"remove": ["feat:tough", "background:hermit"]},
        {"patch": "archetype:thief", "advice": {"words": ["pickpocket"]}}])");
    const Entry& thief = *house.find(Kind::Archetype, "thief");
    EXPECT_EQ(thief.change(), "");
    EXPECT_THAT(profileOf(thief).words, ElementsAre("pickpocket"));
    EXPECT_TRUE(Evaluation(house, randomCharacter(house, {.seed = 1, .classId = "druid"})).sheet().complete);
}

TEST(Advice, MarksEveryKindOfDecision) {
    const Evaluation warlock = begunAs("warlock", "the-fiend", 4);
    EXPECT_THAT(suggestedAt(warlock, "/race"), Contains("tiefling"));
    EXPECT_THAT(suggestedAt(warlock, "/background"), Contains("charlatan"));
    EXPECT_THAT(suggestedAt(warlock, "/levels/0"), ElementsAre("bard", "sorcerer", "warlock"));
    EXPECT_THAT(suggestedAt(warlock, "/levels/4"), ElementsAre("warlock"));
    EXPECT_EQ(suggestedFor(warlock, "cantrip").front(), "eldritch-blast");
    EXPECT_EQ(suggestedFor(warlock, "feat").front(), "ability-score-improvement");
    EXPECT_THAT(suggestedFor(warlock, "option"), Contains("agonizing-blast"));
    EXPECT_THAT(suggestedFor(warlock, "proficiency"), Contains("deception"));
    EXPECT_THAT(suggestedFor(warlock, "archetype"), Contains("the-fiend"));
    EXPECT_THAT(suggestedAt(warlock, "/nowhere"), IsEmpty());

    Character improved = warlock.character();
    improved.levels[3].choices["feat"] = {"ability-score-improvement"};
    EXPECT_EQ(suggestedFor(evaluated(improved), "ability").front(), "cha");
}

TEST(Advice, GoesByTheScoresAndByAPlannedArchetype) {
    const Evaluation nimble = evaluated(characterOf("human", {10, 15, 14, 12, 13, 8}, {{"fighter", 1}}));
    EXPECT_EQ(suggestedFor(nimble, "fighting-style").front(), "archery");
    EXPECT_THAT(suggestedFor(evaluated(humanFighter()), "fighting-style"), Not(Contains("archery")));
    EXPECT_THAT(suggestedFor(begunAs("fighter", "arcane-archer"), "fighting-style"), ElementsAre("archery"));
}

TEST(Tips, NoteALowKeyAbility) {
    const Character cleric = characterOf("human", {15, 14, 13, 12, 10, 8}, {{"cleric", 1}});
    EXPECT_THAT(tipsAbout(cleric, Tip::About::LowKeyAbility), ElementsAre("Wisdom 11 14"));
    EXPECT_THAT(tipsAbout(humanFighter(), Tip::About::LowKeyAbility), IsEmpty());
}

TEST(Tips, NoteLoadArmorAndAStyleWithoutItsGear) {
    Character fighter = humanFighter();
    fighter.levels.front().choices["fighting-style"] = {"protection"};
    fighter.inventory = {itemOf("leather-armor", true)};
    EXPECT_THAT(tipsAbout(fighter, Tip::About::BetterArmor), ElementsAre("Chain mail 13 16"));
    EXPECT_THAT(tipsAbout(fighter, Tip::About::UnusedStyle), ElementsAre("Protection 0 0"));
    EXPECT_THAT(tipsAbout(fighter, Tip::About::Slowed), IsEmpty());

    fighter.inventory = {itemOf("plate-armor", true), itemOf("shield", true), itemOf("explorers-pack")};
    EXPECT_THAT(tipsAbout(fighter, Tip::About::BetterArmor), IsEmpty());
    EXPECT_THAT(tipsAbout(fighter, Tip::About::UnusedStyle), IsEmpty());
    EXPECT_THAT(tipsAbout(fighter, Tip::About::Slowed), ElementsAre("Plate armor 130 80"));
}

TEST(Tips, NoteAMissingStapleAndAWastedCantrip) {
    Character warlock = begunAs("warlock", "the-celestial").character();
    warlock.race = "tiefling";
    warlock.levels.front().choices["cantrips"] = {"friends", "mage-hand"};
    EXPECT_THAT(tipsAbout(after(evaluated(warlock), Finish{}).character(), Tip::About::MissingStaple),
                ElementsAre("Eldritch Blast 0 0"));

    Character wizard = characterOf("forest-gnome", {8, 13, 14, 15, 12, 10}, {{"wizard", 1}});
    wizard.levels.front().choices["cantrips"] = {"minor-illusion"};
    EXPECT_THAT(tipsAbout(wizard, Tip::About::WastedPick), ElementsAre("Minor Illusion 0 0"));
}

TEST(Tips, NoteThatNoSpellIsOfTheHighestLevel) {
    Character wizard = begunAs("wizard", "magician", 3).character();
    wizard.levels[2].choices["spells"] = {"jump", "alarm"};
    EXPECT_THAT(tipsAbout(after(evaluated(wizard), Finish{}).character(), Tip::About::NoTopSpell), ElementsAre(" 0 2"));

    wizard.levels[2].choices["spells"] = {"web", "alarm"};
    wizard = after(evaluated(wizard), Finish{}).character();
    EXPECT_THAT(tipsAbout(wizard, Tip::About::Unprepared), IsEmpty());
    std::ranges::replace(wizard.prepared.at("wizard"), std::string("web"), std::string("alarm"));
    EXPECT_THAT(tipsAbout(wizard, Tip::About::Unprepared), ElementsAre("Web 0 2"));
}

TEST(FinishForMe, GivesFightersGearThatSuitsScoresAndStyle) {
    const std::map<std::string, std::string> tagOfStyle{
        {"protection", "shields"}, {"archery", "ranged"}, {"great-weapon-fighting", "two-handed"}};
    std::set<std::string> styles;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Evaluation fighter = finishedFromClass("fighter", seed);
        const Sheet& sheet = fighter.sheet();
        const bool isStrong = sheet.abilities[Ability::Str].score.total() > sheet.abilities[Ability::Dex].score.total();
        EXPECT_GE(sheet.stat(stats::armorClass), isStrong ? 16 : 14) << seed;
        EXPECT_EQ(sheet.encumbrance, Encumbrance::None) << seed;
        const std::string style = fighter.character().levels.front().choices.at("fighting-style").front();
        styles.insert(style);
        EXPECT_TRUE(!tagOfStyle.contains(style) || carriesTagged(fighter, tagOfStyle.at(style))) << seed;
    }
    EXPECT_GE(styles.size(), 4);
}

TEST(FinishForMe, GivesCastersTheirStaplesAndASpellOfTheHighestLevel) {
    const auto isOfThirdLevel = [](const std::string& key) {
        return rules().find(Kind::Spell, key)->spell().value_or(SpellFacts{}).level == 3;
    };
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Evaluation warlock = finishedFromClass("warlock", seed);
        EXPECT_TRUE(knows(warlock, "eldritch-blast")) << seed;
        const Evaluation cleric = finishedFromClass("cleric", seed);
        EXPECT_TRUE(knows(cleric, "cure-wounds") || knows(cleric, "healing-word")) << seed;
        const Evaluation wizard = finishedFromClass("wizard", seed, 5);
        EXPECT_TRUE(std::ranges::any_of(wizard.character().prepared.at("wizard"), isOfThirdLevel)) << seed;
        for (const Evaluation& one : {warlock, cleric, wizard})
            EXPECT_EQ(one.sheet().encumbrance, Encumbrance::None) << seed;
    }
}

TEST(FinishForMe, TakesTheWeaponThatAFeatureHasSingledOut) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        Character adept = begunAs("artificer", "forge-adept", 3).character();
        const Evaluation begun = evaluated(adept);
        const auto& choices = begun.sheet().choices;
        const auto line = std::ranges::find_if(choices, [](const ChoiceLine& one) {
            return one.owner != nullptr && one.owner->id.ends_with("ghaalshaarat");
        });
        ASSERT_NE(line, choices.end());
        setPicks(adept, line->path, {"mace"});
        EXPECT_TRUE(owns(after(evaluated(adept), Finish{seed}), "mace")) << seed;
    }
}

TEST(FinishForMe, LeavesASmallClericAHandForTheShield) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        Character cleric = begunAs("cleric", "war-domain").character();
        cleric.race = "ghostwise-halfling";
        EXPECT_FALSE(carriesTagged(after(evaluated(cleric), Finish{seed}), tags::versatile)) << seed;
    }
}

TEST(FinishForMe, ValuesAPairOfLightWeaponsAndTheSecondKeyAbility) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        EXPECT_TRUE(owns(finishedFromClass("ranger", seed), "shortsword")) << seed;
        EXPECT_GE(finishedFromClass("monk", seed).sheet().abilities[Ability::Wis].score.total(), 14) << seed;
    }
}

TEST(FinishForMe, TakesNoRaceOrArchetypeThatTheClassAdvisesAgainst) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const std::string race = finishedFromClass("ranger", seed).character().race;
        EXPECT_FALSE(race.ends_with("halfling") || race.ends_with("gnome")) << seed;
        const Evaluation barbarian = finishedFromClass("barbarian", seed, 3);
        EXPECT_NE(barbarian.sheet().classes.front().archetype->id, "path-of-the-battlerager") << seed;
    }
}

TEST(FinishForMe, MakesNinetyFiveOfAHundredWithNothingToRemark) {
    const Entries classes = rules().list(Kind::Class);
    Picks remarks;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const std::string& classId = classes[seed % classes.size()]->id;
        const Evaluation character = finishedFromClass(classId, seed, static_cast<int>(seed % 9) + 1);
        const Sheet& sheet = character.sheet();
        EXPECT_TRUE(sheet.legal() && sheet.complete) << seed;
        EXPECT_THAT(warningsOf(character), IsEmpty()) << seed;
        EXPECT_EQ(sheet.encumbrance, Encumbrance::None) << seed;
        EXPECT_TRUE(carriesTagged(character, tags::weapon)) << seed;
        const std::vector<Tip> tips = tipsOf(character);
        if (!tips.empty()) remarks.push_back(classId + " " + std::to_string(seed) + ": " + tips.front().subject);
    }
    EXPECT_THAT(remarks, testing::SizeIs(testing::Le(5)));
}

TEST(FinishForMe, CompletesEveryArchetypeThatIsBegun) {
    for (const Entry* archetype : rules().list(Kind::Archetype)) {
        const Evaluation character = after(begunAs(archetype->parent->id, archetype->id), Finish{1});
        EXPECT_TRUE(character.sheet().complete) << archetype->id;
        EXPECT_THAT(problemsOf(character.plan()), IsEmpty()) << archetype->id;
        EXPECT_EQ(character.plan().sheet().classes.front().archetype, archetype);
    }
}

}  // namespace
}  // namespace sheetwright::test
