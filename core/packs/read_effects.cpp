#include "packs/read_effects.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <stdexcept>

#include "packs/read_actions.h"
#include "packs/read_amounts.h"
#include "packs/read_choices.h"
#include "packs/read_conditions.h"
#include "packs/read_names.h"
#include "packs/read_play_effects.h"
#include "sheetwright/packs/damage_types.h"

namespace sheetwright::reading {
namespace {

void addSpells(const EffectSource& source) {
    Context& context = *source.context;
    const Node spells = source.fields.at("spells");
    if (!spells.isObject()) {
        source.add(effect::Spells{.entries = entriesAt(context, source.fields, "spells"),
                                  .use = readSpellUse(context, source.fields)});
        return;
    }
    for (const auto& [key, row] : spells.members()) {
        Entries entries;
        for (const Node& id : row.oneOrMany()) entries.push_back(readEntry(context, Kind::Spell, id));
        int level = 0;
        const std::from_chars_result parsed = std::from_chars(key.data(), key.data() + key.size(), level);
        if (parsed.ec != std::errc{}) row.fail(phrase("Core", "a table's keys are levels"));
        source.addAtLevel(effect::Spells{.entries = std::move(entries), .use = readSpellUse(context, source.fields)},
                          level);
    }
}

void addResource(const EffectSource& source) {
    Context& context = *source.context;
    const Fields& fields = source.fields;
    const std::string id = fields.id("resource");
    context.names->define("resource", id);
    source.add(effect::Resource{.id = id,
                                .name = fields.text("name", context.target->name),
                                .recharge = fields.word<Recharge>("recharge"),
                                .unlimited = fields.flag("unlimited"),
                                .regains = diceSumAt(fields, "regains")});
    for (const auto& [key, role] : {std::pair{"max", TermRole::Base}, std::pair{"add", TermRole::Bonus}}) {
        if (const auto amount = amountAt(context, fields, key))
            source.add(effect::Modify{.stats = {statOfResource(id)}, .role = role, .amount = *amount, .group = ""});
    }
}

void addModify(const EffectSource& source) {
    const Fields& fields = source.fields;
    effect::Modify modify;
    for (const Node& name : fields.list("stat")) {
        modify.stats.push_back(name.id());
        checkStatName(*source.context, modify.stats.back(), name);
    }
    modify.group = fields.id("group");
    modify.inForms = fields.flag("in_forms");
    int roles = 0;
    for (const auto& [key, role] :
         {std::pair{"base", TermRole::Base}, std::pair{"add", TermRole::Bonus}, std::pair{"percent", TermRole::Scale},
          std::pair{"min", TermRole::Floor}, std::pair{"max", TermRole::Cap}}) {
        if (auto amount = amountAt(*source.context, fields, key)) {
            modify.role = role;
            modify.amount = std::move(*amount);
            ++roles;
        }
    }
    if (roles != 1) fields.fail(phrase("Core", "needs exactly one of base, add, percent, min and max"));
    if (!modify.group.empty() && modify.role != TermRole::Bonus)
        fields.fail(phrase("Core", R"(only "add" takes a "group")"));
    source.add(std::move(modify));
}

void addIncrease(const EffectSource& source) {
    source.add(effect::Increase{.abilities = source.fields.words<Ability>(source.verb()),
                                .raise = readScoreRaise(source.fields),
                                .ofMaximum = source.verb() == "increase_maximum"});
}

void addProficiency(const EffectSource& source) {
    effect::Proficiency proficiency;
    proficiency.entries = entriesAt(*source.context, source.fields, "proficiency");
    proficiency.ifKnown = source.fields.word("if_known", IfKnown::Repick);
    source.add(std::move(proficiency));
}

void addExpertise(const EffectSource& source) {
    source.add(effect::Expertise{entriesAt(*source.context, source.fields, "expertise")});
}

void addExpertiseIn(const EffectSource& source) {
    source.add(effect::ExpertiseIn{filterAt(*source.context, source.fields, "expertise_in")});
}

void addSpellList(const EffectSource& source) {
    source.add(effect::SpellList{.change = source.fields.word("spell_list", effect::SpellList::Change::Add),
                                 .filter = filterAt(*source.context, source.fields, "of")});
}

void addQuota(const EffectSource& source) {
    Context& context = *source.context;
    source.add(effect::Quota{.pool = poolAt(context, source.fields, "quota"),
                             .filter = filterAt(context, source.fields, "of"),
                             .count = readAmount(context, source.fields.at("count")),
                             .name = source.fields.text("name")});
}

void addSwap(const EffectSource& source) {
    Context& context = *source.context;
    source.add(effect::Swap{.pool = poolAt(context, source.fields, "swap"),
                            .moment = source.fields.word("on", effect::Swap::Moment::Level),
                            .sameLevel = source.fields.flag("same_level"),
                            .name = source.fields.text("name", context.target->name),
                            .from = queriesAt(context, source.fields, "from", Kind::Proficiency)});
}

template <TraitKind Sort>
void addTrait(const EffectSource& source) {
    effect::Trait trait{.kind = Sort, .words = source.fields.texts(source.verb())};
    for (const Node& roll : source.fields.list("rolls")) trait.rolls.push_back(readRollName(*source.context, roll));
    source.add(std::move(trait));
}

template <TraitKind Listed, effect::Defence::Sort Applied>
void addDefenceTrait(const EffectSource& source) {
    addTrait<Listed>(source);
    addDefences(source, Applied);
}

void addRituals(const EffectSource& source) {
    source.add(effect::Rituals{filterAt(*source.context, source.fields, "rituals")});
}

void addConfer(const EffectSource& source) {
    effect::Confer confer;
    for (const Node& id : source.fields.list("confer")) {
        if (!source.context->catalog->isRemoved(Kind::Condition, id.id()))
            confer.conditions.push_back(readEntry(*source.context, Kind::Condition, id));
    }
    source.add(std::move(confer));
}

void addSize(const EffectSource& source) { source.add(effect::Size{source.fields.id("size")}); }

void addSizeStep(const EffectSource& source) { source.add(effect::SizeStep{source.fields.integer("size_step", 0)}); }

void addRollDie(const EffectSource& source) {
    const Fields& fields = source.fields;
    effect::RollDie die{.dice = {.count = fields.integer("count", 1), .sides = fields.integer("roll_die", 0)},
                        .rolls = {}};
    for (const Node& roll : fields.list("rolls")) die.rolls.push_back(readRollName(*source.context, roll));
    source.add(std::move(die));
}

template <typename Typed>
void addReferences(const EffectSource& source) {
    source.add(Typed{referencesAt(*source.context, source.fields, source.verb())});
}

template <typename Typed>
void addText(const EffectSource& source) {
    source.add(Typed{source.fields.text(source.verb())});
}

template <typename Typed>
void addProse(const EffectSource& source) {
    source.add(Typed{proseAt(*source.context, source.fields, source.verb())});
}

void addAttackAbility(const EffectSource& source) {
    // "spell" is no ability's id, and no ability means the casting one.
    source.add(effect::AttackAbility{abilityFromId(source.fields.id("attack_ability"))});
}

void addDamageDie(const EffectSource& source) {
    source.add(effect::DamageDie{.count = amountAt(*source.context, source.fields, "count", 1),
                                 .sides = readAmount(*source.context, source.fields.at("damage_die"))});
}

void addDieStep(const EffectSource& source) {
    source.add(effect::DieStep{source.fields.at("die_step_up_to").integer()});
}

/// Empty if the key is absent.
std::string damageTypeAt(const Fields& fields, std::string_view key) {
    const auto index = fields.word<std::size_t>(key);
    return index ? std::string(damageTypeIds.at(*index)) : std::string();
}

void addDamageType(const EffectSource& source) {
    source.add(effect::DamageType{damageTypeAt(source.fields, "damage_type")});
}

void addExtraDamage(const EffectSource& source) {
    Context& context = *source.context;
    const Fields fields = source.fields.object("extra_damage");
    source.add(effect::ExtraDamage{
        .die = {.count = amountAt(context, fields, "count", 1), .sides = amountAt(context, fields, "sides", 0)},
        .bonus = amountAt(context, fields, "bonus", 0),
        .type = damageTypeAt(fields, "type"),
        .on = fields.word("on", HitKind::Any),
        .once = fields.flag("once")});
}

void addAmmunition(const EffectSource& source) {
    source.add(effect::Ammunition{filterAt(*source.context, source.fields, "ammunition")});
}

void addWeaponTag(const EffectSource& source) {
    source.add(effect::WeaponTag{readGivenTag(*source.context, source.fields.at("weapon_tag"))});
}

void addAttackMode(const EffectSource& source) {
    const Fields& fields = source.fields;
    source.add(effect::AttackMode{.tag = readGivenTag(*source.context, fields.at("attack_mode")),
                                  .name = fields.text("name"),
                                  .dice = diceAt(fields, "dice"),
                                  .damageType = fields.text("type"),
                                  .addsAbility = !fields.flag("no_ability_damage"),
                                  .onTopOf = testedTagsAt(*source.context, fields, "on_top_of"),
                                  .economy = fields.word<Economy>("economy")});
}

void addConjure(const EffectSource& source) {
    source.add(effect::Conjure{.pool = poolAt(*source.context, source.fields, "conjure"),
                               .modes = testedTagsAt(*source.context, source.fields, "modes")});
}

void addAttack(const EffectSource& source) {
    Context& context = *source.context;
    const Fields fields = source.fields.object("attack");
    effect::Attack attack;
    attack.key = fields.text("id", context.target->key);
    attack.name = fields.text("name", context.target->name);
    attack.ability = fields.word<Ability>("ability");
    attack.save = fields.word<Ability>("save");
    attack.die.count = amountAt(context, fields, "count", 1);
    attack.die.sides = readAmount(context, fields.at("sides"));
    attack.addsAbility = fields.flag("adds_ability");
    attack.damageType = fields.text("type");
    attack.range = fields.text("range");
    attack.economy = fields.word("economy", attack.save ? Economy::Action : Economy::Attack);
    attack.note = proseAt(context, fields, "note");
    for (const Node& tag : fields.list("tags")) attack.tags.push_back(readGivenTag(context, tag));
    source.add(std::move(attack));
}

struct EffectReader {
    std::string_view name;
    void (*add)(const EffectSource&);
};

/// One for each shape in vocabulary_effects.cpp.
constexpr auto effectReaders = std::to_array<EffectReader>({
    {"spells", addSpells},
    {"resource", addResource},
    {"stat", addModify},
    {"increase", addIncrease},
    {"increase_maximum", addIncrease},
    {"proficiency", addProficiency},
    {"expertise", addExpertise},
    {"expertise_in", addExpertiseIn},
    {"grant", addReferences<effect::Grant>},
    {"replace", addReferences<effect::Replace>},
    {"spell_list", addSpellList},
    {"quota", addQuota},
    {"swap", addSwap},
    {"rituals", addRituals},
    {"bars_casting", addBarsCasting},
    {"resistance", addDefenceTrait<TraitKind::Resistance, effect::Defence::Sort::Resistance>},
    {"immunity", addDefenceTrait<TraitKind::Immunity, effect::Defence::Sort::Immunity>},
    {"vulnerability", addDefenceTrait<TraitKind::Vulnerability, effect::Defence::Sort::Vulnerability>},
    {"damage_reduction", addDamageReduction},
    {"stay_up", addStayUp},
    {"heal", addHeal},
    {"temporary_hit_points", addTemporaryHitPoints},
    {"regain", addRegain},
    {"relieve_exhaustion", addRelieveExhaustion},
    {"end", addEnd},
    {"exhaust", addExhaust},
    {"suffer", addSuffer},
    {"roll_on", addRollOn},
    {"ward", addWard},
    {"bars_actions", addBarsActions},
    {"takes", addChangeEconomy},
    {"spell_failure", addSpellFailure},
    {"ammunition", addAmmunition},
    {"confer", addConfer},
    {"advantage", addTrait<TraitKind::Advantage>},
    {"disadvantage", addTrait<TraitKind::Disadvantage>},
    {"fails", addTrait<TraitKind::Failure>},
    {"size", addSize},
    {"size_step", addSizeStep},
    {"roll_die", addRollDie},
    {"warn", addText<effect::Warn>},
    {"forbid", addText<effect::Forbid>},
    {"attack_ability", addAttackAbility},
    {"damage_die", addDamageDie},
    {"die_step_up_to", addDieStep},
    {"damage_type", addDamageType},
    {"extra_damage", addExtraDamage},
    {"attack_note", addProse<effect::AttackNote>},
    {"item_note", addProse<effect::ItemNote>},
    {"companion_note", addProse<effect::CompanionNote>},
    {"weapon_tag", addWeaponTag},
    {"attack_mode", addAttackMode},
    {"conjure", addConjure},
    {"attack", addAttack},
});

void appendEffect(Context& context, const Node& node, std::vector<Effect>& into) {
    const vocabulary::Shape* shape = findMarkedShape(node, vocabulary::effectShapes());
    if (shape == nullptr) node.fail(phrase("Core", "not an effect"));
    const std::span readers(effectReaders);
    const auto reader = std::ranges::find(readers, shape->name, &EffectReader::name);
    if (reader == readers.end()) throw std::logic_error("nothing reads the effect " + std::string(shape->name));

    EffectSource source{.context = &context, .fields = Fields(node, *shape), .into = &into};
    if (node.has("when") && findField(*shape, "when") == nullptr)
        node.fail(phrase("Core", R"(this effect takes "if", not "when")"));
    source.level = source.fields.integer("level", 0);
    source.onGain = conditionAt(context, source.fields, "if");
    source.when = conditionAt(context, source.fields, "when");
    source.unattuned = source.fields.flag("unattuned");
    reader->add(source);
}

}  // namespace

std::vector<Effect> readEffects(Context& context, const std::vector<Node>& nodes) {
    std::vector<Effect> effects;
    effects.reserve(nodes.size());
    for (const Node& node : nodes) appendEffect(context, node, effects);
    return effects;
}

SpellUse readSpellUse(Context& context, const Fields& fields) {
    return {.access = fields.word("as", SpellAccess::Known),
            .ability = fields.word<Ability>("ability"),
            .uses = amountAt(context, fields, "uses"),
            .recharge = fields.word("recharge", Recharge::LongRest),
            .note = fields.text("note"),
            .terms = castingTermsAt(context, fields)};
}

ScoreRaise readScoreRaise(const Fields& fields) {
    return {.by = fields.integer("by", 1), .upTo = fields.integer("up_to")};
}

}  // namespace sheetwright::reading
