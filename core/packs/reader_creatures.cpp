#include "packs/reader.h"

namespace sheetwright {

void Reader::readCreatureFacts(const Node& node, Entry& target) {
    node.allowOnly({"size", "type", "challenge", "speed", "senses", "defences", "armor_class", "hit_points", "scores",
                    "saves", "skills", "powers"});
    CreatureFacts facts{.size = node.at("size").id(),
                        .type = node.at("type").text(),
                        .challengeEighths = {},
                        .speed = node.at("speed").text(),
                        .senses = node.textAt("senses"),
                        .defences = node.textAt("defences")};
    if (const auto challenge = node.find("challenge")) {
        constexpr double highest = 30;
        if (challenge->number() < 0 || challenge->number() > highest)
            challenge->fail(phrase("Core", "challenge ratings go from 0 to 30"));
        facts.challengeEighths = static_cast<int>(challenge->number() * 8);
    }
    target.tags.push_back(facts.size);
    target.tags.push_back(facts.type);
    target.editDetails().creature = std::move(facts);
}

StatBlock Reader::statBlock(const Node& node) {
    StatBlock block;
    block.armorClass = amount(node.at("armor_class"));
    block.hitPoints = amount(node.at("hit_points"));
    const std::vector<Node> scores = node.at("scores").items();
    if (scores.size() != allAbilities.size()) node.at("scores").fail(phrase("Core", "a creature has six scores"));
    const auto saves = node.find("saves");
    if (saves) saves->allowOnly({"str", "dex", "con", "int", "wis", "cha"});
    for (const Ability ability : allAbilities) {
        block.scores[ability] = amount(scores[static_cast<std::size_t>(ability)]);
        if (saves) block.saves[ability] = amountAt(*saves, idOf(ability));
    }
    if (const auto skills = node.find("skills")) {
        for (const auto& [id, bonus] : skills->membersById()) {
            const Entry* skill = m_catalog->find(Kind::Proficiency, id);
            if (skill == nullptr || !skill->hasTag(tags::skill)) bonus.fail(phrase("Core", "no such skill"));
            block.skills.emplace_back(skill, amount(bonus));
        }
    }
    for (const Node& item : node.listAt("powers")) block.powers.push_back(power(item));
    return block;
}

StatBlock::Power Reader::power(const Node& node) {
    node.allowOnly(
        {"name", "text", "dc", "multiattack", "count", "sides", "ability", "to_hit", "bonus", "type", "range"});
    StatBlock::Power result;
    result.name = node.at("name").text();
    if (const auto words = node.find("text")) result.text = text(*words);
    result.saveDc = amountAt(node, "dc").value_or(Expression::of(0));
    result.multiattack = node.flagAt("multiattack");
    if (!node.has("to_hit")) return result;
    result.die = {.count = amountAt(node, "count").value_or(Expression::of(1)), .sides = amount(node.at("sides"))};
    result.ability = ability(node.at("ability"));
    result.toHit = amount(node.at("to_hit"));
    result.damageBonus = amountAt(node, "bonus");
    result.damageType = node.textAt("type");
    result.range = node.textAt("range");
    return result;
}

}  // namespace sheetwright
