#include "packs/read_actions.h"

#include <algorithm>

#include "packs/read_amounts.h"
#include "packs/read_choices.h"
#include "packs/read_conditions.h"
#include "packs/read_names.h"
#include "packs/read_play_effects.h"
#include "sheetwright/packs/damage_types.h"

namespace sheetwright::reading {
namespace {

CostRule readCostRule(Context& context, const Fields& fields) {
    CostRule cost{.resource = resourceAt(context, fields, "resource"),
                  .least = amountAt(context, fields, "amount", 1),
                  .most = amountAt(context, fields, "most")};
    if (const auto level = amountAt(context, fields, "slot")) {
        cost.what = CostRule::What::Slot;
        cost.least = *level;
    } else if (const auto count = amountAt(context, fields, "hit_dice")) {
        cost.what = CostRule::What::HitDice;
        cost.least = *count;
    } else if (fields.flag("pact_slot")) {
        cost.what = CostRule::What::PactSlot;
    } else if (cost.resource.empty()) {
        fields.fail(phrase("Core", "needs one of %1").with("resource, slot, pact_slot, hit_dice"));
    }
    if (const auto other = fields.findObject("or"))
        cost.otherwise = std::make_shared<const CostRule>(readCostRule(context, *other));
    return cost;
}

std::vector<CostRule> costRulesAt(Context& context, const Fields& fields) {
    std::vector<CostRule> costs;
    for (const Fields& cost : fields.objects("cost")) costs.push_back(readCostRule(context, cost));
    return costs;
}

std::vector<DamageRule> damageRulesAt(Context& context, const Fields& fields, std::string_view key) {
    std::vector<DamageRule> rules;
    for (const Fields& damage : fields.objects(key)) {
        rules.push_back({.dice = diceFormulaAt(context, damage, "dice"),
                         .types = damage.ids("type"),
                         .doubles = !damage.flag("undoubled")});
    }
    return rules;
}

RegainRule readRegainRule(Context& context, const Fields& fields) {
    constexpr int anyLevel = 9;
    RegainRule regain{.resource = resourceAt(context, fields, "resource"),
                      .amount = diceFormulaAt(context, fields, "amount"),
                      .highestSlot = fields.integer("up_to", anyLevel)};
    if (fields.has("slot_levels")) {
        regain.what = RegainRule::What::SlotLevels;
        regain.amount = diceFormulaAt(context, fields, "slot_levels");
    } else if (fields.has("pact_slots")) {
        regain.what = RegainRule::What::PactSlots;
        regain.amount = diceFormulaAt(context, fields, "pact_slots");
    } else if (fields.flag("slot")) {
        regain.what = RegainRule::What::Slot;
    } else if (regain.resource.empty()) {
        fields.fail(phrase("Core", "needs one of %1").with("resource, slot_levels, slot, pact_slots"));
    }
    if (regain.amount.empty()) regain.amount.parts.push_back({.count = Expression::of(1)});
    return regain;
}

Yield readYield(Context& context, const Fields& fields) {
    Yield yield;
    yield.damage = damageRulesAt(context, fields, "damage");
    yield.save = fields.word<Ability>("save");
    yield.saveDc = amountAt(context, fields, "dc");
    yield.halfOnSave = fields.flag("half");
    yield.healing = diceFormulaAt(context, fields, "healing");
    yield.temporary = diceFormulaAt(context, fields, "temporary");
    yield.target = fields.word<Target>("target");
    yield.selfDamage = damageRulesAt(context, fields, "self_damage");
    yield.drainPercent = fields.integer("drains", 0);
    yield.drainOverflows = fields.flag("overflows");
    yield.dice = diceFormulaAt(context, fields, "dice");
    yield.diceFor = fields.text("dice_for");
    for (const Fields& regain : fields.objects("regain")) yield.regains.push_back(readRegainRule(context, regain));
    if (const auto key = fields.find("starts")) {
        yield.starts = key->id();
        context.names->use("switch", yield.starts, *key);
    }
    yield.rounds = amountAt(context, fields, "rounds");
    yield.ends = remainingEntriesAt(context, fields, "ends");
    yield.exhaustion = fields.integer("exhaustion", 0);
    yield.table = entryAt(context, fields, "table");
    return yield;
}

void readDeed(Context& context, const Fields& fields, DeedRule& deed) {
    deed.id = fields.id("id");
    deed.name = fields.text("name");
    deed.line = proseAt(context, fields, "line");
    deed.level = fields.integer("level", 0);
    deed.when = conditionAt(context, fields, "when");
    deed.needs = conditionAt(context, fields, "needs");
    deed.economy = fields.word<Economy>("economy");
    deed.costs = costRulesAt(context, fields);
    deed.group = fields.id("group");
    deed.free = fields.flag("free");
    deed.usesUp = fields.flag("uses_up");
    deed.yield = readYield(context, fields);
}

Words rollNamesAt(const Context& context, const Fields& fields, std::string_view key) {
    Words names;
    for (const Node& name : fields.list(key)) names.push_back(readRollName(context, name));
    return names;
}

std::optional<CreatureRule> creatureRuleAt(Context& context, const Fields& fields, std::string_view key) {
    const auto creatures = fields.findObject(key);
    if (!creatures) return std::nullopt;
    CreatureRule rule{.from = {}, .count = amountAt(context, *creatures, "count", 1), .adds = creatures->flag("adds")};
    if (creatures->has("from")) rule.from = queriesAt(context, *creatures, "from", Kind::Creature);
    return rule;
}

std::optional<AnswerRule> answerRuleAt(Context& context, const Fields& fields) {
    const auto answer = fields.findObject("answers");
    if (!answer) return std::nullopt;
    return AnswerRule{.against = damageFilterAt(*answer),
                      .reduces = diceFormulaAt(context, *answer, "reduces"),
                      .halves = answer->flag("halves"),
                      .negates = answer->flag("negates"),
                      .armor = diceFormulaAt(context, *answer, "armor")};
}

RiderRule readRider(Context& context, const Fields& fields) {
    RiderRule rider;
    readDeed(context, fields, rider);
    rider.rolls = rollNamesAt(context, fields, "rolls");
    rider.subjects = fields.words<RiderRule::Subject>("to");
    if (rider.rolls.empty() && rider.subjects.empty()) rider.rolls.emplace_back(stats::attack);
    rider.unasked = fields.flag("unasked");
    rider.onceATurn = fields.flag("once");
    rider.eachHit = fields.flag("each");
    rider.beside = fields.id("beside");

    rider.added = diceFormulaAt(context, fields, "add");
    rider.advantage = fields.flag("advantage");
    rider.disadvantage = fields.flag("disadvantage");
    rider.reroll = fields.word<RiderRule::Reroll>("reroll");
    rider.face = amountAt(context, fields, "face");
    rider.leastFace = amountAt(context, fields, "least_face");
    rider.leastTotal = amountAt(context, fields, "least_total");
    rider.critical = fields.flag("critical");

    rider.weaponDice = amountAt(context, fields, "weapon_dice");
    rider.damageType = fields.id("damage_type");
    rider.maximises = fields.flag("maximises");
    rider.rerolledDice = amountAt(context, fields, "rerolls");
    rider.rollsTwice = fields.flag("twice");
    rider.explodes = fields.flag("explodes");
    rider.leastDie = fields.integer("least_die", 0);
    rider.damagePercent = fields.integer("damage_percent", 0);
    rider.lastsPercent = fields.integer("lasts_percent", 0);
    rider.silent = fields.flag("silent");

    const bool steersTheDie = !rider.added.empty() || rider.advantage || rider.disadvantage || rider.reroll ||
                              rider.face || rider.leastFace || rider.leastTotal;
    const bool goesWithCasting = std::ranges::count(rider.subjects, RiderRule::Subject::Spell) > 0;
    rider.moment =
        fields.word("moment", steersTheDie || rider.economy || goesWithCasting ? Moment::Before : Moment::Hit);
    return rider;
}

/// The entry's own attack. For a spell, only one that is there whenever the spell is known.
const effect::Attack* ownAttackOf(const Entry& entry) {
    for (const Effect& effect : entry.definition().effects) {
        const auto* attack = std::get_if<effect::Attack>(&effect.action);
        if (attack != nullptr && (entry.kind != Kind::Spell || effect.when.test == Condition::Test::Always))
            return attack;
    }
    return nullptr;
}

/// Fills in what the action does not say itself.
void takeOverAttack(ActionRule& action, const effect::Attack& attack) {
    const bool isMelee =
        attack.range.empty() || attack.range == "touch" || std::ranges::count(attack.tags, tags::melee) > 0;
    if (!attack.save && !action.attack)
        action.attack = isMelee ? ActionRule::Attack::Melee : ActionRule::Attack::Ranged;
    if (!action.yield.save) action.yield.save = attack.save;
    if (!action.ability) action.ability = attack.ability;
    if (action.range.empty()) action.range = attack.range;
    action.tags.insert(action.tags.end(), attack.tags.begin(), attack.tags.end());
    if (!action.yield.damage.empty()) return;
    DiceFormula dice{{{.count = attack.die.count, .sides = attack.die.sides}}};
    if (attack.addsAbility) {
        const Variable modifier = attack.ability ? Variable::Modifier : Variable::SpellModifier;
        dice.parts.push_back(
            {.count = {
                 .op = Expression::Op::Read, .variable = modifier, .ability = attack.ability.value_or(Ability::Str)}});
    }
    action.yield.damage.push_back({.dice = std::move(dice), .types = {attack.damageType}});
}

template <typename Rule>
void requireOwnIds(const std::vector<Rule>& rules, const std::vector<Fields>& objects) {
    for (std::size_t index = 1; index < rules.size(); ++index) {
        if (std::ranges::count(rules, rules[index].id, &Rule::id) > 1 || rules[index].id.empty())
            objects[index].fail(phrase("Core", R"(all but the first need an "id" of their own)"));
    }
}

std::vector<ActionRule> readActions(Context& context, const Fields& entry, bool& attackIsAction) {
    const std::vector<Fields> objects = entry.objects("actions");
    std::vector<ActionRule> actions;
    actions.reserve(objects.size());
    for (const Fields& fields : objects) {
        ActionRule& action = actions.emplace_back(readAction(context, fields));
        if (!fields.flag("as_attack")) continue;
        const effect::Attack* attack = ownAttackOf(*context.target);
        if (attack == nullptr) fields.fail(phrase("Core", R"("as_attack" needs an "attack" effect)"));
        takeOverAttack(action, *attack);
        attackIsAction = true;
    }
    requireOwnIds(actions, objects);
    return actions;
}

}  // namespace

ActionRule readAction(Context& context, const Fields& fields) {
    ActionRule action;
    readDeed(context, fields, action);
    action.follows = fields.flag("follows");
    action.concentration = fields.flag("concentration");
    action.attack = fields.word<ActionRule::Attack>("attack");
    action.ability = fields.word<Ability>("ability");
    action.toHit = amountAt(context, fields, "to_hit");
    if (fields.has("weapon")) action.weapon = conditionAt(context, fields, "weapon");
    action.times = amountAt(context, fields, "times", 1);
    action.targets = amountAt(context, fields, "targets");
    action.range = fields.text("range");
    for (const Node& tag : fields.list("tags")) action.tags.push_back(readGivenTag(context, tag));
    action.checks = rollNamesAt(context, fields, "check");
    action.added = diceFormulaAt(context, fields, "add");
    action.checkDc = amountAt(context, fields, "against");
    action.readsScroll = fields.flag("scroll");
    action.casterLevel = fields.integer("caster_level", 0);
    action.freesAction = fields.flag("extra_action");
    action.form = creatureRuleAt(context, fields, "form");
    action.summon = creatureRuleAt(context, fields, "summon");
    action.answer = answerRuleAt(context, fields);
    return action;
}

std::shared_ptr<const CastingTerms> castingTermsAt(Context& context, const Fields& fields) {
    const auto terms = fields.findObject("terms");
    if (!terms) return nullptr;
    return std::make_shared<const CastingTerms>(CastingTerms{.costs = costRulesAt(context, *terms),
                                                             .slot = amountAt(context, *terms, "slot"),
                                                             .saveDc = amountAt(context, *terms, "dc"),
                                                             .toHit = amountAt(context, *terms, "to_hit"),
                                                             .economy = terms->word<Economy>("economy"),
                                                             .noConcentration = terms->flag("no_concentration"),
                                                             .range = terms->text("range"),
                                                             .target = terms->word<Target>("target")});
}

std::shared_ptr<const Doings> readDoings(Context& context, const Fields& entry) {
    const Entry& target = *context.target;
    const effect::Attack* spellAttack = target.kind == Kind::Spell ? ownAttackOf(target) : nullptr;
    constexpr auto keys = std::to_array<std::string_view>({"actions", "riders", "until", "strengths", "unrolled"});
    if (spellAttack == nullptr && std::ranges::none_of(keys, [&](std::string_view key) { return entry.has(key); }))
        return nullptr;

    auto doings = std::make_shared<Doings>();
    std::vector<ActionRule> actions = readActions(context, entry, doings->attackIsAction);
    if (spellAttack != nullptr && !doings->attackIsAction) {
        if (actions.empty()) actions.emplace_back();
        takeOverAttack(actions.front(), *spellAttack);
        doings->attackIsAction = true;
    }
    if (entry.has("actions") || !actions.empty()) doings->actions = std::move(actions);
    const std::vector<Fields> riders = entry.objects("riders");
    for (const Fields& rider : riders) doings->riders.push_back(readRider(context, rider));
    requireOwnIds(doings->riders, riders);
    if (entry.has("until")) doings->until = conditionAt(context, entry, "until");
    for (const Node& strength : entry.list("strengths")) doings->strengths.push_back(strength.integer());
    doings->unrolled = entry.text("unrolled");
    return doings;
}

}  // namespace sheetwright::reading
