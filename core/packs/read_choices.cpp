#include "packs/read_choices.h"

#include <algorithm>
#include <array>

#include "json/spelling.h"
#include "packs/read_amounts.h"
#include "packs/read_conditions.h"
#include "packs/read_effects.h"
#include "packs/read_names.h"

namespace sheetwright::reading {
namespace {

/// What a choice's kind implies unless the choice says otherwise.
struct ChoiceDefaults {
    std::string_view kind;
    Kind candidates = Kind::Option;
    Role role = Role::NamedOnly;
    Stage stage = Stage::Late;
};

constexpr auto choiceDefaults = std::to_array<ChoiceDefaults>({
    {"ability", Kind::Ability, Role::Increase, Stage::First},
    {"proficiency", Kind::Proficiency, Role::Proficient, Stage::First},
    {"expertise", Kind::Proficiency, Role::Expert, Stage::Expertise},
    {"feat", Kind::Feat, Role::Holding, Stage::Feat},
    {"archetype", Kind::Archetype, Role::Holding, Stage::First},
    {"fighting-style", Kind::FightingStyle, Role::Holding, Stage::First},
    {"option", Kind::Option, Role::Holding, Stage::First},
    {"cantrip", Kind::Spell, Role::Spell, Stage::Spells},
    {"spell", Kind::Spell, Role::Spell, Stage::Spells},
    {"companion", Kind::Creature, Role::Holding, Stage::Late},
    {"prepared", Kind::Spell, Role::Prepared, Stage::Late},
});

ChoiceDefaults defaultsOf(std::string_view kind) {
    const std::span defaults(choiceDefaults);
    const auto found = std::ranges::find(defaults, kind, &ChoiceDefaults::kind);
    return found == defaults.end() ? ChoiceDefaults{} : *found;
}

/// A cantrip choice offers level 0; other spell choices start at 1 and end at what the class can cast.
void limitSpellLevels(Query& query, std::string_view choiceKind) {
    if (query.kind != Kind::Spell) return;
    if (choiceKind == "cantrip") {
        query.maxLevel = Expression::of(0);
        return;
    }
    if (!query.minLevel) query.minLevel = Expression::of(1);
    if (!query.maxLevel) query.maxLevel = Expression{.op = Expression::Op::Read, .variable = Variable::SpellLevel};
}

Query readQuery(Context& context, const Fields& fields, Kind usualKind) {
    Query query{.kind = fields.word("kind", usualKind),
                .group = fields.id("group"),
                .parent = entryAt(context, fields, "class"),
                .filter = readFilterKeys(context, fields),
                .minLevel = amountAt(context, fields, "min_level"),
                .maxLevel = amountAt(context, fields, "max_level"),
                .maxChallenge = amountAt(context, fields, "max_challenge"),
                .onlyIf = conditionAt(context, fields, "if"),
                .classList = fields.flag("class_list"),
                .knownToClass = fields.flag("known_to_class"),
                .proficient = fields.flag("proficient"),
                .listsOf = poolAt(context, fields, "lists_of"),
                .rowOf = poolAt(context, fields, "row_of"),
                .ownClassOffers = fields.id("own_class_offers"),
                .anyClassOffers = fields.id("any_class_offers")};
    if (!query.group.empty()) query.group += '/';
    // A filter takes the key of any entry, but a query knows the kind and the group.
    for (const Node& key : fields.list("ids")) {
        const std::string id = query.group + key.id();
        if (context.catalog->find(query.kind, id) == nullptr)
            key.fail(noSuch(idOf(query.kind), id, context.catalog->nearest(query.kind, id)));
    }
    return query;
}

void readCandidates(Context& context, const Fields& fields, Kind usualKind, Choice& choice) {
    choice.from = queriesAt(context, fields, "from", usualKind);
    if (choice.from.empty()) {
        Query& everything = choice.from.emplace_back();
        everything.kind = usualKind;
    }
    const bool takesSpells = choice.role == Role::Spell || choice.role == Role::Prepared;
    for (Query& query : choice.from) {
        limitSpellLevels(query, choice.kind);
        if (choice.role == Role::Increase && query.kind != Kind::Ability)
            fields.fail(phrase("Core", "only abilities can be increased"));
        if (takesSpells && query.kind != Kind::Spell)
            fields.fail(phrase("Core", "only spells can be learned or prepared"));
    }
}

/// A class's own choices keep their bare ids as keys in the file; all others carry their entry's key.
void fillKeyAndPool(Context& context, Choice& choice) {
    const Entry& entry = *context.target;
    const Entry& owner = entry.kind == Kind::Feature && entry.parent != nullptr ? *entry.parent : entry;
    const bool isBare = owner.kind == Kind::Class || owner.kind == Kind::Rule || owner.kind == Kind::Array;
    const std::string qualified = (isBare ? owner.key : entry.key) + "." + choice.id;
    choice.key = isBare && choice.timing == ChoiceTiming::Level ? choice.id : qualified;
    if (choice.pool.empty()) choice.pool = qualified;
    context.names->define("pool", choice.pool);
}

/// One of the choices that spellcasting implies.
struct SpellChoice {
    std::string id;
    std::string kind;
    std::string name;
    Expression count;
    ChoiceTiming timing = ChoiceTiming::Level;
    SpellAccess access = SpellAccess::Known;
};

Choice& addSpellChoice(Context& context, const Entry& caster, const SpellChoice& wanted) {
    Choice& choice = context.target->editDefinition().choices.emplace_back();
    const bool standsOutsideLevels = wanted.timing != ChoiceTiming::Level;
    choice.id = wanted.id;
    choice.key = standsOutsideLevels ? caster.key : wanted.id;
    choice.kind = wanted.kind;
    choice.name = wanted.name;
    choice.pool = caster.key + "." + wanted.id;
    choice.role = defaultsOf(wanted.kind).role;
    choice.stage = Stage::Spells;
    choice.timing = wanted.timing;
    choice.count = wanted.count;
    choice.optional = standsOutsideLevels;
    choice.skipIfEmpty = true;
    choice.spellUse.access = wanted.access;

    Query& from = choice.from.emplace_back();
    from.kind = Kind::Spell;
    from.classList = true;
    limitSpellLevels(from, wanted.kind);
    context.names->define("pool", choice.pool);
    return choice;
}

}  // namespace

std::vector<Query> queriesAt(Context& context, const Fields& fields, std::string_view key, Kind usualKind) {
    std::vector<Query> queries;
    for (const Fields& query : fields.objects(key)) queries.push_back(readQuery(context, query, usualKind));
    return queries;
}

Choice readChoice(Context& context, const Fields& fields) {
    Choice choice;
    choice.id = fields.id("id");
    choice.kind = fields.id("kind");
    choice.name = fields.text("name");
    if (choice.name.empty()) choice.name = context.target->name;
    choice.source = fields.id("source");
    choice.pool = fields.id("pool");

    const ChoiceDefaults defaults = defaultsOf(choice.kind);
    choice.role = fields.word("does", defaults.role);
    choice.stage = defaults.stage;
    if (fields.flag("late")) choice.stage = Stage::Late;
    if (fields.flag("recount")) choice.stage = Stage::Recount;
    choice.timing = fields.word("timing", ChoiceTiming::Level);
    choice.level = fields.integer("level", 0);
    choice.count = amountAt(context, fields, "count", 1);
    readCandidates(context, fields, defaults.candidates, choice);
    for (const Fields& cost : fields.objects("costs"))
        choice.costs.push_back({.filter = filterAt(context, cost, "of"), .cost = cost.integer("cost", 1)});

    choice.onGain = conditionAt(context, fields, "if");
    choice.optional = fields.flag("optional") || choice.timing != ChoiceTiming::Level;
    choice.repeats = fields.flag("repeats");
    choice.skipIfEmpty = fields.flag("skip_if_empty");
    choice.listed = fields.flag("listed");
    choice.ifKnown = fields.word("if_known", IfKnown::Repick);
    choice.raise = readScoreRaise(fields);
    choice.spellUse = readSpellUse(context, fields);
    choice.goldPerSpellLevel = fields.integer("gold_per_spell_level", 0);
    if (const auto byPick = fields.find("effects_by_pick")) {
        for (const auto& [pick, list] : byPick->membersById())
            choice.effectsByPick.emplace(pick, readEffects(context, list.items()));
    }
    for (const Fields& next : fields.objects("then")) choice.then.push_back(readChoice(context, next));
    fillKeyAndPool(context, choice);
    return choice;
}

void readSpellcasting(Context& context, const Fields& fields) {
    Definition& definition = context.target->editDefinition();
    const Entry* caster = context.target;
    while (caster != nullptr && caster->kind != Kind::Class) caster = caster->parent;
    if (caster == nullptr || !definition.ability || definition.spellList.empty()) {
        fields.fail(phrase(
            "Core", R"(spellcasting belongs to a class's or archetype's feature that has an "ability" and a "list")"));
    }
    const auto book = amountAt(context, fields, "spellbook");
    const Spellcasting casting{.sharedLevel = amountAt(context, fields, "shared_level"),
                               .soleLevel = amountAt(context, fields, "sole_level"),
                               .maxSpellLevel = readAmount(context, fields.at("max_spell_level")),
                               .cantrips = amountAt(context, fields, "cantrips", 0),
                               .known = amountAt(context, fields, "known"),
                               .prepared = amountAt(context, fields, "prepared")};
    definition.spellcasting = std::make_shared<const Spellcasting>(casting);

    addSpellChoice(context, *caster,
                   {.id = "cantrips", .kind = "cantrip", .name = "Cantrips", .count = casting.cantrips});
    if (casting.known) {
        addSpellChoice(context, *caster,
                       {.id = "spells", .kind = "spell", .name = "Spells known", .count = *casting.known});
    }
    if (book) {
        addSpellChoice(
            context, *caster,
            {.id = "spells", .kind = "spell", .name = "Spellbook", .count = *book, .access = SpellAccess::Spellbook});
        Choice& copied = addSpellChoice(context, *caster,
                                        {.id = "copied",
                                         .kind = "spell",
                                         .name = "Copied into the spellbook",
                                         .count = Expression::of(1),
                                         .timing = ChoiceTiming::Copied,
                                         .access = SpellAccess::Spellbook});
        copied.goldPerSpellLevel = fields.integer("gold_per_spell_level", 0);
    }
    if (casting.prepared) {
        Choice& prepared = addSpellChoice(context, *caster,
                                          {.id = "prepared",
                                           .kind = "prepared",
                                           .name = "Prepared spells",
                                           .count = *casting.prepared,
                                           .timing = ChoiceTiming::Prepared,
                                           .access = SpellAccess::Prepared});
        prepared.from.front().knownToClass = book.has_value();
        prepared.from.front().classList = !book.has_value();
    }
}

std::vector<std::string> choiceKinds() {
    std::vector<std::string> kinds;
    kinds.reserve(choiceDefaults.size());
    for (const ChoiceDefaults& defaults : choiceDefaults) kinds.emplace_back(defaults.kind);
    return kinds;
}

Kind candidatesOfChoice(std::string_view kind) { return defaultsOf(kind).candidates; }

}  // namespace sheetwright::reading
