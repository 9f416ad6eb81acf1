#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "sheetwright/generator/generator.h"
#include "support/characters.h"

namespace sheetwright::test {
namespace {

using Json = nlohmann::json;

/// A legal sheet with one value put at a place, and the one problem that must follow.
struct Tampering {
    const char* classId;
    const char* pointer;
    const char* value;
    const char* code;
    const char* path;
};

Character legal(const std::string& classId) {
    // Strength 16, Dexterity 15, Constitution 14, Intelligence 13, Wisdom 11, Charisma 9.
    Character character =
        characterOf(classId == "rogue" ? "lightfoot-halfling" : "human", {15, 14, 13, 12, 10, 8}, {{classId, 5}});
    character.background = "sage";
    character.inventory = {itemOf("leather-armor", true), itemOf("backpack")};
    for (const char* id : {"ring-of-warmth", "cloak-of-protection", "boots-of-the-winterlands"}) {
        character.inventory.push_back(itemOf(id, true));
        character.inventory.back().attuned = true;
    }
    if (classId == "fighter") {
        character.levels[0].choices = {{"skills", {"perception", "survival"}}, {"fighting-style", {"defense"}}};
        character.levels[2].choices = {{"archetype", {"champion"}}};
        character.levels[3].choices = {{"feat", {"alert"}}};
    }
    if (classId == "wizard") character.levels[0].choices = {{"archetype", {"school-of-evocation"}}};
    if (classId == "warlock") character.levels[0].choices = {{"archetype", {"the-fiend"}}};
    return character;
}

constexpr std::array tamperings{
    Tampering{"fighter", "/abilities/str", "18", "ability-array", "/abilities"},
    Tampering{"fighter", "/abilities/cha", "9", "ability-array", "/abilities"},
    Tampering{"fighter", "/race", R"("warforged")", "unknown", "/race"},
    Tampering{"fighter", "/race", R"("variant-human")", "unavailable", "/race"},
    Tampering{"fighter", "/background", R"("astronaut")", "unknown", "/background"},
    Tampering{"fighter", "/levels/4/class", R"("mystic")", "unknown", "/levels/4/class"},
    Tampering{"fighter", "/levels/4/class", R"("wizard")", "multiclass", "/levels/4"},
    Tampering{"fighter", "/levels/4/class", R"("paladin")", "multiclass", "/levels/4"},
    Tampering{"wizard", "/levels/4/class", R"("monk")", "multiclass", "/levels/4"},
    Tampering{"warlock", "/levels/4/class", R"("fighter")", "multiclass", "/levels/4"},
    Tampering{"fighter", "/levels/1/hit_die", "11", "hit-die", "/levels/1/hit_die"},
    Tampering{"fighter", "/levels/1/hit_die", "0", "hit-die", "/levels/1/hit_die"},
    Tampering{"wizard", "/levels/2/hit_die", "7", "hit-die", "/levels/2/hit_die"},
    Tampering{"fighter", "/levels/0/choices/skills", R"(["perception", "survival", "athletics"])", "choice",
              "/levels/0/choices/skills"},
    Tampering{"fighter", "/levels/0/choices/skills", R"(["perception", "stealth"])", "choice",
              "/levels/0/choices/skills"},
    Tampering{"fighter", "/levels/0/choices/skills", R"(["perception", "perception"])", "choice",
              "/levels/0/choices/skills"},
    Tampering{"fighter", "/levels/0/choices/skills", R"(["perception", "history"])", "choice",
              "/levels/0/choices/skills"},
    Tampering{"fighter", "/levels/0/choices/fighting-style", R"(["defense", "dueling"])", "choice",
              "/levels/0/choices/fighting-style"},
    Tampering{"fighter", "/levels/1/choices", R"({"feat": ["tough"]})", "choice", "/levels/1/choices/feat"},
    Tampering{"fighter", "/levels/2/choices/archetype", R"(["thief"])", "choice", "/levels/2/choices/archetype"},
    Tampering{"fighter", "/levels/2/choices/archetype", R"(["champion", "samurai"])", "choice",
              "/levels/2/choices/archetype"},
    Tampering{"fighter", "/levels/3/choices/feat", R"(["savage-attacker"])", "unavailable", "/levels/3/choices/feat"},
    Tampering{"fighter", "/levels/3/choices/feat", R"(["inspiring-leader"])", "choice", "/levels/3/choices/feat"},
    Tampering{"fighter", "/levels/3/choices/feat", R"(["war-caster"])", "choice", "/levels/3/choices/feat"},
    Tampering{"fighter", "/levels/3/choices/feat", R"(["weapon-specialisation"])", "choice", "/levels/3/choices/feat"},
    Tampering{"fighter", "/levels/3/choices/feat", R"(["svirfneblin-magic"])", "choice", "/levels/3/choices/feat"},
    Tampering{"fighter", "/levels/3/choices/feat", R"(["flight"])", "unknown", "/levels/3/choices/feat"},
    Tampering{"fighter", "/choices/feat", R"(["tough"])", "choice", "/choices/feat"},
    Tampering{"fighter", "/choices/intelligence", R"(["stealth"])", "choice", "/choices/intelligence"},
    Tampering{"fighter", "/choices/intelligence", R"(["elvish", "giant"])", "choice", "/choices/intelligence"},
    Tampering{"fighter", "/choices/intelligence", R"(["druidic"])", "choice", "/choices/intelligence"},
    Tampering{"wizard", "/levels/0/choices/cantrips", R"(["eldritch-blast"])", "choice", "/levels/0/choices/cantrips"},
    Tampering{"wizard", "/levels/0/choices/spells", R"(["fireball"])", "choice", "/levels/0/choices/spells"},
    Tampering{"wizard", "/levels/0/choices/spells", R"(["cure-wounds"])", "choice", "/levels/0/choices/spells"},
    Tampering{"wizard", "/levels/2/choices", R"({"spells": ["sleep", "shield"]})", "choice",
              "/levels/2/choices/spells"},
    Tampering{"wizard", "/levels/0/choices/archetype", R"(["bladesinging"])", "choice", "/levels/0/choices/archetype"},
    Tampering{"wizard", "/prepared/wizard", R"(["magic-missile"])", "choice", "/prepared/wizard"},
    Tampering{"warlock", "/levels/0/choices/archetype", R"(["the-hexblade"])", "unavailable",
              "/levels/0/choices/archetype"},
    Tampering{"fighter", "/inventory/1/quantity", "-2", "equipment", "/inventory/1/quantity"},
    Tampering{"fighter", "/inventory/1/item", R"("lightsaber")", "unknown", "/inventory/1/item"},
    Tampering{"fighter", "/inventory/1/magic", R"("vorpal-sword")", "equipment", "/inventory/1"},
    Tampering{"fighter", "/inventory/1/inside", R"("nowhere")", "equipment", "/inventory/1/inside"},
    Tampering{"fighter", "/inventory/5", R"({"item": "ring-of-protection", "attuned": true})", "equipment",
              "/inventory/5"},
    Tampering{"fighter", "/inventory/5", R"({"item": "plate-armor", "equipped": true})", "equipment", "/inventory/5"},
    Tampering{"fighter", "/inventory/2/item", R"("staff-of-power")", "equipment", "/inventory/2"},
    Tampering{"rogue", "/inventory/1", R"({"item": "greatsword", "equipped": true})", "equipment", "/inventory/1"},
    Tampering{"fighter", "/changes", R"([{"after_level": 5, "swap": "wizard.spells"}])", "change", "/changes/0"},
    Tampering{"fighter", "/changes", R"([{"after_level": 5, "effects": [{"stat": "luck", "add": 1}]}])", "change",
              "/changes/0/effects"},
    Tampering{"fighter", "/packs", R"(["companion", "my-cheats"])", "unknown", "/packs"},
    Tampering{"fighter", "/campaign", R"({"level_cap": 4})", "level", "/levels/4"},
    Tampering{"fighter", "/campaign", R"({"banned": ["feat:alert"]})", "unavailable", "/levels/3/choices/feat"},
    Tampering{"fighter", "/campaign", R"({"banned": ["race:human"]})", "unavailable", "/race"},
    Tampering{"fighter", "/campaign", R"({"banned": ["class:fighter"]})", "unavailable", "/levels/0/class"},
};

TEST(Tampering, EachEditGivesTheRightProblemAtTheRightPlace) {
    for (const Tampering& edit : tamperings) {
        SCOPED_TRACE(std::string(edit.pointer) + " = " + edit.value);
        ASSERT_THAT(problemsOf(evaluated(legal(edit.classId))), testing::IsEmpty());
        Json sheet = Json::parse(writeSheet(legal(edit.classId)));
        sheet[Json::json_pointer(edit.pointer)] = Json::parse(edit.value);
        const Evaluation tampered = evaluated(readSheet(sheet.dump()));
        EXPECT_THAT(problemsOf(tampered), testing::SizeIs(1));
        for (const Problem& problem : tampered.sheet().problems) {
            EXPECT_EQ(idOf(problem.code), edit.code);
            EXPECT_EQ(problem.path, edit.path);
            EXPECT_FALSE(problem.rule.empty());
        }
    }
}

TEST(Tampering, ARollIsRefusedWhereTheCampaignFixesHitPoints) {
    Character character = legal("fighter");
    character.levels[1].hitDie = 10;
    character.campaign.settings["fixed-hit-points"] = 1;
    EXPECT_THAT(problemsOf(evaluated(character)), testing::ElementsAre(isAbout("Fighter", {.cause = Cause::NoRolls})));
    EXPECT_EQ(evaluated(character).sheet().stat("hit_points"), 44);
}

}  // namespace
}  // namespace sheetwright::test
