// Reads and writes a table's fight and its saved encounters.

#include "character/file_parts.h"
#include "sheetwright/fight/fight.h"

namespace sheetwright {
namespace {

constexpr std::string_view fightsFormatName = "sheetwright-fights";
using Evaluate = std::function<Evaluation(Character)>;

std::optional<int> numberIfThere(const Node& parent, std::string_view key) {
    const auto node = parent.find(key);
    return node ? std::optional(node->integer()) : std::nullopt;
}

Lasting readLasting(const Node& node) {
    return {.condition = node.idAt("condition"),
            .name = node.textAt("name"),
            .isConcentration = node.flagAt("concentration"),
            .rounds = numberIfThere(node, "rounds"),
            .isNew = node.flagAt("new")};
}

Combatant readCombatant(const Node& node, const Evaluate& evaluate) {
    Combatant combatant{
        .id = countAt(node, "id"),
        .name = node.textAt("name"),
        .initiative = numberIfThere(node, "initiative"),
        .monster = node.idAt("monster"),
        .armorClass = countAt(node, "armor_class"),
        .maximum = countAt(node, "hit_points"),
        .damage = countAt(node, "damage"),
        .experience = countAt(node, "experience"),
        .legendarySpent = countAt(node, "legendary_spent"),
        .lasting = readList(node, "lasting", readLasting),
        .concentrationDcs = readList(node, "concentration_dcs", [](const Node& dc) { return dc.integer(); })};
    if (const auto spent = node.find("spent")) {
        for (const auto& [power, uses] : spent->members()) combatant.spent.emplace(power, readCount(uses));
    }
    if (const auto sheet = node.find("sheet")) combatant.character = evaluate(readSheet(sheet->dump()));
    return combatant;
}

Fight readFight(const Node& node, const Evaluate& evaluate) {
    return {.name = node.textAt("name"),
            .round = countAt(node, "round"),
            .current = countAt(node, "current"),
            .combatants = readList(node, "combatants", [&](const Node& one) { return readCombatant(one, evaluate); })};
}

Json combatantAsJson(const Combatant& combatant) {
    Json json{{"id", combatant.id}, {"name", combatant.name}};
    if (combatant.initiative) json["initiative"] = *combatant.initiative;
    put(json, "monster", combatant.monster);
    put(json, "armor_class", combatant.armorClass);
    put(json, "hit_points", combatant.maximum);
    put(json, "damage", combatant.damage);
    put(json, "experience", combatant.experience);
    put(json, "spent", combatant.spent);
    put(json, "legendary_spent", combatant.legendarySpent);
    put(json, "concentration_dcs", combatant.concentrationDcs);
    for (const Lasting& lasting : combatant.lasting) {
        Json written = Json::object();
        put(written, "condition", lasting.condition);
        put(written, "name", lasting.name);
        put(written, "concentration", lasting.isConcentration);
        if (lasting.rounds) written["rounds"] = *lasting.rounds;
        put(written, "new", lasting.isNew);
        json["lasting"].push_back(std::move(written));
    }
    if (combatant.character) json["sheet"] = toJson(combatant.character->character());
    return json;
}

Json fightAsJson(const Fight& fight) {
    Json json = Json::object();
    put(json, "name", fight.name);
    put(json, "round", fight.round);
    put(json, "current", fight.current);
    for (const Combatant& combatant : fight.combatants) json["combatants"].push_back(combatantAsJson(combatant));
    return json;
}

}  // namespace

Fights readFights(std::string_view text, const Evaluate& evaluate) {
    const Json json = parseJson(text, "");
    const Node root(json, "");
    checkVersion(root, fightsFormatName, phrase("Core", R"(not a file of fights: "format" must be "%1")"));
    return {.current = readFight(root.at("fight"), evaluate),
            .encounters = readList(root, "encounters", [&](const Node& one) { return readFight(one, evaluate); })};
}

std::string writeFights(const Fights& fights) {
    Json json{{"format", fightsFormatName}, {"version", sheetFormatVersion}, {"fight", fightAsJson(fights.current)}};
    for (const Fight& encounter : fights.encounters) json["encounters"].push_back(fightAsJson(encounter));
    return fileTextOf(json);
}

}  // namespace sheetwright
