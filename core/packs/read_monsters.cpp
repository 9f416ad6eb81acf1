#include "packs/read_monsters.h"

#include "dice/dice_reader.h"
#include "packs/read_amounts.h"

namespace sheetwright::reading {
namespace {

DiceSum monsterDiceAt(const Fields& block, std::string_view key, int otherwise) {
    const auto node = block.find(key);
    return node ? readMonsterDice(*node) : DiceSum{.dice = {}, .bonus = otherwise};
}

std::vector<MonsterDamage> monsterDamageAt(const Fields& owner) {
    std::vector<MonsterDamage> parts;
    for (const Fields& part : owner.objects("damage"))
        parts.push_back({monsterDiceAt(part, "dice", 0), part.id("type"), part.integer("average", 0)});
    return parts;
}

std::vector<MonsterDefence> monsterDefencesAt(const Fields& block, std::string_view key) {
    std::vector<MonsterDefence> defences;
    for (const Fields& one : block.objects(key))
        defences.push_back({one.ids("types"), one.flag("nonmagical"), one.flag("spells"),
                            one.word("unless", MonsterDefence::Unless::Nothing)});
    return defences;
}

MonsterPower readMonsterPower(const Fields& fields) {
    MonsterPower power{.name = fields.text("name"),
                       .sort = fields.word("sort", MonsterPower::Sort::Action),
                       .line = fields.text("line"),
                       .cost = fields.integer("cost", 1),
                       .recharge = fields.integer("recharge", 0),
                       .uses = fields.integer("uses", 0),
                       .toHit = fields.integer("to_hit"),
                       .reach = fields.integer("reach", 0),
                       .range = fields.text("range"),
                       .isSpell = fields.flag("spell"),
                       .damage = monsterDamageAt(fields),
                       .condition = fields.id("condition"),
                       .makes = fields.texts("makes"),
                       .regenerates = fields.integer("regenerates", 0)};
    if (const auto save = fields.findObject("save")) {
        power.save = {.ability = save->word("ability", Ability::Con),
                      .dc = save->integer("dc", 0),
                      .damage = monsterDamageAt(*save),
                      .half = save->flag("half"),
                      .condition = save->id("condition"),
                      .rounds = save->integer("rounds"),
                      .spares = save->ids("spares")};
    }
    return power;
}

}  // namespace

MonsterFacts readMonster(const Context& context, const Fields& block) {
    MonsterFacts facts;
    facts.size = block.id("size");
    facts.type = block.text("type");
    facts.alignment = block.text("alignment");
    facts.challenge = block.number("challenge").value_or(0);
    facts.experience = block.integer("experience", 0);
    facts.armorClass = block.integer("armor_class", 0);
    facts.armor = block.text("armor");
    facts.hitPoints = block.integer("hit_points", 1);
    facts.hitDice = monsterDiceAt(block, "hit_dice", facts.hitPoints);
    facts.speed = block.text("speed");
    const std::vector<Node> scores = block.list("scores");
    const auto saves = block.findObject("saves");
    for (const Ability ability : allAbilities) {
        facts.scores[ability] = scores.at(static_cast<std::size_t>(ability)).integer();
        facts.saves[ability] =
            (saves ? saves->integer(idOf(ability)) : std::nullopt).value_or(modifierOf(facts.scores[ability]));
    }
    if (const auto skills = block.find("skills")) {
        for (const auto& [id, bonus] : skills->membersById()) {
            const Entry* skill = context.catalog->find(Kind::Proficiency, id);
            if (skill == nullptr || !skill->hasTag(tags::skill)) bonus.fail(phrase("Core", "no such skill"));
            facts.skills.emplace_back(skill, bonus.integer());
        }
    }
    facts.senses = block.text("senses");
    int perception = modifierOf(facts.scores[Ability::Wis]);
    const Entry* passive = context.catalog->find(Kind::Stat, stats::passivePerception);
    for (const auto& [skill, bonus] : facts.skills) {
        if (passive != nullptr && skill == passive->definition().passiveOf) perception = bonus;
    }
    facts.passivePerception = block.integer("passive_perception", 10 + perception);
    facts.languages = block.text("languages");
    facts.resists = monsterDefencesAt(block, "resists");
    facts.immune = monsterDefencesAt(block, "immune");
    facts.vulnerable = monsterDefencesAt(block, "vulnerable");
    facts.conditionImmunities = block.ids("condition_immunities");
    facts.resistsMagic = block.flag("magic_resistance");
    facts.hasMagicWeapons = block.flag("magic_weapons");
    facts.legendaryActions = block.integer("legendary_actions", 0);
    for (const Fields& power : block.objects("powers")) facts.powers.push_back(readMonsterPower(power));
    return facts;
}

}  // namespace sheetwright::reading
