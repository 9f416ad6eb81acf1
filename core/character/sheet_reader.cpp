#include <algorithm>
#include <nlohmann/json.hpp>

#include "character/sheet_format.h"
#include "json/dice.h"
#include "json/node.h"
#include "sheetwright/character.h"

namespace sheetwright {
namespace {

OtherKeys otherKeys(const Node& node, Node::Keys known) {
    OtherKeys other;
    for (const auto& [key, value] : node.members()) {
        if (std::ranges::find(known, key) == known.end()) other.emplace(key, value.dump());
    }
    return other;
}

std::vector<std::string> readTexts(const Node& list) {
    std::vector<std::string> texts;
    for (const Node& item : list.items()) texts.push_back(item.text());
    return texts;
}

template <typename Read>
auto readList(const Node& parent, std::string_view key, Read read) {
    std::vector<decltype(read(parent))> values;
    if (const auto list = parent.find(key)) {
        for (const Node& item : list->items()) values.push_back(read(item));
    }
    return values;
}

template <typename Read>
auto readMap(const Node& parent, std::string_view key, Read read) {
    std::map<std::string, decltype(read(parent)), std::less<>> values;
    if (const auto object = parent.find(key)) {
        for (const auto& [name, value] : object->members()) values.emplace(name, read(value));
    }
    return values;
}

Choices readChoices(const Node& parent, std::string_view key = "choices") { return readMap(parent, key, readTexts); }

Level readLevel(const Node& node) {
    Level level;
    level.classId = node.at("class").text();
    if (const auto roll = node.find("hit_die")) level.hitDie = roll->integer();
    level.choices = readChoices(node);
    level.other = otherKeys(node, {"class", "hit_die", "choices"});
    return level;
}

LastingChange readChange(const Node& node) {
    const auto effects = node.find("effects");
    return {.afterLevel = node.at("after_level").integer(),
            .swap = node.textAt("swap"),
            .event = node.textAt("event"),
            .effects = effects ? effects->dump() : "",
            .label = node.textAt("label"),
            .note = node.textAt("note"),
            .choices = readChoices(node),
            .other = otherKeys(node, {"after_level", "swap", "event", "effects", "label", "note", "choices"})};
}

CustomWeapon readWeapon(const Node& node) {
    return {.damage = readDice(node.at("damage")),
            .damageType = node.textAt("type"),
            .range = node.textAt("range"),
            .properties = node.textsAt("properties"),
            .bonus = node.integerAt("bonus", 0),
            .other = otherKeys(node, {"damage", "type", "range", "properties", "bonus"})};
}

JournalEntry readJournalEntry(const Node& node) {
    return {.type = node.at("type").text(),
            .level = node.integerAt("level", 0),
            .what = node.textAt("what"),
            .quantity = node.integerAt("quantity", 1),
            .copper = node.integerAt("copper", 0),
            .other = otherKeys(node, {"type", "level", "what", "quantity", "copper"})};
}

Possession readPossession(const Node& node) {
    if (!node.has("item") && !node.has("name")) node.fail("needs an \"item\" or a \"name\"");
    const auto hand = node.find("hand");
    const auto weapon = node.find("weapon");
    const auto pounds = node.find("pounds");
    constexpr double heaviest = 1e6;
    if (pounds && (pounds->number() < 0 || pounds->number() > heaviest))
        pounds->fail("a weight goes from 0 to a million");
    return {.id = node.textAt("id"),
            .item = node.textAt("item"),
            .magic = node.textAt("magic"),
            .name = node.textAt("name"),
            .source = node.textAt("source"),
            .quantity = node.integerAt("quantity", 1),
            .equipped = node.flagAt("equipped"),
            .attuned = node.flagAt("attuned"),
            .hand = hand ? hand->word<Hand>({"none", "main", "off", "both"}) : Hand::Unstated,
            .inside = node.textAt("inside"),
            .stored = node.flagAt("stored"),
            .infused = node.flagAt("infused"),
            .unidentified = node.flagAt("unidentified"),
            .description = node.textAt("description"),
            .pounds = pounds ? std::optional(pounds->number()) : std::nullopt,
            .weapon = weapon ? std::optional(readWeapon(*weapon)) : std::nullopt,
            .choices = readChoices(node),
            .other = otherKeys(
                node, {"id", "item", "magic", "name", "source", "quantity", "equipped", "attuned", "hand", "inside",
                       "stored", "infused", "unidentified", "description", "pounds", "weapon", "choices"})};
}

ByAbility<int> readAbilities(const Node& node) {
    node.allowOnly({"str", "dex", "con", "int", "wis", "cha"});
    ByAbility<int> scores;
    for (const Ability ability : allAbilities) scores[ability] = node.at(idOf(ability)).integer();
    return scores;
}

void checkVersion(const Node& root) {
    if (!root.isObject() || root.textAt("format") != sheetFormatName) {
        root.fail(R"(not a character sheet: "format" must be ")" + std::string(sheetFormatName) + "\"");
    }
    const Node version = root.at("version");
    if (version.integer() < 1) version.fail("versions start at 1");
    if (version.integer() > sheetFormatVersion) {
        version.fail("version " + version.dump() +
                     " was written by a newer Sheetwright; this one reads up to version " +
                     std::to_string(sheetFormatVersion));
    }
}

}  // namespace

Character readSheet(std::string_view text) {
    const Json json = parseJson(text, "");
    const Node root(json, "");
    checkVersion(root);

    Character character;
    character.id = root.textAt("id");
    character.name = root.textAt("name");
    if (const auto packs = root.find("packs")) character.packs = readTexts(*packs);
    if (const auto abilities = root.find("abilities")) character.abilities = readAbilities(*abilities);
    character.race = root.textAt("race");
    character.background = root.textAt("background");
    character.choices = readChoices(root);
    character.levels = readList(root, "levels", readLevel);
    character.planned = readList(root, "planned", readLevel);
    character.changes = readList(root, "changes", readChange);
    character.prepared = readChoices(root, "prepared");
    character.copied = readChoices(root, "copied");
    character.inventory = readList(root, "inventory", readPossession);
    if (const auto purse = root.find("purse")) purse->allowOnly({"cp", "sp", "ep", "gp", "pp"});
    character.purse = readMap(root, "purse", [](const Node& node) { return node.integer(); });
    character.startingGold = root.integerAt("starting_gold", 0);
    character.details = readMap(root, "details", [](const Node& node) { return node.text(); });
    if (const auto state = root.find("state")) {
        character.state = {.damage = state->integerAt("damage", 0),
                           .exhaustion = state->integerAt("exhaustion", 0),
                           .switchedOn = state->textsAt("switched_on"),
                           .other = otherKeys(*state, {"damage", "exhaustion", "switched_on"})};
    }
    character.journal = readList(root, "journal", readJournalEntry);
    if (const auto campaign = root.find("campaign")) {
        character.campaign = {
            .id = campaign->textAt("id"),
            .settings = readMap(*campaign, "settings", [](const Node& node) { return node.integer(); }),
            .other = otherKeys(*campaign, {"id", "settings"})};
    }
    character.other = otherKeys(
        root, {"format",        "version", "id",      "name",    "packs",    "abilities", "race",      "background",
               "choices",       "levels",  "planned", "changes", "prepared", "copied",    "inventory", "purse",
               "starting_gold", "details", "state",   "journal", "campaign"});
    return character;
}

}  // namespace sheetwright
