// The three importers, on small files of our own. The expected values are worked out from the published rules.

#include <QBuffer>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include "exchange/foundry_export.h"
#include "exchange/matcher.h"
#include "files/exchanging.h"
#include "files/portrait.h"
#include "files/storage.h"
#include "fuzz/import_targets.h"
#include "sheetwright/generator/generator.h"
#include "support/characters.h"
#include "support/files.h"
#include "support/problems.h"
#include "support/programs.h"

namespace sheetwright::test {
namespace {

using exchange::ImportNote;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

constexpr const char* auroraFile = SOURCE_DIR "/tests/fuzz/imports/aurora/sorcerer.dnd5e";
constexpr const char* beyondFile = SOURCE_DIR "/tests/fuzz/imports/beyond/paladin.json";
constexpr const char* foundryFile = SOURCE_DIR "/tests/fuzz/imports/foundry/ranger.json";

Evaluation standardBlank() {
    Character blank;
    blank.packs = {"base"};
    return {rulesOf(blank.packs), blank};
}

exchange::Imported importOf(const std::string& text) {
    return importCharacter(exchange::readForeign(text), standardBlank());
}

std::string edited(const char* file, const QString& old, const QString& replacement) {
    QString text = QString::fromStdString(textOfFile(file));
    EXPECT_TRUE(text.contains(old)) << old.toStdString();
    return text.replace(old, replacement).toStdString();
}

std::vector<int> finalScoresOf(const Sheet& sheet) {
    std::vector<int> scores;
    scores.reserve(sheet.abilities.values.size());
    for (const AbilityLine& line : sheet.abilities.values) scores.push_back(line.score.total());
    return scores;
}

template <typename Lines>
std::set<std::string> keysIn(const Lines& lines) {
    std::set<std::string> keys;
    for (const auto& line : lines) keys.insert(line.entry->key);
    return keys;
}

std::vector<std::string> notesOf(const exchange::Imported& imported, ImportNote::Treatment treatment) {
    std::vector<std::string> names;
    for (const ImportNote& note : imported.notes) {
        if (note.treatment == treatment) names.push_back(note.name.toStdString());
    }
    return names;
}

/// "dagger+weapon-1 x1 equipped"
std::vector<std::string> gearOf(const Evaluation& character) {
    std::vector<std::string> things;
    for (const Possession& thing : character.character().inventory) {
        const std::string what =
            thing.item.empty() ? thing.name : thing.item + (thing.magic.empty() ? "" : "+" + thing.magic);
        things.push_back(what + " x" + std::to_string(thing.quantity) + (thing.equipped ? " equipped" : ""));
    }
    return things;
}

std::string refusalOfFile(const std::string& text) {
    try {
        importOf(text);
    } catch (const exchange::ForeignError& error) {
        return error.what();
    }
    return {};
}

TEST(Import, AuroraGivesLevelsInOrderWithTheirRollsAndPicks) {
    const exchange::Imported imported = importOf(textOfFile(auroraFile));
    const Sheet& sheet = imported.character.sheet();
    EXPECT_THAT(problemsOf(imported.character), IsEmpty());
    EXPECT_EQ(imported.character.character().levels.at(2).classId, "warlock");
    // Half-elf +2 Charisma and two picks; Resilient +1 Wisdom.
    EXPECT_THAT(finalScoresOf(sheet), ElementsAre(8, 15, 14, 10, 13, 17));
    // 6 + 2 + 7 + 5 + 1, Constitution 5 x 2, Draconic Resilience 4.
    EXPECT_EQ(sheet.stat("hit_points"), 35);
    EXPECT_EQ(sheet.stat("armor_class"), 17);
    EXPECT_EQ(sheet.abilities[Ability::Wis].save.total(), 4);
    EXPECT_THAT(keysIn(sheet.proficiencies),
                IsSupersetOf({"stealth", "animal-handling", "arcana", "gnomish", "medium-armor"}));
    EXPECT_THAT(keysIn(sheet.features), IsSupersetOf({"quickened-spell", "hex-warrior"}));
    EXPECT_THAT(gearOf(imported.character),
                ElementsAre("half-plate-armor x1 equipped", "dagger+weapon-1 x1", "torch x3"));
    EXPECT_EQ(imported.character.character().name, "Zoë <b>Ash");
    EXPECT_EQ(imported.character.character().details.at("backstory"), "Raised by <owls>.");
    EXPECT_EQ(copperIn(imported.character.character().purse), 1230);
    EXPECT_THAT(notesOf(imported, ImportNote::Treatment::AsGift), ElementsAre("Moth Light"));
    EXPECT_THAT(notesOf(imported, ImportNote::Treatment::ReadAs), ElementsAre("Quickend Spell"));
}

TEST(Import, ASpellTooHighForTheChoicesLeftComesByASwap) {
    // Levels 3 and 4 give two 2nd-level spells, and the file has three.
    const exchange::Imported imported =
        importOf(edited(auroraFile, "<equipped>true</equipped></item>\n    </eq", "</item></eq"));
    EXPECT_THAT(keysIn(imported.character.sheet().spells),
                ElementsAre("fire-bolt", "hex", "misty-step", "shatter", "shield", "sleep", "web"));
    EXPECT_THAT(notesOf(imported, ImportNote::Treatment::NoChoice), IsEmpty());
}

TEST(Import, BeyondKeepsWhatBreaksARuleAndTheStateOfPlay) {
    const exchange::Imported imported = importOf(textOfFile(beyondFile));
    const Evaluation rested = atRest(imported.character);
    const Sheet& sheet = rested.sheet();
    ASSERT_EQ(sheet.problems.size(), 1);
    EXPECT_EQ(sheet.problems.front().code, ProblemCode::Multiclass);
    EXPECT_EQ(sheet.classes.front().archetype->id, "oath-of-devotion");
    // The potion's +2 does not count, and Intelligence is overridden.
    EXPECT_THAT(finalScoresOf(sheet), ElementsAre(18, 10, 14, 9, 12, 14));
    EXPECT_EQ(sheet.stat("hit_points"), 36 + 10);
    // Plate 18, Defense 1, cloak 1.
    EXPECT_EQ(sheet.stat("armor_class"), 20);
    EXPECT_THAT(keysIn(sheet.proficiencies), Not(Contains("intimidation")));
    EXPECT_THAT(keysIn(sheet.features), IsSupersetOf({"great-weapon-master", "military-rank"}));
    EXPECT_THAT(keysIn(sheet.spells), IsSupersetOf({"bless", "tensers-floating-disk"}));
    EXPECT_EQ(
        std::ranges::find(sheet.skills, "stealth", [](const SkillLine& line) { return line.entry->id; })->bonus.total(),
        2);
    EXPECT_THAT(gearOf(rested), ElementsAre("plate-armor+mithral-armor x1 equipped", "chain-mail x1", "backpack x1",
                                            "caltrops x1", "cloak-of-protection x1 equipped",
                                            "greatsword+weapon-1 x1 equipped", HasSubstr("scroll"), "Moth Lantern x1"));
    const Character& character = imported.character.character();
    EXPECT_EQ(character.inventory.at(3).inside, character.inventory.at(2).id);
    EXPECT_EQ(sheet.items.at(5).name, "Dawn");
    EXPECT_EQ(sheet.items.at(6).spell->id, "fireball");
    EXPECT_EQ(character.inventory.at(7).description, "It hums.");
    const Vitals vitals = vitalsOf(imported.character);
    EXPECT_EQ(vitals.hitPoints, 37);
    EXPECT_EQ(vitals.hitDiceInAll, 3);
    EXPECT_EQ(vitals.slots.front(), 2);
    EXPECT_EQ(character.state.used.at("channel-divinity"), 1);
    EXPECT_EQ(character.state.exhaustion, 1);
    EXPECT_THAT(character.state.conditions, ElementsAre("poisoned"));
    EXPECT_THAT(character.state.switchedOn, ElementsAre("inspiration"));
    const auto gift = std::ranges::find(character.changes, "Oathbound", &LastingChange::label);
    ASSERT_NE(gift, character.changes.end());
    EXPECT_EQ(gift->note, "Once a day & no more.");
}

TEST(Import, FoundryHasOurIncreasesTakenOffItsScores) {
    const exchange::Imported imported = importOf(textOfFile(foundryFile));
    const Sheet& sheet = imported.character.sheet();
    EXPECT_THAT(problemsOf(imported.character), IsEmpty());
    EXPECT_TRUE(sheet.complete);
    EXPECT_EQ(sheet.race->id, "wood-elf");
    EXPECT_THAT(finalScoresOf(sheet), ElementsAre(10, 20, 14, 8, 15, 12));
    EXPECT_THAT(imported.character.character().abilities.value_or(ByAbility<int>{}).values,
                ElementsAre(10, 16, 14, 8, 14, 12));
    // 10 + 3 + 6 + 9, and Constitution 4 x 2.
    EXPECT_EQ(sheet.stat("hit_points"), 36);
    EXPECT_EQ(vitalsOf(imported.character).hitPoints, 20);
    EXPECT_EQ(sheet.stat("armor_class"), 17);
    EXPECT_EQ(attackOf(imported.character, "longbow"), "+9 1d8+5");
    EXPECT_THAT(keysIn(sheet.spells), ElementsAre("cure-wounds", "goodberry", "hunters-mark"));
    EXPECT_THAT(notesOf(imported, ImportNote::Treatment::NoChoice), ElementsAre("Stealth"));
    EXPECT_THAT(notesOf(imported, ImportNote::Treatment::AsGift), ElementsAre("Birdsong"));
    const auto own = std::ranges::find(sheet.attacks, "Thornwhip of Ash", &AttackLine::name);
    ASSERT_NE(own, sheet.attacks.end());
    EXPECT_EQ(own->toHit.total(), 7);
}

TEST(Import, WhatWeLackStillLeavesASheetToPlay) {
    EXPECT_EQ(importOf(edited(foundryFile, "Elf (Wood)", "Mothfolk")).character.sheet().stat("speed.walk"), 30);
    const exchange::Imported subrace = importOf(edited(foundryFile, "Elf (Wood)", "Sea Elf"));
    EXPECT_EQ(subrace.character.sheet().stat("sense.darkvision"), 60);
    EXPECT_THAT(finalScoresOf(subrace.character.sheet()), ElementsAre(10, 20, 14, 8, 15, 12));
    EXPECT_THAT(notesOf(subrace, ImportNote::Treatment::AsGift), Contains("Sea Elf"));
    const exchange::Imported ofOtherClass = importOf(edited(beyondFile, "Wizard", "Blood Hunter"));
    EXPECT_EQ(ofOtherClass.character.sheet().level, 5);
    EXPECT_THAT(notesOf(ofOtherClass, ImportNote::Treatment::AsGift), Contains("Blood Hunter"));
}

TEST(Import, AuroraIdsOfPatronsVariantsAndTablesAreUnderstood) {
    const auto with = [](const QString& old, const QString& replacement) {
        return importOf(edited(auroraFile, old, replacement)).character;
    };
    EXPECT_EQ(
        with("XGTE_ARCHETYPE_HEXBLADE", "PHB_ARCHETYPE_OTHERWORLDLY_PATRON_FIEND").sheet().classes.back().archetype->id,
        "the-fiend");
    const QString language = R"(<element type="Language")";
    const QString aquatic =
        R"(<element type="Race Variant" registered="ID_WOTC_SCAG_RACE_VARIANT_HALF_ELF_AQUATIC_HERITAGE" />)";
    EXPECT_EQ(with(language, aquatic + language).sheet().stat("speed.swim"), 30);
    const QString ideal = R"(<element type="List" name="Ideal" registered="3">Quiet.</element>)";
    EXPECT_EQ(with(language, ideal + language).character().details.at("ideals"), "Quiet.");
    const QString tome = R"(<equipment><item name="Tome of Clear Thought"><equipped>true</equipped></item>)";
    EXPECT_EQ(with("<equipment>", tome).sheet().abilities[Ability::Int].score.total(), 12);
}

TEST(Import, FoundrysOwnWeaponsContainersAndEffectsKeepTheirNumbers) {
    const auto with = [](const QString& items) {
        return importOf(edited(foundryFile, R"("items": [)", R"("items": [)" + items + ",")).character;
    };
    const Evaluation armed = with(
        R"({"name": "Oathkeeper", "type": "weapon", "system": {"equipped": true, "magicalBonus": 2, "type": {"baseItem": "rapier"}}})");
    EXPECT_EQ(attackOf(armed, "rapier"), "+9 1d8+7");
    EXPECT_EQ(armed.sheet().items.front().name, "Oathkeeper");
    const Evaluation packed =
        with(R"({"_id": "a", "name": "Sack", "type": "container", "system": {"container": "b", "currency": {"gp": 5}}},
                                      {"_id": "b", "name": "Backpack", "type": "container", "system": {"container": "a"}})");
    EXPECT_EQ(packed.character().purse.at("gp"), 12);
    EXPECT_THAT(problemsOf(packed), IsEmpty());
    const Evaluation tough = with(
        R"({"name": "Tough", "type": "feat", "effects": [{"changes": [{"key": "system.attributes.hp.bonuses.level"}]}]})");
    EXPECT_EQ(tough.sheet().stat("hit_points"), 44);
    EXPECT_EQ(vitalsOf(tough).hitPoints, 20);
    EXPECT_THAT(keysIn(with(R"j({"name": "Magic Initiate (Druid)", "type": "feat"})j").sheet().features),
                Contains("magic-initiate"));
    EXPECT_EQ(importOf(edited(foundryFile, "Elf (Wood)", "Elf")).character.sheet().race->id, "high-elf");
}

TEST(Import, ACharacterOfThe2024RulesIsKnownAsSuch) {
    EXPECT_FALSE(importOf(textOfFile(beyondFile)).isOf2024);
    EXPECT_TRUE(importOf(edited(beyondFile, R"("sourceId": 1)", R"("sourceId": 145)")).isOf2024);
    EXPECT_TRUE(importOf(edited(foundryFile, "2014", "2024")).isOf2024);
    EXPECT_TRUE(importOf(edited(auroraFile, "PHB_CLASS_SORCERER", "PHB24_CLASS_SORCERER")).isOf2024);
}

TEST(Import, ABadFileIsRefusedWithItsCause) {
    for (const char* file : {auroraFile, beyondFile, foundryFile})
        EXPECT_THAT(refusalOfFile(textOfFile(file).substr(0, 900)), HasSubstr("cut short")) << file;
    EXPECT_THAT(refusalOfFile(" \n"), HasSubstr("empty"));
    EXPECT_THAT(refusalOfFile(R"({"name": "x"})"), HasSubstr("not a character"));
    EXPECT_THAT(refusalOfFile("<html></html>"), HasSubstr("not a character"));
    EXPECT_THAT(refusalOfFile(edited(foundryFile, R"("character")", R"("npc")")), HasSubstr("npc"));
    EXPECT_THAT(refusalOfFile(edited(foundryFile, R"("levels": 4)", R"("levels": 4000000)")), HasSubstr("levels"));
    EXPECT_THAT(refusalOfFile(edited(auroraFile, "<character ",
                                     R"(<!DOCTYPE c [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><character )")),
                HasSubstr("entities"));
    EXPECT_THAT(refusalOfFile("<character>" + QString("<a>").repeated(500).toStdString()), HasSubstr("more elements"));
}

TEST(Import, SeedsAndEarlierFindsOfTheFuzzersRunClean) {
    for (const std::filesystem::path& input : filesBelow("tests/fuzz/imports"))
        EXPECT_EQ(fuzz::runImport(textOfFile(input)).empty(), !input.filename().string().starts_with("refused"))
            << input;
}

TEST(Matcher, FindsItemsAsOthersNameThem) {
    exchange::Matcher matcher(standardBlank());
    const std::vector<std::pair<QString, std::string>> cases{
        {"Crossbow, Light", "crossbow-light"},
        {"LEATHER", "leather-armor"},
        {"Rations", "rations-1-day"},
        {"Hempen Rope (50 ft.)", "rope-hempen-50-feet"},
        {"Thieves’ Tools", "thieves-tools"},
        {"+2 Longsword", "longsword+weapon-2"},
        {"Studded Leather, +1", "studded-leather-armor+armor-1"},
        {"Flame Tongue Scimitar", "scimitar+flame-tongue"},
        {"Dagger of Warning", "dagger+weapon-of-warning"},
        {"Arrows +1", "arrow+ammunition-1"},
        {"Handy Haversack", "+hewards-handy-haversack"},
        {"Potion of Healing (Greater)", "+potion-of-greater-healing"},
        {"Shield of Moths", ""}};
    for (const auto& [name, expected] : cases) {
        const exchange::ItemMatch match = matcher.findItem({.name = name});
        EXPECT_EQ((match.item != nullptr ? match.item->id : "") + (match.magic != nullptr ? "+" + match.magic->id : ""),
                  expected)
            << name.toStdString();
    }
}

TEST(Matcher, FindsEveryEntryByItsOwnName) {
    exchange::Matcher matcher(standardBlank());
    for (const Kind kind :
         {Kind::Race, Kind::Background, Kind::Archetype, Kind::Feat, Kind::Spell, Kind::Item, Kind::MagicItem}) {
        for (const Entry* entry : standardBlank().rulebook().list(kind))
            EXPECT_EQ(matcher.find({kind}, {QString::fromStdString(entry->name)}).best(), entry) << entry->name;
    }
}

TEST(Export, AnExportImportedAgainHasTheSameScoresLevelsSpellsAndGear) {
    const Evaluation blank = standardBlank();
    const Entries classes = blank.rulebook().list(Kind::Class);
    const auto levelsOf = [](const Sheet& sheet) {
        std::map<const Entry*, std::pair<const Entry*, int>> levels;
        for (const ClassLine& line : sheet.classes) levels[line.entry] = {line.archetype, line.level};
        return levels;
    };
    const std::uint64_t runs = qEnvironmentVariableIsSet("SHEETWRIGHT_MORE_RUNS") ? 1000 : 4 * classes.size();
    for (std::uint64_t seed = 0; seed < runs; ++seed) {
        const int level = 1 + static_cast<int>((seed * 7) % maxLevel);
        Wishes wishes{.seed = seed,
                      .level = level,
                      .classId = classes.at(seed % classes.size())->id,
                      .multiclass = level > 2 && seed % 3 == 0};
        wishes.campaign.packs = {"base"};
        const Evaluation original(blank.rulebook(), randomCharacter(blank.rulebook(), wishes));
        const Evaluation again = importOf(exchange::asFoundryActor(original).toStdString()).character;
        SCOPED_TRACE("seed " + std::to_string(seed) + ", " + original.character().name);
        EXPECT_EQ(finalScoresOf(again.sheet()), finalScoresOf(original.sheet()));
        EXPECT_EQ(levelsOf(again.sheet()), levelsOf(original.sheet()));
        EXPECT_EQ(keysIn(again.sheet().spells), keysIn(original.sheet().spells));
        EXPECT_EQ(gearOf(again), gearOf(original));
        EXPECT_EQ(again.sheet().race, original.sheet().race);
        for (const char* stat : {"hit_points", "armor_class", "initiative", "passive_perception", "speed.walk"})
            EXPECT_EQ(again.sheet().stat(stat), original.sheet().stat(stat)) << stat;
    }
}

TEST(Export, FoundryIsToldOurNumbersWhereItsOwnWouldDiffer) {
    Character character = characterOf("human", {8, 14, 13, 12, 10, 15}, {{"bard", 3}});
    character.details["backstory"] = "<img src=x> [[/r 1d20]]";
    character.inventory = {itemOf("rapier", true), itemOf("belt-of-hill-giant-strength", true),
                           itemOf("ring-of-protection", true)};
    character.inventory.at(1).attuned = true;
    character.inventory.at(2).unidentified = true;
    character.inventory.at(2).name = "Plain ring";
    const QByteArray text = exchange::asFoundryActor(evaluated(character));
    const QJsonDocument actor = QJsonDocument::fromJson(text);
    const QJsonValue system = actor["system"];
    EXPECT_EQ(system["attributes"]["ac"]["calc"], "flat");
    EXPECT_EQ(system["attributes"]["ac"]["flat"], 12);
    EXPECT_EQ(system["attributes"]["hp"]["max"], 8 + 5 + 5 + 6);
    // Jack of All Trades.
    EXPECT_EQ(system["skills"]["arc"]["bonuses"]["check"], "1");
    EXPECT_EQ(system["attributes"]["init"]["bonus"], "1");
    EXPECT_EQ(system["spells"]["spell2"]["override"], 2);
    EXPECT_EQ(system["spells"]["spell3"]["override"], 0);
    EXPECT_EQ(system["abilities"]["str"]["value"], 9);
    EXPECT_EQ(actor["effects"][0]["changes"][0]["value"], "21");
    EXPECT_EQ(system["details"]["biography"]["value"], "<p>&lt;img src=x&gt; [<wbr>[/r 1d20]]</p>");
    EXPECT_FALSE(text.toLower().contains("protection"));
    QSet<QString> ids;
    QHash<QString, QJsonValue> byName;
    for (const QJsonValue item : actor["items"].toArray()) {
        ids << item["_id"].toString();
        EXPECT_EQ(item["_id"].toString().size(), 16);
        EXPECT_EQ(item["system"]["source"]["rules"], "2014");
        byName[item["name"].toString()] = item["system"];
    }
    EXPECT_EQ(std::as_const(byName["Bard"])["spellcasting"]["progression"], "full");
    EXPECT_EQ(std::as_const(byName["Rapier"])["activities"]["attack0000000001"]["attack"]["bonus"], "7");
    EXPECT_EQ(ids.size(), actor["items"].toArray().size());
    EXPECT_TRUE(ids.contains(system["details"]["originalClass"].toString()));
}

class CliTransfer : public testing::Test {
protected:
    QString fileWith(const QByteArray& bytes) {
        const QString path = folder.filePath("download.txt");
        saveBytes(path, bytes);
        return path;
    }

    QTemporaryDir folder;
    QString sheet = folder.filePath("hero.sheet.json");
};

TEST_F(CliTransfer, ImportConvertAndExportLeaveEachSourceAsItIs) {
    const QByteArray original = "\xEF\xBB\xBF" + readBytes(auroraFile).replace("\n", "\r\n");
    const QString source = fileWith(original);
    EXPECT_EQ(cli({"import", source, "-o", source}).status, 2);
    EXPECT_THAT(cli({"show", source}).error, HasSubstr("import it first"));
    const Outcome report = cli({"import", source, "-o", sheet, "--json"});
    EXPECT_EQ(report.status, 0);
    EXPECT_EQ(QJsonDocument::fromJson(report.out.c_str())["missing"][0]["name"], "Moth Light");
    EXPECT_THAT(loadCharacter(sheet).packs, ElementsAre("base"));

    const QByteArray imported = readBytes(sheet);
    const QString converted = folder.filePath("new.sheet.json");
    EXPECT_EQ(cli({"convert", sheet, "--to", "companion", "-o", sheet}).status, 2);
    EXPECT_EQ(cli({"convert", sheet, "--to", "companion", "-o", source}).status, 2);
    EXPECT_THAT(cli({"convert", sheet, "--to", "companion", "-o", converted}).out, HasSubstr("The Hexblade → "));
    EXPECT_EQ(cli({"check", converted}).status, 0);
    EXPECT_NE(loadCharacter(converted).id, loadCharacter(sheet).id);
    EXPECT_EQ(cli({"convert", converted, "--to", "companion", "-o", folder.filePath("x.json")}).status, 1);

    const QString actor = folder.filePath("actor.json");
    for (int again = 0; again < 2; ++again)
        EXPECT_EQ(cli({"export", converted, "--to", "foundry", "-o", actor}).status, 0);
    for (const QString& taken : {sheet, source})
        EXPECT_EQ(cli({"export", converted, "--to", "foundry", "-o", taken}).status, 2);
    EXPECT_THAT(cli({"export", sheet, "--to", "text"}).out, HasSubstr("Str 8 (-1), Dex 15 (+2)"));
    EXPECT_EQ(readBytes(source), original);
    EXPECT_EQ(readBytes(sheet), imported);
}

TEST_F(CliTransfer, AProblemIsExitOneAndABadFileWritesNothing) {
    EXPECT_EQ(cli({"import", fileWith("{\"stats\": ["), "-o", sheet}).status, 2);
    EXPECT_THAT(cli({"import", fileWith(QByteArray(17 << 20, '{')), "-o", sheet}).error, HasSubstr("larger than"));
    EXPECT_FALSE(QFile::exists(sheet));
    const Outcome illegal = cli({"import", beyondFile, "-o", sheet});
    EXPECT_EQ(illegal.status, 1);
    EXPECT_THAT(illegal.out, HasSubstr("Oathbound"));
    EXPECT_TRUE(QFile::exists(sheet));
}

TEST_F(CliTransfer, OnlyAPortraitWithinTheFileIsTaken) {
    PackLibrary packs;
    EXPECT_THAT(importFile(foundryFile, packs).character.character().portrait, IsEmpty());
    QImage picture(900, 600, QImage::Format_RGB32);
    picture.fill(Qt::red);
    QBuffer png;
    picture.save(&png, "png");
    const auto withPortrait = [&](const QByteArray& image) {
        return importFile(fileWith(readBytes(auroraFile).replace("<base64>", "<base64>" + image.toBase64())), packs);
    };
    EXPECT_EQ(portraitOf(withPortrait(png.data()).character.character()).size(), QSize(480, 320));
    EXPECT_TRUE(withPortrait("<svg xmlns='http://www.w3.org/2000/svg'/>").notes.back().isMissing());
}

}  // namespace
}  // namespace sheetwright::test
