#include "packs/read_creatures.h"

#include "packs/read_actions.h"
#include "packs/read_amounts.h"
#include "packs/read_play_effects.h"

namespace sheetwright::reading {
namespace {

StatBlock::Power readPower(Context& context, const Fields& fields) {
    StatBlock::Power power;
    power.name = fields.text("name");
    power.text = proseAt(context, fields, "text");
    power.saveDc = amountAt(context, fields, "dc", 0);
    power.multiattack = fields.flag("multiattack");
    if (const auto rolls = fields.findObject("rolls"))
        power.rolls = std::make_shared<const ActionRule>(readAction(context, *rolls));
    if (!fields.has("to_hit")) return power;

    power.die = {.count = amountAt(context, fields, "count", 1), .sides = readAmount(context, fields.at("sides"))};
    power.ability = abilityFromId(fields.at("ability").id()).value_or(Ability::Str);
    power.toHit = readAmount(context, fields.at("to_hit"));
    power.damageBonus = amountAt(context, fields, "bonus");
    power.damageType = fields.text("type");
    power.range = fields.text("range");
    return power;
}

}  // namespace

void readCreatureFacts(const Fields& block, Entry& target) {
    CreatureFacts facts{.size = block.id("size"),
                        .type = block.text("type"),
                        .challengeEighths = {},
                        .speed = block.text("speed"),
                        .senses = block.text("senses"),
                        .defences = block.text("defences")};
    if (const auto challenge = block.number("challenge")) facts.challengeEighths = static_cast<int>(*challenge * 8);
    target.tags.push_back(facts.size);
    target.tags.push_back(facts.type);
    target.editDetails().creature = std::move(facts);
}

StatBlock readStatBlock(Context& context, const Fields& block) {
    StatBlock result;
    result.armorClass = readAmount(context, block.at("armor_class"));
    result.hitPoints = readAmount(context, block.at("hit_points"));
    const std::vector<Node> scores = block.list("scores");
    const auto saves = block.findObject("saves");
    for (const Ability ability : allAbilities) {
        result.scores[ability] = readAmount(context, scores.at(static_cast<std::size_t>(ability)));
        if (saves) result.saves[ability] = amountAt(context, *saves, idOf(ability));
    }
    if (const auto skills = block.find("skills")) {
        for (const auto& [id, bonus] : skills->membersById()) {
            const Entry* skill = context.catalog->find(Kind::Proficiency, id);
            if (skill == nullptr || !skill->hasTag(tags::skill)) bonus.fail(phrase("Core", "no such skill"));
            result.skills.emplace_back(skill, readAmount(context, bonus));
        }
    }
    for (const Fields& power : block.objects("powers")) result.powers.push_back(readPower(context, power));
    using Sort = effect::Defence::Sort;
    for (const auto& [key, sort] : {std::pair{"resists", Sort::Resistance}, std::pair{"immune", Sort::Immunity},
                                    std::pair{"vulnerable", Sort::Vulnerability}}) {
        for (const std::string& words : block.texts(key))
            result.defences.push_back({.sort = sort, .against = damageFilterIn(words)});
    }
    return result;
}

}  // namespace sheetwright::reading
