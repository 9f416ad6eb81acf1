#include "support/characters.h"

#include <algorithm>
#include <map>

#include "cli/json_sheet.h"

namespace sheetwright::test {
namespace {

Pack shippedPack(const std::string& id) {
    const std::filesystem::path folder = std::filesystem::path(SOURCE_DIR) / "rules" / id;
    Pack pack;
    for (const std::filesystem::path& path : filesBelow(folder)) {
        const std::string name = path.lexically_relative(folder).generic_string();
        if (path.extension() != ".json" || name.starts_with("translations/")) continue;
        const PackFile file{.name = (std::filesystem::path(id) / name).generic_string(), .text = textOfFile(path)};
        if (name == "pack.json") {
            pack.manifest = readManifest(file);
        } else {
            pack.files.push_back(file);
        }
    }
    return pack;
}

/// Puts a shipped pack on the stack, after those that it needs, unless it is there already.
void stackUp(std::vector<Pack>& stack, const std::string& id) {
    if (std::ranges::any_of(stack, [&](const Pack& pack) { return pack.manifest.id == id; })) return;
    Pack pack = shippedPack(id);
    for (const std::string& needed : pack.manifest.needs) stackUp(stack, needed);
    stack.push_back(std::move(pack));
}

std::string toHitOf(const AttackLine& attack) {
    const int total = attack.toHit.total();
    if (attack.save) return "DC " + std::to_string(total) + " " + std::string(idOf(*attack.save));
    return (total < 0 ? "" : "+") + std::to_string(total);
}

}  // namespace

const Rulebook& rules() { return rulesOf({"companion"}); }

std::vector<Pack> stackOf(const std::vector<std::string>& packIds) {
    std::vector<Pack> stack;
    for (const std::string& id : packIds) stackUp(stack, id);
    return stack;
}

const Rulebook& rulesOf(const std::vector<std::string>& packIds) {
    static std::map<std::vector<std::string>, Rulebook> loaded;
    if (!loaded.contains(packIds)) loaded.emplace(packIds, Rulebook(stackOf(packIds)));
    return loaded.at(packIds);
}

Rulebook rulesWith(const std::string& entries) {
    std::vector<Pack> stack = stackOf({"companion"});
    stack.push_back({.manifest = {.id = "house", .name = "House", .version = "1", .needs = {"companion"}},
                     .files = {{.name = "house.json", .text = entries}}});
    return Rulebook(stack);
}

Character characterOf(const std::string& race, std::array<int, 6> scores, const std::vector<Levels>& levels) {
    Character character;
    character.race = race;
    character.abilities = ByAbility<int>{scores};
    for (const auto& [classId, count] : levels) {
        for (int level = 0; level < count; ++level) character.levels.emplace_back().classId = classId;
    }
    return character;
}

Character humanFighter(int level) {
    return characterOf("human", {15, 14, 13, 12, 10, 8}, {{.classId = "fighter", .count = level}});
}

Possession itemOf(const std::string& id, bool equipped, int quantity) {
    Possession possession;
    possession.item = id;
    possession.equipped = equipped;
    possession.quantity = quantity;
    return possession;
}

Character example(const std::string& classId) {
    return readSheet(textOfFile("resources/examples/" + classId + ".sheet.json"));
}

Character withoutLoot(Character character) {
    std::erase_if(character.inventory, [](const Possession& possession) {
        const Entry* item = rules().find(Kind::Item, possession.item);
        const bool isCostly = item != nullptr && item->item().value_or(ItemFacts{}).copper > 100 * copperPerGold;
        return isCostly || !possession.magic.empty() || rules().find(Kind::MagicItem, possession.item) != nullptr;
    });
    return character;
}

Evaluation evaluated(Character character) { return {rules(), std::move(character)}; }

std::vector<std::string> offered(const Evaluation& evaluation, std::string_view path) {
    std::vector<std::string> keys;
    for (const Option& option : evaluation.options(path)) {
        if (!option.refusal) keys.push_back(option.entry->key);
    }
    return keys;
}

std::string attackOf(const Evaluation& evaluation, std::string_view key) {
    const auto& attacks = evaluation.sheet().attacks;
    const auto line = std::ranges::find(attacks, key, &AttackLine::key);
    if (line == attacks.end()) return "none";
    return toHitOf(*line) + " " + cli::damageFormula(*line);
}

bool knows(const Evaluation& evaluation, std::string_view spell) {
    return std::ranges::any_of(evaluation.sheet().spells,
                               [&](const SpellLine& line) { return line.entry->id == spell; });
}

}  // namespace sheetwright::test
